#include "harness/core/choices/lists.hpp"

namespace crosscheck {
namespace {

// A choice among alternatives may come before a list's length.
constexpr std::size_t kLeadingChoices = 4;
constexpr std::size_t kMostNeighbours = 8;
constexpr std::size_t kMostGuesses = 3;
constexpr std::size_t kMostRepeatedChoices = 20'000;

// The numbers beside a node and beside its ancestors. One that was drawn first may lie just after.
std::vector<Place> neighbours_of(const Choices& choices, Place node) {
  std::vector<Place> found;
  for (; node > 0 && found.size() < kMostNeighbours; node = parent_of(choices, node)) {
    const Place after = end_of(choices, node);
    if (after < choices.size() && choices[after].depth == choices[node].depth &&
        choices[after].has_value())
      found.push_back(after);
    for (Place at = node - 1;
         choices[at].depth >= choices[node].depth && found.size() < kMostNeighbours; --at) {
      if (choices[at].depth == choices[node].depth && choices[at].has_value()) found.push_back(at);
    }
  }
  return found;
}

}  // namespace

void mark_lengths(Choices& choices) {
  const std::uint64_t size = size_of(choices);
  for (Place node = 1; node + 1 < choices.size(); ++node) {
    if (choices[node + 1].depth <= choices[node].depth) continue;
    const std::vector<Place> children = children_of(choices, node);
    for (std::size_t i = 0; i < std::min(children.size(), kLeadingChoices); ++i) {
      Choice& choice = choices[children[i]];
      // A sequence of commands has one more than its number says, and a map has its keys first.
      if (choice.kind == Choice::Kind::Raw && choice.alphabet == 0 &&
          children.size() - 1 - i - choice.bits % (size + 1) <= 1)
        choice = {choice.bits, 0, size, choice.depth, Choice::Kind::Length};
      if (choice.kind != Choice::Kind::Raw) break;
    }
  }
}

Wide longest_list(const Choices& choices) {
  Wide most = 0;
  for (const Choice& choice : choices)
    most = std::max(most, choice.kind == Choice::Kind::Length ? choice.value() : 0);
  return most;
}

Place length_in(const Choices& choices, Place node) {
  for (Place at = node + 1; at < choices.size() && choices[at].depth == choices[node].depth + 1 &&
                            at <= node + kLeadingChoices;
       ++at) {
    if (choices[at].kind == Choice::Kind::Length) return at;
  }
  return kNoLength;
}

std::vector<Place> lengths_of(const Choices& choices, Place item) {
  const Place list = parent_of(choices, item);
  if (const Place known = length_in(choices, list); known != kNoLength && known < item)
    return {known};
  const std::vector<Place> siblings = children_of(choices, list);
  std::vector<Place> guesses = neighbours_of(choices, list);
  // A range may start above 0, so a number may count more items than it says, but not fewer.
  const auto slack = [&](Place at) { return Wide{siblings.size()} - choices[at].value(); };
  std::erase_if(guesses, [&](Place at) { return slack(at) < 0 || choices[at].value() <= 0; });
  std::ranges::stable_sort(guesses, {}, slack);
  guesses.resize(std::min(guesses.size(), kMostGuesses));
  for (std::size_t i = std::min(siblings.size(), kLeadingChoices); i-- > 0;) {
    const Choice& choice = choices[siblings[i]];
    if (siblings[i] < item && choice.has_value() && choice.value() > 0 &&
        (!choice.has_known_range() || slack(siblings[i]) > 0))
      guesses.insert(guesses.begin(), siblings[i]);
  }
  if (choices[list].has_value()) guesses.push_back(list);
  guesses.push_back(kNoLength);
  return guesses;
}

bool add_to_length(Choices& choices, Place length, Wide items, int most_size) {
  if (length == kNoLength) return true;
  const Wide wanted = choices[length].value() + items;
  if (choices[length].kind == Choice::Kind::Length && wanted > size_of(choices) &&
      wanted <= most_size)
    resize(choices, static_cast<int>(wanted));
  if (!choices[length].range().has(wanted)) return false;
  choices[length].set(wanted);
  return true;
}

bool repeat_items(Choices& choices, Place length, Wide items, int most_size) {
  const Wide more = items - choices[length].value();
  if (!add_to_length(choices, length, more, most_size)) return false;
  const Place first = end_of(choices, length);
  const Place end = end_of(choices, parent_of(choices, length));
  Choices added;
  Place at = first;
  for (Wide left = first < end ? more : 0; left > 0 && added.size() < kMostRepeatedChoices;
       --left) {
    const Place next = end_of(choices, at);
    added.insert(added.end(), choices.data() + at, choices.data() + next);
    at = next < end ? next : first;
  }
  replace(choices, end, end, added);
  return true;
}

}  // namespace crosscheck
