#include "harness/core/choices/phrase_learning.hpp"

#include <set>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLongestPhrase = 32;
constexpr std::size_t kTokensOfAPhrase = 12;
constexpr std::string_view kFewNames = "abc012";
constexpr std::size_t kLongestKeyword = 10;
constexpr std::size_t kEdgesOfAnyWord = 6;  // And one more for each of its letters.
constexpr std::size_t kEdgesOfASeam = 3;    // Where a phrase has gone.
constexpr int kPhrasesGuessed = 80;         // Most are known, or have been tried.
constexpr int kGuessesRun = 12;
constexpr unsigned kGuessedAgainPercent = 3;

// So many from that place on. Nothing if the text ends first, or they are too long.
std::optional<Piece> tokens_from(std::string_view text, std::size_t at, std::size_t count) {
  std::size_t end = at;
  for (; count > 0 && end < text.size(); --count) end = token_around(text, end).end();
  if (count > 0 || end - at > kLongestPhrase) return std::nullopt;
  return Piece{at, end - at};
}

// Nothing at all, and for a whole compound also its last word, and 0.
std::vector<std::string> simpler_than(std::string_view phrase) {
  std::vector<std::string> all{""};
  if (compound_at(phrase, 0).value_or(Piece{}).size != phrase.size()) return all;
  const auto last = std::find_if(phrase.rbegin(), phrase.rend(), is_name_part);
  if (last != phrase.rend())
    all.emplace_back(token_around(phrase, phrase.rend() - last - 1).of(phrase));
  if (all.back() != "0") all.emplace_back("0");
  return all;
}

std::set<std::string> words_in(std::string_view text) {
  std::set<std::string> words;
  for (std::size_t at = 0; at < text.size(); at = token_around(text, at).end()) {
    if (is_name_part(text[at])) words.emplace(token_around(text, at).of(text));
  }
  return words;
}

std::string renamed(std::string text, std::string_view word, char name) {
  for (std::size_t at = 0; (at = find_name(text, word, at)) != text.npos; ++at)
    text.replace(at, word.size(), 1, name);
  return text;
}

}  // namespace

std::vector<std::size_t> WellFormedText::busier_than(const WellFormedText& other) const {
  std::vector<std::size_t> busier;
  for (std::size_t edge = 0; edge < hits.size(); ++edge) {
    if (hits[edge] > other.hits[edge]) busier.push_back(edge);
  }
  return busier;
}

std::optional<WellFormedText> PhraseLearner::read(std::string text) const {
  const std::size_t size = text.size();
  if (size == 0) return std::nullopt;
  const std::span sites = run_(text);
  const EdgeSet edges = edges_in(sites);
  if (text.size() != size || !gate_.is_passed_by(edges)) return std::nullopt;
  WellFormedText sample{std::move(text), edges};
  for (const Site& site : sites) {
    if (site.is_comparison()) break;
    sample.hits[bit_of(site)] = std::min<std::uint64_t>(site.hits, UINT8_MAX);
  }
  return sample;
}

std::optional<WellFormedText> PhraseLearner::swapped(const WellFormedText& sample, Piece place,
                                                     const std::string& phrase) const {
  for (const std::string_view one : {place.of(sample.text), std::string_view(phrase)}) {
    if (!is_balanced(one) || joins_words(sample.text, place, one)) return std::nullopt;
  }
  return read(Splice{place.at, place.size, phrase}.applied_to(sample.text));
}

// The two differ only in that place of the first.
void PhraseLearner::learn(const WellFormedText& one, Piece place, const WellFormedText& other) {
  const Slot slot = Slot::of(one.text, place);
  const Piece new_place{place.at, place.size + other.text.size() - one.text.size()};
  book_.add(slot, place.of(one.text), one.busier_than(other));
  book_.add(slot, new_place.of(other.text), other.busier_than(one));
}

// A word is a keyword if another in its place loses many edges.
WellFormedText PhraseLearner::with_few_names(WellFormedText sample) {
  for (const std::string& word : words_in(sample.text)) {
    if (word.size() == 1 && kFewNames.find(word) != word.npos) continue;
    const char name = (word[0] >= '0' && word[0] <= '9' ? "01" : "ab")[dice_.below(2)];
    std::optional<WellFormedText> other = read(renamed(sample.text, word, name));
    if (other && (word.size() > kLongestKeyword ||
                  (sample.edges & ~other->edges).count() <= kEdgesOfAnyWord + word.size()))
      sample = std::move(*other);
  }
  return sample;
}

// A lenient format reads what is left of a broken phrase as something else, which takes other
// edges.
bool PhraseLearner::removes(WellFormedText& sample, Piece piece) {
  for (const std::string& phrase : simpler_than(piece.of(sample.text))) {
    std::optional<WellFormedText> less = swapped(sample, piece, phrase);
    if (!less ||
        less->busier_than(sample).size() > kEdgesOfASeam + sample.busier_than(*less).size() / 3)
      continue;
    learn(sample, piece, *less);
    sample = std::move(*less);
    return true;
  }
  return false;
}

// The fewest tokens go first, so that a phrase holds no other.
std::string PhraseLearner::take_apart(WellFormedText sample) {
  for (std::size_t count = 1; count <= kTokensOfAPhrase; ++count) {
    for (std::size_t at = 0; at < sample.text.size();) {
      const std::optional<Piece> piece = tokens_from(sample.text, at, count);
      if (!piece || !removes(sample, *piece)) at = token_around(sample.text, at).end();
    }
  }
  // A compound may have got down to few tokens too late for its turn.
  for (std::size_t at = sample.text.size(); at-- > 0;) {
    const std::optional<Piece> whole = compound_at(sample.text, at);
    if (whole && whole->size <= kLongestPhrase) removes(sample, *whole);
  }
  return sample.text;
}

std::string PhraseLearner::guess_phrase(Slot slot, std::string_view old,
                                        const TextMaterial& material) {
  if (!old.empty() && is_name_part(old[0]) && dice_.chance(40)) return {dice_.pick(kFewNames)};
  if (dice_.chance(65)) return book_.pick_likely(slot, dice_);
  if (!material.words.empty() && dice_.chance(40)) return dice_.pick(material.words);
  if (material.others.empty()) return "";
  const std::string& other = dice_.pick(material.others);
  return std::string(pick_place(other, {0, other.size()}, dice_).of(other));
}

void PhraseLearner::try_guesses(const WellFormedText& sample, const TextMaterial& material) {
  const std::string brackets = brackets_around(sample.text);
  for (int left = kPhrasesGuessed, runs = 0; left > 0 && runs < kGuessesRun; --left) {
    const Piece place = pick_place(sample.text, {0, sample.text.size()}, dice_);
    const Slot slot = Slot::of(sample.text, brackets, place);
    const std::string_view old = place.of(sample.text);
    const std::string phrase = guess_phrase(slot, old, material);
    if (phrase == old || std::max(old.size(), phrase.size()) > kLongestPhrase ||
        (book_.has(slot, phrase) && book_.has(slot, old)) ||
        joins_words(sample.text, place, phrase))
      continue;
    const std::uint64_t guess = hash_text(phrase, mix(slot.key(), old.empty() ? 0 : 1));
    if (!book_.guesses.is_new(guess) && !dice_.chance(kGuessedAgainPercent)) continue;
    ++runs;
    if (const std::optional<WellFormedText> other = swapped(sample, place, phrase))
      learn(sample, place, *other);
  }
}

}  // namespace crosscheck
