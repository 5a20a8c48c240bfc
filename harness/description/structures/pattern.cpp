#include "harness/description/structures/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// The automaton has a state or more for each counted repeat.
constexpr long kMostRepeats = 1000;
constexpr int kDeepestGroup = 50;
constexpr std::size_t kLongestPattern = 10'000;

std::string printable_where(const auto& is_member) {
  std::string members;
  for (char c = ' '; c <= '~'; ++c) members.append(is_member(c) ? 1 : 0, c);
  return members;
}

// A character beyond ASCII, which never matches, keeps the class from being empty or starting with
// ^.
std::string posix_class(std::string members) {
  if (members.size() == 1 && std::isalnum(members[0]) != 0) return members;
  const std::string start = members.find(']') != std::string::npos ? "[]\x80" : "[\x80";
  const bool dash = members.find('-') != std::string::npos;
  std::erase_if(members, [](char c) { return c == ']' || c == '-'; });
  return start + members + (dash ? "-]" : "]");
}

class PatternReader {
 public:
  explicit PatternReader(const std::string& pattern) : pattern_(pattern) {}

  std::string read() {
    if (pattern_.size() > kLongestPattern) refuse(kLongestPattern, "it is too long");
    const auto odd = std::ranges::find_if(pattern_, [](char c) { return c < ' ' || c > '~'; });
    if (odd != pattern_.end()) refuse(odd - pattern_.begin(), "it may hold only printable ASCII");
    takes("^");
    const Part whole = alternatives(0);
    if (at_ < pattern_.size()) refuse(at_, "this ) closes nothing");
    return whole.text;
  }

 private:
  struct Part {
    std::string text;
    long repeats = 0;
  };

  struct Count {
    long least;
    std::optional<long> most;
  };

  [[noreturn]] static void refuse(std::size_t at, const std::string& reason) {
    throw std::invalid_argument(fmt::format("{}, at character {}", reason, at + 1));
  }

  bool takes(std::string_view text) {
    const bool found = std::string_view(pattern_).substr(at_).starts_with(text);
    at_ += found ? text.size() : 0;
    return found;
  }

  Part alternatives(int depth) {
    Part all;
    const auto close_branch = [&] {
      all.text += all.text.empty() || all.text.ends_with('|') ? "()" : "";
    };
    while (at_ < pattern_.size() && pattern_[at_] != ')') {
      if (pattern_[at_] == '|') close_branch();
      const Part next = takes("|") ? Part{"|"} : repeated(depth);
      all = {all.text + next.text, all.repeats + next.repeats};
      if (all.repeats > kMostRepeats)
        refuse(at_ - 1,
               "it repeats too often; write * or +, and bound len(s) in another constraint");
    }
    close_branch();
    return all;
  }

  Part repeated(int depth) {
    const std::size_t start = at_;
    if (count()) refuse(start, "there is nothing here to repeat");
    if (takes("$") && at_ == pattern_.size()) return {};
    at_ = start;
    Part part = atom(depth);
    const std::size_t place = at_;
    const std::optional<Count> times = count();
    if (!times) return part;
    takes("?");  // A lazy repeat matches the same strings.
    if (times->most && *times->most < times->least) refuse(place, "this repeat runs backwards");
    const long most = times->most.value_or(times->least);
    return {times->most ? fmt::format("{}{{{},{}}}", part.text, times->least, most)
            : most == 0 ? part.text + "*"
            : most == 1 ? part.text + "+"
                        : fmt::format("{0}{{{1}}}{0}*", part.text, most),
            most > 1 ? std::max(part.repeats, 1L) * most : part.repeats};
  }

  // A { that starts no count stands for itself.
  std::optional<Count> count() {
    if (takes("*")) return Count{0, std::nullopt};
    if (takes("+")) return Count{1, std::nullopt};
    if (takes("?")) return Count{0, 1};
    const std::size_t start = at_;
    if (!takes("{")) return std::nullopt;
    const std::optional<long> least = number();
    const bool is_range = takes(",");
    const std::optional<long> most = is_range ? number() : least;
    if ((least || is_range) && takes("}")) return Count{least.value_or(0), most};
    at_ = start;
    return std::nullopt;
  }

  std::optional<long> number() {
    std::optional<long> value;
    for (; std::isdigit(pattern_[at_]) != 0; ++at_)
      value = std::min(10 * value.value_or(0) + (pattern_[at_] - '0'), kMostRepeats + 1);
    return value;
  }

  Part atom(int depth) {
    const std::size_t start = at_;
    if (takes("(?:") || takes("(")) {
      if (at_ == start + 1 && takes("?"))
        refuse(start, "look-arounds, flags and names are not supported");
      if (depth == kDeepestGroup) refuse(start, "groups are nested too deeply");
      const Part inner = alternatives(depth + 1);
      if (!takes(")")) refuse(start, "this ( is never closed");
      return {"(" + inner.text + ")", inner.repeats};
    }
    if (takes("^") || takes("$"))
      refuse(start, R"(^ and $ stand only at the ends; write the character as \^ or \$)");
    return {takes(".") ? "." : posix_class(takes("[") ? class_members() : members())};
  }

  // What the next character or escape stands for.
  std::string members() {
    const std::size_t start = at_;
    if (!takes("\\")) return {pattern_[at_++]};
    if (at_ == pattern_.size()) refuse(start, "it ends in a backslash");
    const char letter = pattern_[at_++];
    if (std::isalnum(letter) == 0) return {letter};
    const char kind = static_cast<char>(std::tolower(letter));
    if (kind != 'd' && kind != 'w' && kind != 's')
      refuse(start, "the escape " + quote(pattern_.substr(start, 2)) +
                        R"( is not known; \d, \w and \s are)");
    return printable_where([&](char c) {
      const bool is_in = kind == 'd'   ? std::isdigit(c) != 0
                         : kind == 's' ? c == ' '
                                       : std::isalnum(c) != 0 || c == '_';
      return is_in == (kind == letter);
    });
  }

  // After its [. As in Python, a ] that comes first is a member.
  std::string class_members() {
    const std::size_t start = at_ - 1;
    const bool negated = takes("^");
    std::string all;
    do {
      const std::size_t place = at_;
      if (at_ >= pattern_.size()) refuse(start, "a [ is never closed");
      if (takes("[:")) refuse(place, "write a class out, as in [A-Za-z]");
      const std::string first = members();
      all += first;
      if (at_ + 1 >= pattern_.size() || pattern_[at_ + 1] == ']' || !takes("-")) continue;
      const bool has_class = pattern_[place] == '\\' && std::isalpha(pattern_[place + 1]) != 0;
      const bool ends_in_class = pattern_[at_] == '\\' && std::isalpha(pattern_[at_ + 1]) != 0;
      if (has_class || ends_in_class)
        refuse(place, R"(a range lies between two characters; write a dash as \-)");
      const char last = members()[0];
      if (last < first[0]) refuse(place, "a range runs backwards");
      all += printable_where([&](char c) { return first[0] < c && c <= last; });
    } while (!takes("]"));
    return printable_where([&](char c) { return (all.find(c) != std::string::npos) != negated; });
  }

  const std::string& pattern_;
  std::size_t at_ = 0;
};

}  // namespace

std::string as_posix(const std::string& pattern) { return PatternReader(pattern).read(); }

}  // namespace crosscheck
