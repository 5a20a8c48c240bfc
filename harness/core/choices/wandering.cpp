#include "harness/core/choices/wandering.hpp"

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"
#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {
namespace {

// A case may have nothing to remove, and then makes no run.
constexpr int kMostIdleEdits = 200;
constexpr std::uint64_t kStepsBeforeReturn = 4000;

// Some number could count the rounds that have made the draws after it.
bool has_counted_draws(const Choices& choices) {
  for (Place at = 1; at < choices.size(); ++at) {
    if (choices[at].kind == Choice::Kind::Number && choices[at].value() > 1 &&
        choices[at].value() < choices.size() - at)
      return true;
  }
  return false;
}

class Wanderer {
 public:
  Wanderer(BestChoices& best, Dice& dice) : best_(best), dice_(dice) {}

  void run() {
    for (int idle = 0; idle < kMostIdleEdits && best_.goes_on(); ++idle) {
      if (dice_.below(kStepsBeforeReturn) == 0) current_ = best_.choices();
      Choices next = current_;
      if (!edit(next) || next == current_ || count_values(next) > most_values_) continue;
      idle = 0;
      std::optional<Choices> made = best_.fails(next);
      if (!made) continue;
      const std::size_t values = count_values(*made);
      if (values < least_values_) return void(best_.takes_failed(std::move(*made)));
      if (values <= count_values(current_) || (values <= most_values_ && dice_.chance(10)))
        current_ = std::move(*made);
    }
  }

 private:
  bool edit(Choices& choices) {
    const std::uint64_t kind = dice_.below(100);
    if (kind < 35) return change(choices);
    if (!remove_item(choices, dice_)) return false;
    if (kind < 50) redraw_values(choices);
    if (kind >= 60) change(choices);
    return true;
  }

  bool change(Choices& choices) {
    const int size = size_of(choices);
    const std::vector<ByteList> lists =
        dice_.chance(75) ? byte_lists(choices) : std::vector<ByteList>();
    if (!lists.empty()) {
      const ByteList& list = dice_.pick(lists);
      std::string bytes = list.bytes;
      mutate_text(bytes, dice_, {{}, {}, bytes.size() + most_values_ - least_values_});
      choices = with_bytes(choices, list, bytes, size).value_or(choices);
    } else if (dice_.chance(40)) {
      mutate(choices, dice_, {best_.choices(), {}, size});
    } else {
      Filler filler(draw_style(dice_), size, Dice::from_bits(dice_.next()));
      for (std::uint64_t left = 1 + dice_.skewed(2); left > 0; --left)
        redraw(choices[pick_value(choices, dice_)], filler);
    }
    return true;
  }

  void redraw_values(Choices& choices) {
    Filler filler(draw_style(dice_), size_of(choices), Dice::from_bits(dice_.next()));
    const std::size_t first = dice_.chance(50) ? 0 : dice_.below(choices.size());
    for (Choice& choice : std::span(choices).subspan(first)) redraw(choice, filler);
  }

  // Lists keep their lengths.
  void redraw(Choice& choice, Filler& filler) {
    if (choice.has_known_range()) filler.fill(choice);
    if (choice.kind == Choice::Kind::Raw) choice.bits = dice_.skewed(255);
  }

  BestChoices& best_;
  Dice& dice_;
  Choices current_ = best_.choices();
  const std::size_t least_values_ = count_values(current_);
  const std::size_t most_values_ = least_values_ + 1 + least_values_ / 3;
};

}  // namespace

void wander(BestChoices& best, Dice& dice) {
  // Only a case with a list, or with the draws of a loop, has anything to remove.
  if (longest_list(best.choices()) > 1 || has_counted_draws(best.choices()))
    Wanderer(best, dice).run();
}

}  // namespace crosscheck
