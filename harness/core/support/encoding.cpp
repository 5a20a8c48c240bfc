#include "harness/core/support/encoding.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

const char* utf16_flavour(const std::string& bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

}  // namespace

std::string decode_text(std::string bytes) {
  if (const char* flavour = utf16_flavour(bytes)) {
    if (auto text = to_utf8(bytes, flavour)) bytes = std::move(*text);
  }
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  // DOS marks the end of a file with Ctrl-Z.
  if (const std::size_t last = bytes.find_last_not_of("\r\n");
      last != std::string::npos && bytes[last] == '\x1a')
    bytes.erase(last);
  if (!bytes.contains('\r')) return bytes;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] == '\r' && bytes[i + 1] == '\n') continue;
    bytes[kept++] = bytes[i] == '\r' ? '\n' : bytes[i];
  }
  bytes.resize(kept);
  return bytes;
}

std::string decode_source(std::string bytes) {
  bytes = decode_text(std::move(bytes));
  if (is_utf8(bytes)) return bytes;
  for (const char* encoding : {"CP949", "ISO-8859-1"}) {
    if (auto text = to_utf8(bytes, encoding)) return *text;
  }
  return bytes;
}

}  // namespace crosscheck
