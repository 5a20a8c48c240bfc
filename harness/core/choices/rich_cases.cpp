#include "harness/core/choices/rich_cases.hpp"

#include <array>

namespace crosscheck {
namespace {

constexpr std::array<std::size_t, 5> kRichLengths{12, 24, 40, 64, 100};
constexpr std::size_t kRichOfOneLength = 6;

}  // namespace

const Choices* RichCases::pick(Dice& dice) const {
  if (cases_.empty()) return nullptr;
  const Rich& any = dice.pick(cases_);
  return any.worth == 0 ? nullptr : &any.choices;
}

// Each loses a little whenever it is held against another, so that the set keeps changing.
void RichCases::offer(std::size_t length, std::size_t worth, Dice& dice,
                      const std::function<std::optional<Choices>()>& make) {
  const std::size_t order = std::ranges::lower_bound(kRichLengths, length) - kRichLengths.begin();
  if (order == kRichLengths.size()) return;
  cases_.resize(kRichLengths.size() * kRichOfOneLength);
  Rich& rival = cases_[order * kRichOfOneLength + dice.below(kRichOfOneLength)];
  rival.worth -= rival.worth / 32;
  if (worth <= rival.worth) return;
  if (std::optional<Choices> choices = make()) rival = {std::move(*choices), worth};
}

}  // namespace crosscheck
