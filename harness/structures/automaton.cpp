#include "harness/structures/automaton.hpp"

extern "C" {
#include <fa.h>
}

#include <map>
#include <memory>
#include <set>
#include <stdexcept>

#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

using Owned = std::unique_ptr<fa, decltype([](fa* automaton) { fa_free(automaton); })>;

// The automaton has a state or more for each counted repeat.
constexpr long kMostRepeats = 1000;

[[noreturn]] void refuse(const std::string& reason) { throw std::invalid_argument(reason); }

Owned compiled(const std::string& pattern) {
  fa* made = nullptr;
  if (fa_compile(pattern.data(), pattern.size(), &made) != 0)
    refuse("a bracket, a range or a repeat is malformed");
  return Owned(made);
}

// What the character or the escape at `at` stands for.
std::string members_at(const std::string& pattern, std::size_t& at) {
  if (pattern[at] != '\\') return {pattern[at]};
  if (++at == pattern.size()) refuse("it ends in a backslash");
  if (std::isalnum(pattern[at] & 0xff) == 0) return {pattern[at]};
  const char kind = static_cast<char>(std::tolower(pattern[at]));
  if (kind != 'd' && kind != 'w' && kind != 's')
    refuse("the escape " + quote(pattern.substr(at - 1, 2)) +
           R"( is not known; \d, \w and \s are)");
  std::string members;
  for (char c = ' '; c <= '~'; ++c) {
    const bool is_in = kind == 'd'   ? std::isdigit(c) != 0
                       : kind == 's' ? c == ' '
                                     : std::isalnum(c) != 0 || c == '_';
    if (is_in == (kind == pattern[at])) members += c;
  }
  return members;
}

// Reads a class in which a backslash escapes, as it does not in POSIX.
std::string class_at(const std::string& pattern, std::size_t& at) {
  const bool negated = pattern[++at] == '^';
  std::string members;
  for (at += negated ? 1 : 0; pattern[at] != ']' || members.empty(); ++at) {
    if (at >= pattern.size()) refuse("a [ is never closed");
    if (pattern.compare(at, 2, "[:") == 0) refuse("write a class out, as in [A-Za-z]");
    const bool range =
        pattern[at] == '-' && !members.empty() && at + 1 < pattern.size() && pattern[at + 1] != ']';
    const std::string more = members_at(pattern, at += range ? 1 : 0);
    if (range && more[0] < members.back()) refuse("a range runs backwards");
    for (char c = range ? members.back() : more[0]; c < more[0]; ++c) members += c;
    members += more;
  }
  std::string kept;
  for (char c = ' '; c <= '~'; ++c)
    kept += (members.find(c) != std::string::npos) != negated ? std::string{c} : "";
  return kept;
}

std::string any_of(std::string members) {
  if (members.size() == 1)
    return std::isalnum(members[0]) != 0 || members == " " ? members
           : members == "^"                                ? "\\^"
                                                           : "[" + members + "]";
  std::string text = members.find(']') != std::string::npos ? "[]" : "[";
  // A character beyond ASCII, which never matches, keeps ^ from coming first.
  text += '\x80';
  const bool dash = members.find('-') != std::string::npos;
  std::erase_if(members, [](char c) { return c == ']' || c == '-'; });
  return text + members + (dash ? "-]" : "]");
}

std::string as_posix(const std::string& pattern) {
  if (std::ranges::any_of(pattern, [](char c) { return c < ' ' || c > '~'; }))
    refuse("it may hold only printable ASCII");
  std::string text;
  long repeats = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char c = pattern[at];
    if (c == '[' || c == '\\') {
      text += any_of(c == '[' ? class_at(pattern, at) : members_at(pattern, at));
    } else if (pattern.compare(at, 3, "(?:") == 0) {
      text += '(';
      at += 2;
    } else if (pattern.compare(at, 2, "(?") == 0) {
      refuse("look-arounds and flags are not supported");
    } else if (c == '^' || c == '$') {
      if (at != (c == '^' ? 0 : pattern.size() - 1))
        refuse(R"(^ and $ stand only at the ends; write the character as \^ or \$)");
    } else if (c == '?' && at > 0 && text.ends_with(pattern[at - 1]) &&
               has_any("*+?}", {{&pattern[at - 1], 1}})) {
      continue;  // A lazy repeat matches the same strings.
    } else {
      const std::size_t last =
          pattern.find_last_not_of("0123456789", pattern.find('}', at) - 1) + 1;
      const long most = c != '{' ? 0
                                 : std::min(std::max(std::strtol(&pattern[at + 1], nullptr, 10),
                                                     std::strtol(&pattern[last], nullptr, 10)),
                                            kMostRepeats + 1);
      repeats = most > 0 && at > 0 && has_any(")}", {{&pattern[at - 1], 1}})
                    ? std::max(repeats, 1L) * most
                    : repeats + most;
      if (repeats > kMostRepeats)
        refuse("it repeats too often; write * or +, and bound len(s) in another constraint");
      text += c;
    }
  }
  return text;
}

}  // namespace

Automaton::Automaton(const std::string& pattern) {
  Owned whole = compiled(as_posix(pattern));
  const Owned printable = compiled("[ -~]*");
  if (fa_minimize(whole.get()) == 0) whole.reset(fa_intersect(whole.get(), printable.get()));
  if (!whole || fa_minimize(whole.get()) != 0) throw std::invalid_argument("it is too large");
  // States are numbered as they are met, so that no address decides anything.
  std::vector<state*> met{fa_state_initial(whole.get())};
  std::map<state*, State> numbers{{met[0], 0}};
  for (std::size_t at = 0; at < met.size(); ++at) {
    std::map<int, state*> moves;
    for (std::size_t i = 0; i < fa_state_num_trans(met[at]); ++i) {
      state* to = nullptr;
      unsigned char first = 0;
      unsigned char last = 0;
      fa_state_trans(met[at], i, &to, &first, &last);
      for (int letter = first; letter <= last; ++letter) moves[letter] = to;
    }
    accepting_.push_back(fa_state_is_accepting(met[at]));
    next_.emplace_back().fill(kDead);
    for (const auto& [letter, to] : moves) {
      const auto [entry, is_new] = numbers.emplace(to, met.size());
      if (is_new) met.push_back(to);
      next_.back().at(letter - ' ') = entry->second;
    }
  }
  if (lengths().empty()) throw std::invalid_argument("no printable text matches it");
}

bool Automaton::accepts(std::span<const std::int64_t> word) const {
  State at = 0;
  for (const std::int64_t letter : word) at = next(at, letter);
  return accepts(at);
}

std::vector<std::int64_t> Automaton::alphabet() const {
  std::vector<std::int64_t> letters;
  for (int letter = ' '; letter <= '~'; ++letter) {
    if (std::ranges::any_of(next_, [&](const auto& moves) { return moves[letter - ' '] != kDead; }))
      letters.push_back(letter);
  }
  return letters;
}

// A way with more steps than there are states has a loop in it.
Interval Automaton::lengths() const {
  Interval found = Interval::none();
  std::set<State> reached{0};
  for (std::size_t length = 0; !reached.empty(); ++length) {
    if (length > states()) return {found.lo, found.empty() ? found.hi : kInfinity};
    std::set<State> further;
    for (const State at : reached) {
      if (accepts(at)) found = found | Interval::point(length);
      further.insert(next_[at].begin(), next_[at].end());
    }
    further.erase(kDead);
    reached = std::move(further);
  }
  return found;
}

}  // namespace crosscheck
