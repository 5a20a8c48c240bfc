#include "harness/description/generate/words.hpp"

#include <unordered_set>

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

Column alphabet_of(const VariableFacts& facts) {
  Column alphabet = facts.choices;
  for (Wide code = facts.range.lo; facts.choices.empty() && code <= facts.range.hi; ++code)
    alphabet.push_back(kInt64.clamp(code));
  std::erase(alphabet, ' ');
  return alphabet;
}

// Counts up, as an odometer does.
void next_word(std::span<std::int64_t> word, const Column& alphabet) {
  for (auto letter = word.rbegin(); letter != word.rend(); ++letter) {
    const auto above = std::upper_bound(alphabet.begin(), alphabet.end(), *letter);
    *letter = above == alphabet.end() ? alphabet.front() : *above;
    if (above != alphabet.end()) return;
  }
}

}  // namespace

void wish_for_words(const Spec& spec, const Input& input, Id letters, bool distinct, Dice* dice,
                    Wishes& wishes) {
  const std::vector<std::string>& words = spec.facts(letters - 1).words;
  if (words.empty()) return;
  const Id axis = spec.format().axis_of(letters);
  wishes.resize(input.rows(axis));
  std::vector<std::size_t> uses(words.size());
  for (Row string = 0; string + 1 < input.starts[axis].size(); ++string) {
    const Rows rows = input.children(axis, string);
    const std::size_t first = dice == nullptr ? 0 : dice->below(words.size());
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::size_t at = (first + i) % words.size();
      if (words[at].size() != rows.size()) continue;
      const bool wished =
          std::equal(words[at].begin(), words[at].end(), wishes.begin() + rows.begin,
                     [](char c, auto wish) { return wish == (c & 0xff); });
      if (!best || wished || (distinct && uses[at] < uses[*best])) best = at;
      if (wished) break;
    }
    if (!best) continue;
    ++uses[*best];
    for (Row i = 0; i < rows.size(); ++i) wishes[rows.begin + i] = words[*best][i] & 0xff;
  }
}

void tidy_words(const Spec& spec, Input& input, Id letters, const VariablePlan& plan, Dice* dice) {
  const bool distinct = plan.distinct_words;
  const Format& format = spec.format();
  if (!spec.facts(letters - 1).words.empty() ||
      (!distinct && !format.variables[letters].whole_line))
    return;
  const Column alphabet = alphabet_of(spec.facts(letters));
  if (alphabet.empty()) return;
  const Id axis = format.axis_of(letters);
  const Id cover = format.variables[letters - 1].cover;
  std::unordered_set<std::uint64_t> seen;
  for_each_row(format, input, format.axes[axis].parent, [&](const Cursor& cursor) {
    const Rows rows = input.children(axis, cursor[format.depth(axis) - 1]);
    const std::span word = std::span(input.columns[letters]).subspan(rows.begin, rows.size());
    if (word.empty()) return true;
    if (word.front() == ' ') word.front() = alphabet.front();
    if (word.back() == ' ') word.back() = alphabet.front();
    for (std::size_t tries = 0;
         distinct && !seen.insert(hash_values(word, cursor[format.depth(cover)])).second; ++tries) {
      if (tries == 200) return false;
      const Column before(word.begin(), word.end());
      const auto passes = [&] {
        return std::ranges::all_of(plan.word_tests, [&](const auto& test) { return test(word); });
      };
      if (dice == nullptr || tries < 4) {
        for (int steps = 0; steps == 0 || (steps < 256 && !passes()); ++steps)
          next_word(word, alphabet);
      } else {
        dice->pick(word) = dice->pick(alphabet);
      }
      if (!passes()) std::ranges::copy(before, word.begin());
    }
    return true;
  });
}

}  // namespace crosscheck
