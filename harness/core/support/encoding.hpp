// Text as editors and shells save it, turned into UTF-8 with LF line ends.
#pragma once

#include <optional>
#include <string>

namespace crosscheck {

// Nothing if the bytes are not in that encoding. os/ defines it.
std::optional<std::string> to_utf8(std::string& bytes, const char* encoding);

// Drops a BOM and a final Ctrl-Z, converts UTF-16 (with or without a BOM), and turns CRLF and CR
// into LF.
std::string decode_text(std::string bytes);

// The same for source code. What is still not UTF-8 is read as CP949, or failing that as Latin-1.
std::string decode_source(std::string bytes);

}  // namespace crosscheck
