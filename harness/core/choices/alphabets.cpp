#include "harness/core/choices/alphabets.hpp"

#include "harness/core/choices/lists.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

// A property may draw another alphabet for each case.
constexpr std::size_t kMostAlphabets = 64;
// Later siblings are likelier to be the items of a list than the members of a struct.
constexpr std::size_t kMostMembers = 7;
constexpr int kIdleRunsAtFirst = 3;
constexpr unsigned kPercentLookingAgain = 5;

// A generator cannot be looked into, and may have side effects if it is run for a sample. So each
// place in the tree is taken to have its own, and the items of a list count as one place.
std::uint64_t key_of(const Choices& choices, const ByteList& list) {
  std::uint64_t key = choices[list.first].alphabet;
  for (Place node = parent_of(choices, list.first), parent = 0; node != 0; node = parent) {
    parent = parent_of(choices, node);
    std::size_t member = 0;
    if (length_in(choices, parent) == kNoLength) {
      for (Place at = parent + 1; at != node && member < kMostMembers; at = end_of(choices, at))
        ++member;
    }
    key = mix(key, member);
  }
  return key;
}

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

// From the siblings that start at `first`.
void Alphabets::Learned::learn(const Choices& choices, Place first, const Choice& like) {
  for (Place at = first; at < choices.size() && choices[at].depth == like.depth;
       at = end_of(choices, at)) {
    Choices& item = letters[choices[at].letter];
    if (choices[at].alphabet != like.alphabet || !item.empty()) continue;
    item = part_of(choices, at, end_of(choices, at), 0);
    idle_runs = 0;
  }
}

const KnownLetters* Alphabets::letters_for(const Choices& choices, const ByteList& list,
                                           int most_size, Dice& dice, const Run& run) {
  const Choice& item = choices[list.first];
  if (item.alphabet == 0) return nullptr;
  const std::uint64_t key = key_of(choices, list);
  if (learned_.size() == kMostAlphabets && !learned_.contains(key)) learned_.clear();
  Learned& known = learned_[key];
  known.learn(choices, list.first, item);
  ByteList whole = list;
  whole.more_letters = &known.letters;
  // Some letters may be rare.
  if (known.idle_runs < kIdleRunsAtFirst || dice.chance(kPercentLookingAgain)) {
    known.idle_runs = std::min(known.idle_runs + 1, kIdleRunsAtFirst);
    known.learn(run(with_random_items(choices, whole, most_size, dice)), list.first, item);
  }
  return &known.letters;
}

}  // namespace crosscheck
