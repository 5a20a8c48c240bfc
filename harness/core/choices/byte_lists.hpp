// A case's strings and lists of bytes, as plain bytes that can be edited and put back.
#pragma once

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

// A run of like choices that are letters, or that have 256 values. Wider letters read as UTF-8.
struct ByteList {
  Place length;  // Or kNoLength.
  Place first;
  Place end;
  std::string bytes;
};

// An empty list is left out, as nothing tells what it would hold.
std::vector<ByteList> byte_lists(const Choices& choices);

// The choices with other bytes in that list. Nothing if they do not fit.
std::optional<Choices> with_bytes(const Choices& choices, const ByteList& list,
                                  std::string_view bytes, int most_size);

}  // namespace crosscheck
