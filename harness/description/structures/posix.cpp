// Writes a pattern in the POSIX syntax that libfa reads, with nothing left to its leniency.
#include <fmt/format.h>

#include "harness/core/support/pattern.hpp"
#include "harness/description/structures/automaton.hpp"

namespace crosscheck {
namespace {

// The automaton has a state or more for each counted repeat.
constexpr long kMostRepeats = 1000;

// A character beyond ASCII, which never matches, keeps the class from being empty or starting with
// ^.
std::string posix_class(std::string members) {
  if (members.size() == 1 && std::isalnum(members[0]) != 0) return members;
  const std::string start = members.contains(']') ? "[]\x80" : "[\x80";
  const bool dash = members.contains('-');
  std::erase_if(members, [](char c) { return c == ']' || c == '-'; });
  return start + members + (dash ? "-]" : "]");
}

struct Posix {
  std::string text;
  long repeats = 0;
};

Posix posix_of(const Pattern& pattern) {
  if (pattern.kind == Pattern::Kind::OneOf) return {posix_class(pattern.members)};
  Posix all;
  for (const Pattern& part : pattern.parts) {
    const Posix next = posix_of(part);
    const bool is_branch = pattern.kind == Pattern::Kind::Alternatives && !all.text.empty();
    all = {all.text + (is_branch ? "|" : "") + next.text, all.repeats + next.repeats};
    if (all.repeats > kMostRepeats)
      refuse_pattern(part.end - 1,
                     "it repeats too often; write * or +, and bound len(s) in another constraint");
  }
  if (pattern.kind != Pattern::Kind::Repeat) return {"(" + all.text + ")", all.repeats};
  const long most = pattern.most.value_or(pattern.least);
  return {pattern.most ? fmt::format("({}{{{},{}}})", all.text, pattern.least, most)
          : most == 0  ? "(" + all.text + "*)"
          : most == 1  ? "(" + all.text + "+)"
                       : fmt::format("({0}{{{1}}}{0}*)", all.text, most),
          most > 1 ? std::max(all.repeats, 1L) * most : all.repeats};
}

}  // namespace

std::string as_posix(const std::string& pattern) {
  return posix_of({.parts = {read_pattern(pattern, Alphabet::Printable)}}).text;
}

}  // namespace crosscheck
