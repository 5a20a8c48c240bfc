#include "harness/description/generate/column.hpp"

#include <numeric>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/constraints/interval_ops.hpp"
#include "harness/description/generate/quota.hpp"
#include "harness/description/generate/spread.hpp"

namespace crosscheck {
namespace {

// Below this scale, even nested counts multiply to little.
constexpr std::int64_t kSmallScale = 6;

// A variable with this few values is more often a category than an amount, and categories should
// mix.
constexpr Wide kCategories = 12;

class Filler {
 public:
  Filler(const ColumnJob& job, const Construction& made)
      : job_(job),
        format_(made.spec.format()),
        facts_(made.spec.facts(job.variable)),
        input_(made.input),
        narrower_(made.narrower),
        dice_(made.dice),
        axis_(format_.axis_of(job.variable)),
        column_(input_.columns[job.variable]) {
    column_.assign(input_.rows(axis_), facts_.range.clamp(0));
    for (const auto& make : job.plan.guards) guards_.push_back(make(made));
    for (const Total& total : job.plan.totals) {
      if (quotas_.empty() || total.aggregate->axis == quotas_[0].group_axis())
        quotas_.emplace_back(total);
    }
    if (dice_ != nullptr) spread_.emplace(made, job.variable, choose_shape(*dice_));
  }

  bool fill() {
    const bool unhindered = facts_.rules.empty() && quotas_.empty() && guards_.empty() &&
                            loads_.empty() && facts_.choices.empty();
    if (const Interval range = facts_.range & job_.pin; unhindered && !range.empty()) {
      for (Row row = 0; row < column_.size(); ++row)
        column_[row] = job_.wishes.empty() || !job_.wishes[row] ? draw(range, row)
                                                                : range.clamp(*job_.wishes[row]);
      return true;
    }
    const bool scatter = spread_ && job_.wishes.empty() && !job_.plan.in_order &&
                         (!quotas_.empty() || (!guards_.empty() && spread_->scattered()));
    if (quotas_.empty() && !scatter)
      return for_each_row(format_, input_, axis_,
                          [&](const Cursor& cursor) { return place(cursor); });
    const Id groups = quotas_.empty() ? 0 : quotas_[0].group_axis();
    return for_each_row(format_, input_, groups,
                        [&](const Cursor& group) { return fill_group(groups, group, scatter); });
  }

 private:
  ColumnShape choose_shape(Dice& dice) {
    Shape shape = job_.shape;
    const bool sizing = facts_.counts || (facts_.limits && (job_.largest || dice.chance(85)));
    if (sizing) {
      static constexpr std::array kCounts{Shape::Maximum, Shape::Maximum, Shape::Maximum,
                                          Shape::Random,  Shape::Random,  Shape::Random,
                                          Shape::Skewed,  Shape::Mixed};
      static constexpr std::array kLimits{Shape::Maximum, Shape::Random, Shape::Skewed,
                                          Shape::Skewed, Shape::Minimum};
      shape = job_.largest    ? Shape::Maximum
              : facts_.counts ? dice.pick(kCounts)
                              : dice.pick(kLimits);
      if (job_.deep && job_.plan.nests) shape = Shape::Minimum;
      // A limit beyond any count is an amount to a recipe.
      if (job_.prescribed == nullptr || facts_.counts || facts_.range.hi <= kFullScale)
        headroom_ = job_.scale;
    }
    if (sizing && job_.scale > kSmallScale) {
      const Wide rows = job_.prescribed != nullptr ? std::max(job_.scale, kFullScale)
                                                   : std::min(6 * job_.scale, kFullScale);
      const Wide budget = std::max<Wide>(1, rows / std::max<Row>(1, input_.rows(axis_)));
      for (const Expr& load : job_.plan.loads) loads_.push_back({&load, {-kInfinity, budget}});
    }
    even_ = dice.chance(60);
    if (job_.prescribed != nullptr && !(job_.deep && job_.plan.nests)) return *job_.prescribed;
    // The scale decides what counts as small, as near the maximum, and as a long run.
    const std::int64_t most =
        shape == Shape::Narrow ? 3 : 2 * std::min<std::int64_t>(job_.scale, 1000) + 4;
    const auto width = 1 + static_cast<std::int64_t>(dice.skewed(most));
    const Wide values = facts_.choices.empty() ? facts_.range.width() : std::ssize(facts_.choices);
    return {!sizing && values <= kCategories && dice.chance(45) ? Shape::Random : shape, width};
  }

  // Rows are visited in a random order, so that the first ones do not always take the whole quota.
  bool fill_group(Id groups, const Cursor& group, bool scatter) {
    const Rows rows = rows_under(format_, input_, axis_, groups, group[format_.depth(groups)]);
    for (Quota& quota : quotas_) quota.start(narrower_, job_.variable, group, rows);
    if (!quotas_.empty()) {
      for_each_row(format_, input_, axis_, groups, group, [&](const Cursor& cursor) {
        narrower_.bounds(job_.variable, cursor, job_.pin);
        for (Quota& quota : quotas_) quota.expect(narrower_, cursor[format_.depth(axis_)]);
        return true;
      });
    }
    std::vector<Row> order(rows.size());
    std::ranges::iota(order, rows.begin);
    if (scatter) dice_->shuffle(order);
    return std::all_of(order.begin(), order.end(),
                       [&](Row row) { return place(cursor_at(format_, input_, axis_, row)); });
  }

  // What the row may hold. A drawn value also follows advice, as much of it as can be followed.
  Interval allowed(const Cursor& cursor, Row row, bool drawn) {
    if (facts_.rules.empty() && quotas_.empty() && loads_.empty()) return facts_.range & job_.pin;
    const std::pair scope(cursor[format_.depth(facts_.varies)], drawn);
    if (quotas_.empty() && scope == cached_scope_) return cached_;
    cached_scope_ = scope;
    const std::size_t advisers = drawn ? quotas_.size() + (loads_.empty() ? 0 : 1) : 0;
    for (std::size_t heeded = advisers + 1; heeded-- > 0;) {
      demands_.clear();
      for (std::size_t i = 0; i < quotas_.size(); ++i)
        demands_.push_back(i < heeded ? quotas_[i].advice(row, even_) : quotas_[i].demand(row));
      if (heeded > quotas_.size()) demands_.append_range(loads_);
      cached_ = narrower_.bounds(job_.variable, cursor, job_.pin, demands_);
      if (!cached_.empty()) break;
      overloaded_ = !loads_.empty();
    }
    return cached_;
  }

  // The first value from `from` upwards that breaks no rule known so far.
  std::optional<std::int64_t> fit_upwards(const Cursor& cursor, Interval range, Wide from) {
    for (int tries = 0; tries < 256 && from <= range.hi; ++tries) {
      const Wide before = from;
      for (const auto& guard : guards_) from = guard->next_free(cursor, from);
      if (from > range.hi) break;
      const auto kept = nearest(cursor, range, from, 1);
      if (!kept || *kept == before) return kept;
      from = *kept;
    }
    return std::nullopt;
  }

  std::optional<std::int64_t> nearest(const Cursor& cursor, Interval range, Wide from, int step) {
    if (facts_.gaps || !demands_.empty())
      return narrower_.nearest(job_.variable, cursor, from, step, range, demands_);
    if (facts_.choices.empty()) return range.clamp(from);
    return *std::lower_bound(facts_.choices.begin(), facts_.choices.end(), from);
  }

  std::int64_t draw(Interval range, Row row) {
    check_interrupt();
    if (!spread_ || overloaded_) return range.clamp(0);
    if (job_.deep && job_.plan.nests && range.hi > 0) range.lo = std::max<Wide>(range.lo, 1);
    if (headroom_ > 0) range.hi = std::min(range.hi, std::max<Wide>(range.lo, 0) + headroom_);
    return spread_->draw(range, row);
  }

  bool place(const Cursor& cursor) {
    check_interrupt();
    const Row row = cursor[format_.depth(axis_)];
    const std::optional<std::int64_t> wish = job_.wishes.empty() ? std::nullopt : job_.wishes[row];
    Interval range = allowed(cursor, row, !wish && spread_);
    for (const auto& guard : guards_) range = range.empty() ? range : guard->hull(cursor, range);
    if (!facts_.choices.empty()) range = snap_to(facts_.choices, range);
    if (range.empty()) return false;
    std::int64_t wanted = wish ? range.clamp(*wish) : draw(range, row);
    std::optional<std::int64_t> value = fit_upwards(cursor, range, wanted);
    for (int redraws = 0;
         redraws < 3 && value != wanted && !wish && spread_ && spread_->scattered(); ++redraws) {
      wanted = draw(range, row);
      value = fit_upwards(cursor, range, wanted);
    }
    if (!value && guards_.empty()) value = nearest(cursor, range, wanted, -1);
    if (!value)
      value = fit_upwards(cursor, range,
                          std::max(range.lo, wanted - 2 * static_cast<Wide>(column_.size())));
    if (!value) value = fit_upwards(cursor, range, range.lo);
    if (!value) return false;

    column_[row] = *value;
    for (const auto& guard : guards_) guard->take(cursor);
    if (!quotas_.empty()) narrower_.bounds(job_.variable, cursor, Interval::point(*value));
    for (Quota& quota : quotas_) quota.record(narrower_, row);
    return true;
  }

  const ColumnJob& job_;
  const Format& format_;
  const VariableFacts& facts_;
  Input& input_;
  Narrower& narrower_;
  Dice* dice_;
  Id axis_;
  Column& column_;
  std::vector<std::unique_ptr<Guard>> guards_;
  std::vector<Quota> quotas_;
  std::vector<Demand> loads_;
  std::vector<Demand> demands_;
  std::optional<Spread> spread_;
  std::int64_t headroom_ = 0;  // For a count, how far above its least value to go.
  bool even_ = false;
  bool overloaded_ = false;  // Even the least value exceeds the budget of rows.
  std::optional<std::pair<Row, bool>> cached_scope_;
  Interval cached_;
};

}  // namespace

bool fill_column(const ColumnJob& job, const Construction& made) {
  return Filler(job, made).fill();
}

}  // namespace crosscheck
