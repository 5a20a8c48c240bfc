#include "harness/library/search/text_turns.hpp"

#include "harness/core/choices/lists.hpp"

namespace crosscheck::library {
namespace {

constexpr int kTurnsOfText = 12;  // One counts as this many mutations.
constexpr unsigned kShowcasePercent = 50;
constexpr unsigned kRichPercent = 50;
constexpr unsigned kClimbPercent = 30;
constexpr unsigned kStretchPercent = 8;
constexpr unsigned kLiteralsPercent = 15;
// Of the large sizes. Most leave room for 256 copies of a piece of two to four bytes.
constexpr std::array kStretchedSteps{2, 2, 2, 3, 3, 3, 5};

}  // namespace

TextTurns::TextTurns(Parents& parents)
    : parents_(parents),
      texts_(
          dice_,
          [&parents](Choices choices, ComparisonLog* log) {
            parents.run(std::move(choices), {}, log);
            return parents.passing_sites();
          },
          [&parents] { return parents.recorder.choices(); }) {}

void TextTurns::take(Turn usual) {
  // Literals differ from build to build, and a seed with a number of cases must not.
  if (parents_.phase() == Phase::Untraced)
    return take_with_any_parent(
        parents_.is_against_the_clock() && dice_.chance(kLiteralsPercent) ? Turn::Literals : usual);
  if (parents_.phase() > Phase::Early) {
    if (const std::optional<Turn> due = texts_.turn_due()) {
      const Choices* known = due == Turn::Joins ? texts_.pick_for_joins() : nullptr;
      return known == nullptr ? take_with_any_parent(*due)
                              : texts_.take_turn(*known, *due, parents_.most_size(*known));
    }
    if (std::optional<Choices> untrimmed = parents_.take_untrimmed())
      return take_at_usual_size(std::move(*untrimmed), Turn::Trim);
  }
  if (const Choices* showcase = dice_.chance(kShowcasePercent) ? texts_.pick_showcase() : nullptr)
    return take_at_usual_size(*showcase, usual);
  const Turn turn = dice_.chance(kClimbPercent) ? Turn::Climb : usual;
  take_with_any_parent(dice_.chance(kStretchPercent) ? Turn::Stretch : turn);
}

void TextTurns::take_at_usual_size(Choices parent, Turn turn) {
  const int size =
      longest_list(parent) > parents_.usual_size ? size_of(parent) : parents_.usual_size;
  resize(parent, size);
  texts_.take_turn(std::move(parent), turn, size);
}

void TextTurns::take_with_any_parent(Turn turn) {
  const Choices* rich =
      turn >= Turn::Climb && dice_.chance(kRichPercent) ? texts_.pick_rich() : nullptr;
  std::optional<Choices> parent = rich != nullptr ? *rich : parents_.pick(kTurnsOfText);
  if (!parent) return;
  if (size_of(*parent) < parents_.usual_size) resize(*parent, parents_.usual_size);
  const Choices* other = dice_.chance(kRichPercent) ? texts_.pick_rich() : nullptr;
  if (other == nullptr) other = parents_.known.frontier.pick(dice_);
  if (other != nullptr) texts_.offer(*other);
  // Nearly every stretched case has more hits than any before it, and would be a slow parent.
  parents_.keeps_only_new_code = turn == Turn::Stretch;
  const int most = turn == Turn::Stretch ? stretched_size() : parents_.most_size(*parent);
  texts_.take_turn(std::move(*parent), turn, most);
  parents_.keeps_only_new_code = false;
}

int TextTurns::stretched_size() {
  const int steps = parents_.at.large_steps;
  if (!parents_.known.may_grow || steps == 0) return parents_.usual_size;
  return parents_.large_sizes[std::min(dice_.pick(kStretchedSteps), steps - 1)];
}

}  // namespace crosscheck::library
