#include "harness/description/infer/text_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/core/support/interval.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using WordList = std::vector<std::string_view>;

constexpr std::size_t kLeastWords = 3;
constexpr std::size_t kMostRuns = 12;
constexpr Wide kMostCounted = 12;  // A longer run gets a +, which keeps the automaton small.
constexpr Wide kMostPlaces = 6;

// Some characters of one kind in a row.
struct LetterRun {
  char kind;  // a, A or 0, or else the mark itself.
  std::set<std::int64_t> codes;
  Interval length;
};

char kind_of_letter(char letter) {
  const int code = letter & 0xff;
  return std::islower(code) != 0   ? 'a'
         : std::isupper(code) != 0 ? 'A'
         : std::isdigit(code) != 0 ? '0'
                                   : letter;
}

std::vector<LetterRun> runs_of(std::string_view word) {
  std::vector<LetterRun> runs;
  for (const char letter : word) {
    if (runs.empty() || runs.back().kind != kind_of_letter(letter))
      runs.push_back({kind_of_letter(letter), {}, Interval::point(0)});
    runs.back().codes.insert(letter & 0xff);
    runs.back().length = Interval::point(runs.back().length.hi + 1);
  }
  return runs;
}

std::string times_of(Interval count) {
  if (count.hi > kMostCounted) return count.lo == 0 ? "*" : "+";
  if (count.single()) return count.lo == 1 ? "" : fmt::format("{{{}}}", count.lo);
  return fmt::format("{{{},{}}}", count.lo, count.hi);
}

// "" unless all have the same kinds of run in the same order.
std::string shape_of_words(const WordList& words) {
  if (words.size() < kLeastWords) return "";
  std::vector<LetterRun> all = runs_of(words[0]);
  for (const std::string_view word : words) {
    const std::vector<LetterRun> runs = runs_of(word);
    if (runs.size() > kMostRuns || has_any(word, {"\"", "'", "\\"}) ||
        !std::ranges::equal(runs, all, {}, &LetterRun::kind, &LetterRun::kind))
      return "";
    for (std::size_t i = 0; i < runs.size(); ++i) {
      all[i].codes.insert(runs[i].codes.begin(), runs[i].codes.end());
      all[i].length = all[i].length | runs[i].length;
    }
  }
  std::string pattern;
  for (const LetterRun& run : all) {
    pattern += std::isalnum(run.kind & 0xff) != 0
                   ? class_of(run.codes)
                   : std::string(has_any("^$.|?*+()[]{}", {{&run.kind, 1}}) ? "\\" : "") + run.kind;
    pattern += times_of(run.length);
  }
  return pattern;
}

std::string pattern_of_words(const WordList& words) {
  const std::string shape = shape_of_words(words);
  return shape.empty() ? "[^ ]+" : shape;
}

}  // namespace

// Letters and digits come as ranges. A comma or a bar last, and escapes, keep it from looking like
// a list.
std::string class_of(const std::set<std::int64_t>& codes) {
  std::string text;
  for (auto at = codes.begin(); at != codes.end(); ++at) {
    const auto first = static_cast<char>(*at);
    if (std::isalnum(first & 0xff) == 0) {
      text += first == ' ' ? "\\s"
                           : std::string(has_any("\\[]^-,|\"'", {{&first, 1}}) ? "\\" : "") + first;
      continue;
    }
    char last = first;
    while (std::isalnum((last + 1) & 0xff) != 0 && codes.contains(last + 1))
      last = static_cast<char>(*++at);
    text += last == first       ? std::string{first}
            : last == first + 1 ? std::string{first, last}
                                : std::string{first, '-', last};
  }
  return "[" + text + "]";
}

std::string pattern_of(const std::vector<std::string>& texts) {
  Interval count = Interval::point(std::ssize(split_words(texts[0])));
  std::vector<WordList> places(kMostPlaces);
  WordList later;
  for (const std::string& text : texts) {
    const WordList words = split_words(text);
    if (words.empty() || join({words.begin(), words.end()}, " ") != text) return "";
    count = count | Interval::point(std::ssize(words));
    for (std::size_t i = 0; i < std::min(words.size(), places.size()); ++i)
      places[i].push_back(words[i]);
    later.insert(later.end(), words.begin() + 1, words.end());
  }
  if (count.hi == 1) return runs_of(texts[0]).size() > 1 ? shape_of_words(places[0]) : "";
  std::string pattern = pattern_of_words(places[0]);
  if (!count.single() || count.hi > kMostPlaces)
    return fmt::format("{}( {}){}", pattern, pattern_of_words(later),
                       times_of({count.lo - 1, count.hi - 1}));
  for (std::size_t i = 1; Wide{i} < count.hi; ++i) pattern += " " + pattern_of_words(places[i]);
  return pattern;
}

}  // namespace crosscheck
