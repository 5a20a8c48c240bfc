#include "harness/core/support/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr long kLargestCount = 1'000'000;
constexpr int kDeepestGroup = 50;
constexpr std::size_t kLongestPattern = 10'000;
constexpr std::string_view kControls = "\t\n\r";

bool is_printable_ascii(int byte) { return byte >= ' ' && byte <= '~'; }

std::string bytes_where(const auto& is_member) {
  std::string members;
  for (int byte = 0; byte < 256; ++byte)
    members.append(is_member(byte) ? 1 : 0, static_cast<char>(byte));
  return members;
}

class PatternReader {
 public:
  PatternReader(const std::string& pattern, Alphabet alphabet)
      : pattern_(pattern), has_bytes_(alphabet == Alphabet::Bytes) {}

  Pattern read() {
    if (pattern_.size() > kLongestPattern) refuse_pattern(kLongestPattern, "it is too long");
    const auto odd = std::ranges::find_if_not(
        pattern_, [&](char c) { return is_printable_ascii(c) || is_control(c); });
    if (odd != pattern_.end())
      refuse_pattern(odd - pattern_.begin(),
                     has_bytes_ ? R"(it may hold only printable ASCII; write another byte as \xNN)"
                                : "it may hold only printable ASCII");
    takes("^");
    Pattern whole = alternatives(0);
    if (at_ < pattern_.size()) refuse_pattern(at_, "this ) closes nothing");
    return whole;
  }

 private:
  using Kind = Pattern::Kind;

  bool is_control(int byte) const {
    return has_bytes_ && kControls.contains(static_cast<char>(byte));
  }

  bool takes(std::string_view text) {
    const bool found = std::string_view(pattern_).substr(at_).starts_with(text);
    at_ += found ? text.size() : 0;
    return found;
  }

  static Pattern unwrapped(Pattern whole) {
    return whole.parts.size() == 1 ? std::move(whole.parts[0]) : std::move(whole);
  }

  Pattern alternatives(int depth) {
    Pattern all{Kind::Alternatives};
    do {
      Pattern branch;
      while (at_ < pattern_.size() && pattern_[at_] != ')' && pattern_[at_] != '|') {
        if (at_ + 1 == pattern_.size() && takes("$")) break;
        branch.parts.push_back(repeated(depth));
        branch.parts.back().end = at_;
      }
      branch.end = at_;
      all.parts.push_back(unwrapped(std::move(branch)));
    } while (takes("|"));
    return unwrapped(std::move(all));
  }

  Pattern repeated(int depth) {
    const std::size_t start = at_;
    if (repeat()) refuse_pattern(start, "there is nothing here to repeat");
    Pattern part = atom(depth);
    const std::size_t place = at_;
    std::optional<Pattern> times = repeat();
    if (!times) return part;
    takes("?");  // A lazy repeat matches the same strings.
    if (times->most && *times->most < times->least)
      refuse_pattern(place, "this repeat runs backwards");
    times->parts.push_back(std::move(part));
    return std::move(*times);
  }

  // A { that starts no count stands for itself.
  std::optional<Pattern> repeat() {
    const auto times = [](long least, std::optional<long> most) {
      return Pattern{.kind = Kind::Repeat, .least = least, .most = most};
    };
    if (takes("*")) return times(0, std::nullopt);
    if (takes("+")) return times(1, std::nullopt);
    if (takes("?")) return times(0, 1);
    const std::size_t start = at_;
    if (!takes("{")) return std::nullopt;
    const std::optional<long> least = number();
    const bool is_range = takes(",");
    const std::optional<long> most = is_range ? number() : least;
    if ((least || is_range) && takes("}")) return times(least.value_or(0), most);
    at_ = start;
    return std::nullopt;
  }

  std::optional<long> number() {
    std::optional<long> value;
    for (; std::isdigit(pattern_[at_]) != 0; ++at_)
      value = std::min(10 * value.value_or(0) + (pattern_[at_] - '0'), kLargestCount);
    return value;
  }

  Pattern atom(int depth) {
    const std::size_t start = at_;
    if (takes("(?:") || takes("(")) {
      if (at_ == start + 1 && takes("?"))
        refuse_pattern(start, "look-arounds, flags and names are not supported");
      if (depth == kDeepestGroup) refuse_pattern(start, "groups are nested too deeply");
      Pattern inner = alternatives(depth + 1);
      if (!takes(")")) refuse_pattern(start, "this ( is never closed");
      return inner;
    }
    if (takes("^") || takes("$"))
      refuse_pattern(start, R"(^ and $ stand only at the ends; write the character as \^ or \$)");
    return {.kind = Kind::OneOf,
            .members = takes(".")   ? bytes_where(is_printable_ascii)
                       : takes("[") ? class_members()
                                    : members()};
  }

  // After its backslash.
  std::optional<char> escaped_byte() {
    if (const std::size_t control = std::string_view("tnr").find(pattern_[at_]);
        control != std::string_view::npos)
      return ++at_, kControls[control];
    unsigned byte = 0;
    const char* digits = &pattern_[at_ + 1];
    if (pattern_[at_] != 'x' || at_ + 3 > pattern_.size() ||
        std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
      return std::nullopt;
    at_ += 3;
    return static_cast<char>(byte);
  }

  // What the next character or escape stands for.
  std::string members() {
    const std::size_t start = at_;
    if (!takes("\\")) return {pattern_[at_++]};
    if (at_ == pattern_.size()) refuse_pattern(start, "it ends in a backslash");
    if (const std::optional<char> byte = has_bytes_ ? escaped_byte() : std::nullopt) return {*byte};
    const char letter = pattern_[at_++];
    if (std::isalnum(letter) == 0) return {letter};
    const char kind = static_cast<char>(std::tolower(letter));
    if (kind != 'd' && kind != 'w' && kind != 's')
      refuse_pattern(start, fmt::format(R"(the escape {} is not known; {}\d, \w and \s are)",
                                        quote(pattern_.substr(start, 2)),
                                        has_bytes_ ? R"(\t, \n, \r, \xNN, )" : ""));
    return bytes_where([&](int c) {
      const bool is_in = kind == 'd'   ? std::isdigit(c) != 0
                         : kind == 's' ? c == ' ' || is_control(c)
                                       : (c < 128 && std::isalnum(c) != 0) || c == '_';
      return kind == letter ? is_in : !is_in && is_printable_ascii(c);
    });
  }

  // After its [. As in Python, a ] that comes first is a member.
  std::string class_members() {
    const std::size_t start = at_ - 1;
    const bool negated = takes("^");
    const auto is_class_at = [&](std::size_t at) {
      return pattern_[at] == '\\' && std::string_view("dDwWsS").contains(pattern_[at + 1]);
    };
    std::string all;
    do {
      const std::size_t place = at_;
      if (at_ >= pattern_.size()) refuse_pattern(start, "a [ is never closed");
      if (takes("[:")) refuse_pattern(place, "write a class out, as in [A-Za-z]");
      const std::string first = members();
      all += first;
      if (at_ + 1 >= pattern_.size() || pattern_[at_ + 1] == ']' || !takes("-")) continue;
      if (is_class_at(place) || is_class_at(at_))
        refuse_pattern(place, R"(a range lies between two characters; write a dash as \-)");
      const int low = first[0] & 0xff;
      const int high = members()[0] & 0xff;
      if (high < low) refuse_pattern(place, "a range runs backwards");
      all += bytes_where([&](int c) { return low < c && c <= high; });
    } while (!takes("]"));
    return bytes_where([&](int c) {
      const bool is_in = all.contains(static_cast<char>(c));
      return negated ? !is_in && is_printable_ascii(c) : is_in;
    });
  }

  const std::string& pattern_;
  bool has_bytes_;
  std::size_t at_ = 0;
};

}  // namespace

void refuse_pattern(std::size_t at, const std::string& reason) {
  throw std::invalid_argument(fmt::format("{}, at character {}", reason, at + 1));
}

Pattern read_pattern(const std::string& text, Alphabet alphabet) {
  return PatternReader(text, alphabet).read();
}

}  // namespace crosscheck
