#include "harness/core/choices/choice_steering.hpp"

#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"

namespace crosscheck {

Wide as_value_of(const Choice& choice, Wide operand) {
  if (operand >= choice.least) return operand;
  return operand +
         (Wide{1} << std::bit_ceil<unsigned>(std::max<unsigned>(8, std::bit_width(choice.most))));
}

std::vector<Place> holders_of(const Choices& choices, Wide operand) {
  std::vector<Place> places;
  for (Place at = 1; at < choices.size(); ++at) {
    if (choices[at].has_value() && choices[at].value() == as_value_of(choices[at], operand))
      places.push_back(at);
  }
  return places;
}

std::optional<ChoiceDirection> ChoiceSteering::draw_direction(const Choices& choices) {
  const Place one = pick_value(choices, dice_);
  if (one == 0) return std::nullopt;
  const Place other = pick_value(choices, dice_);
  if (!choices[one].has_known_range() || !choices[other].has_known_range())
    return ChoiceDirection{{one}};
  switch (dice_.below(12)) {
    case 0: return ChoiceDirection{{one, other}};
    case 1: return ChoiceDirection{{one}, {other}};
    case 2: return ChoiceDirection{holders_of(choices, choices[one].value())};
    case 3: return ChoiceDirection{column_of(choices, one)};
    default: return ChoiceDirection{{one}};
  }
}

std::optional<ChoiceSteering::Move> ChoiceSteering::substitution(const Choices& choices,
                                                                 const Site& site) {
  Wide held = Wide{site.right} + site.distance;
  Wide wanted = site.right;
  if (dice_.chance(40)) std::swap(held, wanted);
  std::vector<Place> places = holders_of(choices, held);
  if (places.empty()) return std::nullopt;
  if (dice_.chance(70)) places = {dice_.pick(places)};
  const Choice& first = choices[places[0]];
  return Move{{places}, as_value_of(first, wanted) - first.value()};
}

// A sum that one value cannot carry goes on with its neighbours, its whole column, or more items.
std::optional<ChoiceDirection> ChoiceSteering::next_direction(const Choices& choices,
                                                              const ChoiceDirection& last) {
  const std::uint64_t kind = dice_.below(10);
  if (kind >= 7 || !exists(choices, last)) return draw_direction(choices);
  const std::vector<Place> column = column_of(choices, last.with[0]);
  if (kind < 5 && column.size() > 1 && !is_length(choices, last))
    return ChoiceDirection{kind < 3 ? std::vector{dice_.pick(column)} : column};
  for (Place node = last.with[0]; node > 0;) {
    if (const Place length = length_in(choices, node = parent_of(choices, node));
        length != kNoLength && length != last.with[0])
      return ChoiceDirection{{length}};
  }
  return draw_direction(choices);
}

std::optional<ChoiceSteering::Move> ChoiceSteering::other_value(const Choices& choices,
                                                                const ChoiceDirection& direction) {
  const Place other = pick_value(choices, dice_);
  if (!choices[other].has_known_range() || other == direction.with[0]) return std::nullopt;
  return Move{{{other}}, choices[other].value()};
}

bool ChoiceSteering::exists(const Choices& choices, const ChoiceDirection& direction) const {
  const auto is_there = [&](Place at) { return at < choices.size() && choices[at].has_value(); };
  return std::ranges::all_of(direction.with, is_there) &&
         std::ranges::all_of(direction.against, is_there);
}

bool ChoiceSteering::is_length(const Choices& choices, const ChoiceDirection& direction) const {
  return !choices[direction.with[0]].has_known_range();
}

Interval ChoiceSteering::offsets(const Choices& choices, const ChoiceDirection& direction) const {
  Interval all = Interval::none();
  for (const Place at : direction.with) {
    Interval range = choices[at].range();
    if (choices[at].kind == Choice::Kind::Length) range.hi = std::max<Wide>(range.hi, most_size_);
    all = all | (range - Interval::point(choices[at].value()));
  }
  return all;
}

std::optional<Choices> ChoiceSteering::turned(const Choices& base, const ChoiceDirection& direction,
                                              Wide offset) {
  Choices moved = base;
  const Place first = direction.with[0];
  if (direction.with.size() == 1 && base[first].kind == Choice::Kind::Length) {
    if (!repeat_items(moved, first, base[first].value() + offset, most_size_)) return std::nullopt;
    return moved;
  }
  for (const Place at : direction.with) moved[at].set(base[at].value() + offset);
  for (const Place at : direction.against) moved[at].set(base[at].value() - offset);
  return moved;
}

}  // namespace crosscheck
