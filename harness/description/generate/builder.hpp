// Builds a valid input one column at a time, from random draws or from a draft that needs mending.
#pragma once

#include <optional>

#include "harness/description/generate/column.hpp"
#include "harness/description/generate/graph_shapes.hpp"

namespace crosscheck {

struct Request {
  Dice* dice = nullptr;    // Without dice, a missing value is the one nearest to zero.
  std::int64_t scale = 1;  // How far above its least value a count may go.
  Extreme extreme = Extreme::None;

  const Input* draft = nullptr;        // Its values are kept where the rules allow.
  Id redraw = kNone;                   // But not this variable's,
  std::optional<Row> redraw_row = {};  // or only not on this row.

  std::span<const Interval> pins = {};  // If not empty, a tighter range for each variable.
  const Recipe* recipe = nullptr;       // Its shapes take the place of random ones.
};

class Builder {
 public:
  explicit Builder(Spec spec)
      : spec_(std::move(spec)),
        plan_(make_plan(spec_)),
        edge_lists_(spec_, plan_),
        input_(spec_.format()),
        narrower_(spec_, input_) {}
  Builder(const Builder&) = delete;

  const Spec& spec() const { return spec_; }

  const VariablePlans& plan() const { return plan_; }
  const EdgeLists& edge_lists() const { return edge_lists_; }

  // Whether Broad and Deep differ.
  bool nests() const { return std::ranges::any_of(plan_, &VariablePlan::nests); }

  // One attempt. What it returns is valid.
  std::optional<Input> build(const Request& request);

  // The draft itself if it is valid and within the pins, or else something close to it.
  std::optional<Input> repair(Input draft, std::span<const Interval> pins = {});

  // The rule that the last failed attempt broke, if it is known.
  const Rule* blamed() const { return blamed_; }

  // The work of all attempts so far, in about the time that it takes to draw one value.
  std::size_t work() const { return drawn_ + 30 * narrower_.probes(); }

 private:
  bool enter(Id axis);
  bool fill(Id variable);
  void wish_from_draft(Id variable);
  Construction construction() {
    return {spec_, input_, narrower_, request_.dice, wishes_, reordered_};
  }

  Spec spec_;
  VariablePlans plan_;
  EdgeLists edge_lists_;
  Input input_;
  Narrower narrower_;
  const Rule* blamed_ = nullptr;

  std::size_t drawn_ = 0;

  Request request_;
  bool deep_ = false;
  std::optional<Shape> theme_;             // A shape that most variables share in this case.
  std::vector<std::vector<Row>> origins_;  // For each row of each axis, the draft's row.
  std::vector<Wishes> wishes_;
  std::vector<Id> reordered_;
};

}  // namespace crosscheck
