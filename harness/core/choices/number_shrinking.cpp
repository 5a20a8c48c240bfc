#include "harness/core/choices/number_shrinking.hpp"

#include <cctype>
#include <span>

#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"

namespace crosscheck {
namespace {

constexpr Wide kMostAlternatives = 128;  // That are tried in turn for a raw number.
constexpr std::uint64_t kMostEqualPicks = 16;
constexpr std::size_t kMostPartners = 6;
constexpr std::size_t kMostScanned = 4;
constexpr Wide kFirstScanned = 3;  // Nearer values have been tried.
constexpr Wide kLastScanned = 4096;
constexpr std::size_t kMostSampled = 20;
// Few enough that the clock does not cut them short, and so change what a seed gives.
constexpr int kSamples = 4000;
// Where each class of letters starts in their order, and where ASCII ends.
constexpr std::array<Wide, 7> kLetterClasses{0, 1, 26, 52, 62, 95, 128};

bool can_fall(const BestChoices& state, Place place) {
  const Choices& best = state.choices();
  return state.has(place) && best[place].has_known_range() && rank_of(best[place]) > 0;
}

// A letter tries the first of each class before its own, and then the earlier ones of its class.
void lower_letter(BestChoices& state, Place place, const auto& follow) {
  const Choices& best = state.choices();
  const Choices start = best;
  const Wide rank = rank_of(start[place]);
  const auto fails_at = [&](Wide tried) {
    Choices choices = start;
    choices[place].set(letter_ranked(tried));
    follow(choices, choices[place].value() - start[place].value());
    return tried < rank && state.takes(choices);
  };
  if (std::ranges::any_of(kLetterClasses, fails_at) || rank == 0) return;
  const Wide first = *std::prev(std::ranges::upper_bound(kLetterClasses, rank));
  if (fails_at(first + 1)) return;
  for (const Wide nearer : {(first + rank) / 2, rank - 1, rank - 2}) {
    if (nearer > first + 1 && fails_at(nearer))
      return void(first_where(first + 2, nearer - 1, fails_at));
  }
  // It may need only to lie beyond some code, and the classes are not in the order of their
  // codes.
  for (const Wide last : kLetterClasses) {
    if (last > 1 && fails_at(last - 1)) return;
  }
}

// Looks for the least distance from 3 up that fails, given that `most` does. It is most often
// small, so steps of eight times come before the bisection.
void bisect_below(Wide most, const auto& fails_at) {
  Wide least = 3;
  while (least * 8 < most && !fails_at(least * 8)) least *= 8;
  first_where(least, std::min(most, least * 8) - 1, fails_at);
}

void lower_number(BestChoices& state, Place place, const auto& follow) {
  const Choices start = state.choices();
  const Wide origin = start[place].simplest();
  const bool is_below = start[place].value() < origin;
  const Wide distance = magnitude(start[place].value() - origin);
  // A negative distance lies on the other side of the origin.
  const auto fails_at = [&](Wide tried) {
    Choices choices = start;
    choices[place].set(origin + (is_below ? -tried : tried));
    follow(choices, choices[place].value() - start[place].value());
    return state.takes(choices);
  };
  if (fails_at(0) || (distance > 1 && fails_at(1)) || (distance > 2 && fails_at(2))) return;
  // A value that must be exact is left after these three runs, and not a whole bisection.
  for (const Wide nearer : {distance / 2, distance - 1, distance - 2}) {
    if (nearer > 2 && fails_at(nearer)) return bisect_below(nearer, fails_at);
  }
  if (distance == 0) return;
  if (start[place].alphabet != 0 && std::islower(start[place].letter) != 0 &&
      distance >= 'a' - 'A' && fails_at(distance - ('a' - 'A')))
    return;
  // Last, try the other sign: -5 becomes 5, or else 4, and 5 becomes -4.
  if (!is_below || !fails_at(-distance)) fails_at(1 - distance);
}

// The code may narrow a value, such as a wide letter to a char, and so read only its low bits.
void drop_high_bits(BestChoices& state, Place place, const auto& follow) {
  const Wide value = state.choices()[place].value();
  for (const Wide modulus : {Wide{1} << 8, Wide{1} << 16, Wide{1} << 32}) {
    if (magnitude(value) < modulus) return;
    Choices choices = state.choices();
    choices[place].set(floor_modulo(value, modulus));
    follow(choices, choices[place].value() - value);
    if (state.takes(choices)) return;
  }
}

// Moves one value towards its simplest. `follow(choices, offset)` may move others with it.
void lower(BestChoices& state, Place place, const auto& follow) {
  const std::uint64_t gains = state.gains();
  if (state.choices()[place].kind == Choice::Kind::Letter)
    lower_letter(state, place, follow);
  else
    lower_number(state, place, follow);
  if (state.gains() == gains) drop_high_bits(state, place, follow);
}

// It may count the siblings after it. If it picks an alternative, they may not suit the new one.
void lower_raw(BestChoices& state, Place place) {
  const Choices& best = state.choices();
  const Wide bits = best[place].bits;
  const std::vector<Place> siblings = children_of(best, parent_of(best, place));
  const Wide later = siblings.end() - std::ranges::upper_bound(siblings, place);
  const auto works = [&](Wide value, bool clears) {
    return value >= 0 && value < bits && state.takes_edit([&](Choices& choices) {
      choices[place].bits = value;
      for (Place at = place + 1; clears && at < end_of(best, parent_of(best, place)); ++at) {
        if (choices[at].has_known_range()) choices[at].set(choices[at].simplest());
      }
      return true;
    });
  };
  if (bits > kMostAlternatives && later > 0 && (works(later, false) || works(later - 1, false)))
    return;
  const bool is_settled = best[place].kind == Choice::Kind::Length && bits == best[place].value();
  for (Wide value = 0; value < std::min(bits, is_settled ? 4 : kMostAlternatives); ++value) {
    if (works(value, false) || (value < 8 && works(value, true))) return;
  }
  if (bits > kMostAlternatives && !is_settled) lower(state, place, [](auto&&...) {});
}

// Raw numbers that are the same, or have made the same letter, most likely pick the same element.
void lower_equal_picks(BestChoices& state, Place place) {
  const Choices& best = state.choices();
  const Choice first = best[place];
  const auto is_equal = [&](const Choice& one) {
    return one.kind == first.kind && one.alphabet == first.alphabet &&
           (first.alphabet != 0 ? one.letter == first.letter : one.bits == first.bits);
  };
  if (std::any_of(best.data(), &best[place], is_equal) || std::ranges::count_if(best, is_equal) < 2)
    return;
  for (std::uint64_t bits = 0; bits < std::min(first.bits, kMostEqualPicks); ++bits) {
    if (state.takes_edit([&](Choices& choices) {
          for (Choice& one : choices) one.bits = is_equal(one) ? bits : one.bits;
          return true;
        }))
      return;
  }
}

void lower_together(BestChoices& state, Place place, const std::vector<Place>& group) {
  if (group.size() < 2 || group[0] != place) return;
  lower(state, place, [&](Choices& choices, Wide offset) {
    for (const Place at : std::span(group).subspan(1))
      choices[at].set(choices[at].value() + offset);
  });
}

// From its simplest value.
Wide distance_of(const Choice& number) {
  return number.has_known_range() ? magnitude(number.value() - number.simplest()) : number.bits;
}

// It stays on the same side of its simplest value.
void set_distance(Choice& number, Wide distance) {
  if (!number.has_known_range())
    number.bits = static_cast<std::uint64_t>(distance);
  else
    number.set(number.simplest() + (number.value() < number.simplest() ? -distance : distance));
}

}  // namespace

void lower_each(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place place = 1; state.has(place); ++place) {
    if (can_fall(state, place))
      lower(state, place, [](auto&&...) {});
    else if (rank_of(best[place]) > 0)
      lower_raw(state, place);
  }
}

void lower_equals(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place place = 1; state.has(place); ++place) {
    if (best[place].kind == Choice::Kind::Raw) {
      lower_equal_picks(state, place);
      continue;
    }
    std::vector<Place> equals;
    for (Place at = 1; at < best.size() && can_fall(state, place); ++at) {
      if (best[at].has_known_range() && best[at].value() == best[place].value())
        equals.push_back(at);
    }
    lower_together(state, place, equals);
  }
}

void lower_columns(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place place = 1; state.has(place); ++place) {
    if (can_fall(state, place)) lower_together(state, place, column_of(best, place));
  }
}

void scan_numbers(BestChoices& state) {
  const Choices& best = state.choices();
  std::vector<Place> places;
  for (Place at = 1; at < best.size(); ++at) {
    if (best[at].kind == Choice::Kind::Number && rank_of(best[at]) > 2 * kFirstScanned)
      places.push_back(at);
  }
  if (places.size() > kMostScanned) return;
  for (Wide distance = kFirstScanned; distance <= kLastScanned && state.goes_on(); ++distance) {
    for (const Place at : places) {
      if (distance < distance_of(best[at]) && state.takes_edit([&](Choices& choices) {
            set_distance(choices[at], distance);
            return true;
          }))
        return;
    }
  }
}

// A later number may have to rise for an earlier one to fall, but none passes the greatest.
void sample_numbers(BestChoices& state, Dice& dice) {
  const Choices& best = state.choices();
  if (count_values(best) > kMostSampled) return;
  std::vector<Place> places;
  Wide greatest = 0;
  for (Place at = 1; at < best.size(); ++at) {
    if (best[at].kind != Choice::Kind::Number && best[at].kind != Choice::Kind::Raw) continue;
    places.push_back(at);
    greatest = std::max(greatest, distance_of(best[at]));
  }
  for (int left = greatest < 2 ? 0 : kSamples; left > 0 && state.goes_on(); --left) {
    const bool keeps_some = dice.chance(50);
    const bool has_own_bounds = dice.chance(50);
    const bool is_skewed = dice.chance(30);
    Choices choices = best;
    for (const Place at : places) {
      if (keeps_some && dice.chance(50)) continue;
      const auto most =
          static_cast<std::uint64_t>(has_own_bounds ? distance_of(best[at]) : greatest);
      set_distance(choices[at],
                   is_skewed || most == UINT64_MAX ? dice.skewed(most) : dice.below(most + 1));
    }
    if (std::is_lt(compare_choices(choices, best)) && state.takes(choices)) return;
  }
}

void lower_pairs(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place place = 1; state.has(place); ++place) {
    std::size_t partners = 0;
    for (Place other = place + 1;
         can_fall(state, place) && state.has(other) && partners < kMostPartners; ++other) {
      if (!best[other].has_known_range()) continue;
      ++partners;
      const std::uint64_t before = state.gains();
      for (const Wide sign : {1, -1}) {
        if (state.gains() != before) break;
        lower(state, place, [&](Choices& choices, Wide offset) {
          Choice& partner = choices[other];
          partner.set(partner.least + floor_modulo(partner.value() + sign * offset - partner.least,
                                                   partner.range().width()));
        });
      }
      if (state.gains() != before || rank_of(best[other]) >= rank_of(best[place])) continue;
      state.takes_edit([&](Choices& choices) {
        std::swap(choices[place].bits, choices[other].bits);
        return true;
      });
    }
  }
}

}  // namespace crosscheck
