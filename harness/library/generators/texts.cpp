#include "harness/library/generators/texts.hpp"

#include <fmt/format.h>

#include <climits>

#include "crosscheck/generators.hpp"
#include "harness/core/support/pattern.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/generators/source.hpp"

namespace crosscheck::library {
namespace {

constexpr long kLongestMatch = 100'000;
// By their length in UTF-8. The surrogates split those of three bytes.
constexpr std::array<Interval, 5> kCodePoints{
    {{0, 0x7f}, {0x80, 0x7ff}, {0x800, 0xd7ff}, {0xe000, 0xffff}, {0x10000, 0x10ffff}}};

detail::Value text_value(std::string text) {
  detail::Value value(detail::shape_of<std::string>());
  value.text = std::move(text);
  return value;
}

// A choice is its code point, so that a comparison with one can be steered.
std::string make_utf8(Source& source) {
  constexpr std::array<unsigned, 4> kPercentAscii{0, 50, 85, 95};
  const unsigned ascii = kPercentAscii[source.mood(Mood::ShareOfAscii, kPercentAscii.size())];
  std::string text;
  source.list(0, source.size(), {0, source.size()}, [&](std::size_t) {
    const Interval usual =
        source.dice().chance(ascii) ? kCodePoints[0] : source.dice().pick(kCodePoints);
    const auto code = static_cast<char32_t>(
        source.number({0, kCodePoints.back().hi}, usual, Choice::Kind::Letter));
    append_utf8(text, code < 0xd800 || code > 0xdfff ? code : code < 0xdc00 ? 0xd7ff : 0xe000);
  });
  return text;
}

long shortest_match(const Pattern& pattern) {
  long length = pattern.kind == Pattern::Kind::OneOf          ? 1
                : pattern.kind == Pattern::Kind::Alternatives ? LONG_MAX
                                                              : 0;
  for (const Pattern& part : pattern.parts)
    length = pattern.kind == Pattern::Kind::Alternatives ? std::min(length, shortest_match(part))
                                                         : length + shortest_match(part);
  if (pattern.kind == Pattern::Kind::OneOf && pattern.members.empty())
    throw std::invalid_argument("a class in it has no member");
  return std::min(kLongestMatch + 1, pattern.kind == Pattern::Kind::Repeat
                                         ? pattern.least * std::max(1L, length)
                                         : length);
}

// A choice is the character itself. One that is not a member stands for one that is.
char make_member(Source& source, const std::string& members) {
  const Interval all{members.front() & 0xff, members.back() & 0xff};
  const bool has_gaps = all.width() > Wide{members.size()};
  source.keep_to([&] {
    std::vector<Wide> codes;
    for (const char member : members) codes.push_back(member & 0xff);
    return codes;
  });
  const Wide chosen = source.number(
      all, has_gaps ? Interval::point(source.dice().pick(members) & 0xff) : all,
      !members.contains('a') || all.lo == 'a' ? Choice::Kind::Number : Choice::Kind::Letter);
  const char member = members.contains(static_cast<char>(chosen))
                          ? static_cast<char>(chosen)
                          : members[static_cast<std::size_t>(chosen % members.size())];
  source.note_letter(member, members);
  return member;
}

void fill_match(Source& source, const Pattern& pattern, long room, std::string& text);

// It takes one child of the source.
void add_match(Source& source, const Pattern& pattern, long room, std::string& text) {
  if (pattern.kind == Pattern::Kind::OneOf) {
    text += make_member(source, pattern.members);
  } else {
    Source own = source.part();
    fill_match(own, pattern, room, text);
  }
}

// `room` is the percentage of a repeat's range that it will mostly keep to.
void fill_match(Source& source, const Pattern& pattern, long room, std::string& text) {
  if (pattern.kind == Pattern::Kind::Alternatives) {
    add_match(
        source,
        pattern.parts[static_cast<std::size_t>(source.number({0, Wide{pattern.parts.size()} - 1}))],
        room, text);
  } else if (pattern.kind == Pattern::Kind::Repeat) {
    const long more = pattern.most ? *pattern.most - pattern.least : source.size();
    const long share =
        pattern.most ? room * std::min(source.size(), rc::kNominalSize) / rc::kNominalSize : room;
    source.list(pattern.least, more, {0, std::max(std::min(more, 3L), (more * share + 99) / 100)},
                [&](std::size_t count) {
                  add_match(source, pattern.parts[0],
                            std::min(room, 4 * room / static_cast<long>(count)), text);
                });
  } else if (pattern.kind == Pattern::Kind::OneOf) {
    add_match(source, pattern, room, text);
  } else {
    for (const Pattern& part : pattern.parts) {
      if (part.kind == Pattern::Kind::OneOf && part.members.size() == 1) {
        text += part.members;
      } else {
        add_match(source, part, room, text);
      }
    }
  }
}

std::map<std::string, Pattern>& known_patterns() {
  static std::map<std::string, Pattern> all;
  return all;
}

// Finds the choices from which fill_match makes a text, by backtracking.
class MatchReader {
 public:
  explicit MatchReader(std::string_view text) : text_(text) {}

  bool read(const Pattern& pattern, std::uint32_t depth) {
    return text_.size() <= kLongestRead &&
           fill(pattern, 0, depth, [&](std::size_t end) { return end == text_.size(); });
  }

  Choices choices;

 private:
  static constexpr std::size_t kLongestRead = 1000;
  static constexpr int kMostSteps = 100'000;
  using Rest = std::function<bool(std::size_t)>;

  // The choice stays only if what follows it succeeds.
  bool with(std::uint64_t bits, std::uint32_t depth, const std::function<bool()>& then,
            Choice::Kind kind = Choice::Kind::Raw) {
    choices.push_back({bits, 0, UINT64_MAX, depth, kind});
    if (++steps_ < kMostSteps && then()) return true;
    choices.pop_back();
    return false;
  }

  bool has_member(const Pattern& pattern, std::size_t at) const {
    return at < text_.size() && pattern.members.contains(text_[at]);
  }

  bool add(const Pattern& pattern, std::size_t at, std::uint32_t depth, const Rest& rest) {
    if (pattern.kind == Pattern::Kind::OneOf)
      return has_member(pattern, at) && with(text_[at] & 0xff, depth, [&] { return rest(at + 1); });
    return with(
        0, depth, [&] { return fill(pattern, at, depth + 1, rest); }, Choice::Kind::Group);
  }

  bool fill(const Pattern& pattern, std::size_t at, std::uint32_t depth, const Rest& rest) {
    if (pattern.kind == Pattern::Kind::OneOf) return add(pattern, at, depth, rest);
    if (pattern.kind == Pattern::Kind::Sequence) return follow(pattern, 0, at, depth, rest);
    if (pattern.kind == Pattern::Kind::Repeat)
      return with(0, depth, [&] { return repeat(pattern, 0, choices.size() - 1, at, rest); });
    for (std::size_t i = 0; i < pattern.parts.size(); ++i) {
      if (with(i, depth, [&] { return add(pattern.parts[i], at, depth, rest); })) return true;
    }
    return false;
  }

  bool follow(const Pattern& pattern, std::size_t part, std::size_t at, std::uint32_t depth,
              const Rest& rest) {
    if (part == pattern.parts.size()) return rest(at);
    const Pattern& next = pattern.parts[part];
    const Rest others = [&](std::size_t end) {
      return follow(pattern, part + 1, end, depth, rest);
    };
    return next.kind == Pattern::Kind::OneOf && next.members.size() == 1
               ? has_member(next, at) && others(at + 1)
               : add(next, at, depth, others);
  }

  bool repeat(const Pattern& pattern, long done, Place length, std::size_t at, const Rest& rest) {
    const Rest again = [&](std::size_t end) {
      return (end > at || done < pattern.least) && repeat(pattern, done + 1, length, end, rest);
    };
    if (done < pattern.most.value_or(LONG_MAX) &&
        add(pattern.parts[0], at, choices[length].depth, again))
      return true;
    choices[length].bits = done - pattern.least;
    return done >= pattern.least && rest(at);
  }

  std::string_view text_;
  int steps_ = 0;
};

Pattern checked_pattern(const std::string& text) {
  try {
    Pattern pattern = read_pattern(text, Alphabet::Bytes);
    if (shortest_match(pattern) > kLongestMatch)
      throw std::invalid_argument(
          fmt::format("it repeats more than {} times", with_commas(kLongestMatch)));
    known_patterns().try_emplace(text, pattern);
    return pattern;
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("matching({}): {}", quote(text), error.what()));
  }
}

}  // namespace

std::vector<Choices> ways_to_match(std::string_view text, std::uint32_t depth) {
  std::vector<Choices> ways;
  for (const auto& [spelling, pattern] : known_patterns()) {
    if (MatchReader reader(text); reader.read(pattern, depth))
      ways.push_back(std::move(reader.choices));
  }
  return ways;
}

}  // namespace crosscheck::library

namespace crosscheck {

rc::Gen<std::string> utf8() {
  return detail::built_from<std::string>(library::generator(
      [](library::Source& source) { return library::text_value(library::make_utf8(source)); }));
}

rc::Gen<std::string> matching(const std::string& pattern) {
  return detail::built_from<std::string>(
      library::generator([read = library::checked_pattern(pattern)](library::Source& source) {
        std::string text;
        library::fill_match(source, read, 100, text);
        return library::text_value(std::move(text));
      }));
}

}  // namespace crosscheck
