// Reads a regular expression as ECMAScript and Python both do.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace crosscheck {

struct Pattern {
  enum class Kind : std::uint8_t { OneOf, Sequence, Alternatives, Repeat };

  Kind kind = Kind::Sequence;
  std::vector<Pattern> parts = {};
  std::string members = {};  // Of a OneOf, in order.
  long least = 0;            // Of a Repeat, as is the next.
  std::optional<long> most = {};
  std::size_t end = 0;  // Where its text ends.
};

// What a pattern may name. Either way, a dot and a negated class stand for printable ASCII.
enum class Alphabet : std::uint8_t {
  Printable,
  Bytes,  // It may also have \t, \n, \r and \xNN, and those first three are spaces.
};

// Both throw std::invalid_argument with the reason and the place.
Pattern read_pattern(const std::string& text, Alphabet alphabet);
[[noreturn]] void refuse_pattern(std::size_t at, const std::string& reason);

}  // namespace crosscheck
