// A case's strings and lists of bytes, as plain bytes that can be edited and put back.
#pragma once

#include <array>

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

// Of one alphabet, by their bytes: the choices that make each. Those that are not known are empty.
using KnownLetters = std::array<Choices, 256>;

// A run of like choices that are letters, or that have 256 values. Wider letters read as UTF-8.
// Or else it is a run of items of one alphabet, each of which may have several choices.
struct ByteList {
  Place length;  // Or kNoLength.
  Place first;
  Place end;
  std::string bytes;
  const KnownLetters* more_letters = nullptr;  // Of its alphabet, if any have been learned.
};

// An empty list is left out, as nothing tells what it would hold.
std::vector<ByteList> byte_lists(const Choices& choices);

// The choices with other bytes in that list. Nothing if they do not fit. A byte whose choices are
// neither known nor guessed becomes one that the list has.
std::optional<Choices> with_bytes(const Choices& choices, const ByteList& list,
                                  std::string_view bytes, int most_size);

}  // namespace crosscheck
