#include "harness/core/choices/alphabets.hpp"

namespace crosscheck {
namespace {

// A property may draw another alphabet for each case.
constexpr std::size_t kMostAlphabets = 64;
constexpr int kIdleRunsAtFirst = 3;
constexpr unsigned kPercentLookingAgain = 5;

// With as many items as fit, of the shapes that are known, and every number in them drawn anew.
Choices with_random_items(const Choices& choices, const ByteList& list, int most_size, Dice& dice) {
  std::string bytes(std::max<std::size_t>(most_size, list.bytes.size()), 0);
  std::ranges::generate(bytes, [&] { return dice.next(); });
  Choices random = with_bytes(choices, list, bytes, most_size).value_or(choices);
  for (Place at = list.first; at < list.end + random.size() - choices.size(); ++at) {
    Choice& choice = random[at];
    choice.alphabet = 0;
    if (choice.has_known_range())
      choice.set(choice.least + Wide{dice.next()} % choice.range().width());
    else if (choice.has_value())
      choice.bits = dice.next();
  }
  return random;
}

}  // namespace

void Alphabets::Learned::learn(const Choices& choices, std::uint16_t alphabet) {
  for (Place at = 1; at < choices.size(); ++at) {
    Choices& item = letters[choices[at].letter];
    if (choices[at].alphabet != alphabet || !item.empty()) continue;
    item = part_of(choices, at, end_of(choices, at), 0);
    idle_runs = 0;
  }
}

const KnownLetters* Alphabets::letters_for(const Choices& choices, const ByteList& list,
                                           int most_size, Dice& dice, const Run& run) {
  const std::uint16_t alphabet = choices[list.first].alphabet;
  if (alphabet == 0) return nullptr;
  if (learned_.size() == kMostAlphabets && !learned_.contains(alphabet)) learned_.clear();
  Learned& known = learned_[alphabet];
  known.learn(choices, alphabet);
  ByteList whole = list;
  whole.more_letters = &known.letters;
  // Some letters may be rare.
  if (known.idle_runs < kIdleRunsAtFirst || dice.chance(kPercentLookingAgain)) {
    known.idle_runs = std::min(known.idle_runs + 1, kIdleRunsAtFirst);
    known.learn(run(with_random_items(choices, whole, most_size, dice)), alphabet);
  }
  return &known.letters;
}

}  // namespace crosscheck
