#include "harness/description/generate/builder.hpp"

#include "harness/description/constraints/counts.hpp"
#include "harness/description/generate/spread.hpp"
#include "harness/description/generate/words.hpp"

namespace crosscheck {
namespace {

constexpr Row kNoOrigin = ~Row{0};

}  // namespace

std::optional<Input> Builder::build(const Request& request) {
  const Format& format = spec_.format();
  request_ = request;
  blamed_ = nullptr;
  deep_ = request.dice != nullptr &&
          (request.extreme == Extreme::Deep ||
           (request.extreme == Extreme::None && request.scale > 16 && request.dice->chance(50)));
  theme_ = request.dice != nullptr && request.dice->chance(25)
               ? std::optional(draw_shape(*request.dice))
               : std::nullopt;
  drawn_ += volume(input_);
  for (Column& column : input_.columns) column.clear();
  for (Id axis = 1; axis < format.axes.size(); ++axis) input_.starts[axis].clear();
  origins_.resize(format.axes.size(), {0});
  wishes_.resize(format.variables.size());
  for (Wishes& wishes : wishes_) wishes.clear();
  reordered_.clear();

  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    narrower_.forget();
    if (!enter(format.axis_of(variable)) || !fill(variable)) return std::nullopt;
    for (const auto& finish : plan_[variable].finishers) finish(construction());
  }
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    if (!enter(axis)) return std::nullopt;
  }
  if (!reordered_.empty() && !counts_match(format, input_)) return std::nullopt;
  if (spec_.admits(input_)) return input_;
  if (const auto violation = find_violation(format, spec_.rules(), input_))
    blamed_ = violation->rule;
  return std::nullopt;
}

std::optional<Input> Builder::repair(Input draft, std::span<const Interval> pins) {
  bool pinned = true;
  for (Id variable = 0; variable < pins.size(); ++variable) {
    for (const std::int64_t value : draft.columns[variable]) pinned &= pins[variable].has(value);
  }
  if (pinned && counts_match(spec_.format(), draft) && spec_.admits(draft)) return draft;
  return build({.draft = &draft, .pins = pins});
}

// Lays out an axis if that is still to do, and pairs its rows with the draft's by position.
bool Builder::enter(Id axis) {
  if (!input_.starts[axis].empty()) return true;
  const Id parent = spec_.format().axes[axis].parent;
  const Input* draft = request_.draft;
  const std::size_t most = draft == nullptr ? kMaxRows : 4 * std::size_t{draft->rows(axis)} + 4096;
  if (!enter(parent) || !lay_out(spec_.format(), input_, axis, most)) return false;
  if (draft == nullptr) return true;
  origins_[axis].clear();
  for (Row row = 0; row < input_.rows(parent); ++row) {
    const Row origin = origins_[parent][row];
    const Rows theirs = origin == kNoOrigin ? Rows{} : draft->children(axis, origin);
    for (Row i = 0; i < input_.children(axis, row).size(); ++i)
      origins_[axis].push_back(i < theirs.size() ? theirs.begin + i : kNoOrigin);
  }
  return true;
}

void Builder::wish_from_draft(Id variable) {
  const std::vector<Row>& origins = origins_[spec_.format().axis_of(variable)];
  wishes_[variable].assign(origins.size(), std::nullopt);
  for (Row row = 0; row < origins.size(); ++row) {
    const bool redrawn =
        variable == request_.redraw && request_.redraw_row.value_or(origins[row]) == origins[row];
    if (origins[row] != kNoOrigin && !redrawn)
      wishes_[variable][row] = request_.draft->columns[variable][origins[row]];
  }
}

bool Builder::fill(Id variable) {
  const Format& format = spec_.format();
  const VariablePlan& plan = plan_[variable];
  const bool redrawn = request_.redraw == variable && !request_.redraw_row;
  const Recipe* recipe = request_.recipe;
  const bool wished =
      recipe != nullptr &&
      (edge_lists_.wish(construction(), variable, recipe->graph) || !wishes_[variable].empty() ||
       wish_for_copies(construction(), *recipe, variable));
  if (!wished && plan.propose && request_.dice != nullptr &&
      (request_.draft == nullptr || redrawn)) {
    plan.propose(construction());
  } else if (request_.draft != nullptr && wishes_[variable].empty()) {
    wish_from_draft(variable);
  }
  if (format.is_letters(variable))
    wish_for_words(spec_, input_, variable, plan.distinct_words, request_.dice, wishes_[variable]);

  Dice* dice = request_.dice;
  const ColumnJob job{.plan = plan,
                      .variable = variable,
                      .wishes = wishes_[variable],
                      .pin = request_.pins.empty() ? Interval{} : request_.pins[variable],

                      .shape = dice == nullptr              ? Shape::Small
                               : theme_ && dice->chance(80) ? *theme_
                                                            : draw_shape(*dice),
                      .scale = request_.scale,
                      .largest = request_.extreme != Extreme::None,
                      .deep = deep_,
                      .prescribed = recipe == nullptr ? nullptr : &recipe->shapes[variable]};
  if (!fill_column(job, construction())) {
    blamed_ = narrower_.blamed();
    return false;
  }
  if (format.is_letters(variable)) tidy_words(spec_, input_, variable, plan, dice);
  return true;
}

}  // namespace crosscheck
