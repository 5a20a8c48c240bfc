// Gives one count or length a value at or beside a power of two, where blocks, words and buffers
// end.
#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/cells.hpp"

namespace crosscheck {
namespace {

class BoundaryLengths : public Strategy {
  // Its turns climb through 7, 8, 9, 15, 16, 17 and so on up to 513, and then start again.
  std::optional<Case> propose(const Turn& turn) override {
    const std::uint64_t rung = turn.number / kBoundaryEvery % 21;
    const Wide length = (Wide{8} << rung / 3) + rung % 3 - 1;
    Builder& builder = turn.checkable.builder();
    const std::optional<Case> base = turn.checkable.try_fresh(turn.dice, turn.scale, 4);
    const auto cell = !base ? std::nullopt : pick_cell(turn.dice, base->input(), [&](Id variable) {
      return is_size(builder.spec(), variable) && builder.spec().facts(variable).range.has(length);
    });
    auto made = cell ? with_value(builder, base->input(), *cell, length, turn.dice) : std::nullopt;
    return made ? std::optional(Case(turn.checkable.problem(), std::move(*made))) : std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Strategy> boundary_lengths(const SearchSettings& /*settings*/) {
  return std::make_unique<BoundaryLengths>();
}

}  // namespace crosscheck
