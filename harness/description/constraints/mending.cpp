// Keeps a rule by changing values once they are all there.
#include "crosscheck/dice.hpp"
#include "harness/description/constraints/plan.hpp"

namespace crosscheck {
namespace {

constexpr int kMendingRounds = 40;
constexpr int kTries = 64;
constexpr Wide kFewRows = 40;

class Mender {
 public:
  Mender(const Construction& made, const Rule& rule)
      : made_(made),
        format_(made.spec.format()),
        input_(made.input),
        rule_(rule),
        evaluator_(format_, input_),
        own_dice_(rc::Random(hash_input(input_))),
        dice_(made.dice != nullptr ? *made.dice : own_dice_) {}

  // The subscripts move to a place that will do. Failing that, the place that they name changes.
  bool mend_look_up(const Expr& at, const Cursor& cursor) {
    if (holds(cursor)) return true;
    std::vector<Cell> movers;
    for (const Expr& subscript : at.args) {
      const Id variable = shifted_variable(subscript);
      if (variable != kNone && !made_.spec.facts(variable).counts &&
          format_.axis_of(variable) == rule_.condition.axis)
        movers.push_back({variable, cursor[format_.depth(rule_.condition.axis)]});
    }
    if (!movers.empty() && (move(at, movers, cursor) || move_to(movers, last_good_, cursor)))
      return true;
    const std::optional<Row> row = evaluator_.place(at, cursor);
    return row && solve(
                      {at.variable, *row}, [&] { return holds(cursor); }, rule_.condition, cursor);
  }

  bool mend_pairs(const Expr& pairs, const Cursor& cursor) {
    for (int round = 0; round < kMendingRounds; ++round) {
      evaluator_.forget();
      if (holds(cursor)) return true;
      made_.narrower.forget();
      const Interval allowed = made_.narrower.allowance(rule_, pairs, pairs.needs - 1, cursor);
      if (allowed.empty()) return false;
      Wide found = 0;
      evaluator_.for_each_pair(pairs, cursor, [&](Wide i, Wide j) {
        if (++found > allowed.hi) break_up(pairs, i, j, cursor);
        return true;
      });
      for (; found < allowed.lo; ++found) {
        if (!plant(pairs, cursor)) return false;
      }
    }
    return false;
  }

 private:
  struct Cell {
    Id variable;
    Row row;
  };

  std::int64_t& value_of(Cell cell) { return input_.columns[cell.variable][cell.row]; }
  bool holds(const Cursor& cursor) { return evaluator_.holds(rule_.condition, cursor); }

  // Whether the cell keeps the other rules of its own row, as far as they can be told yet.
  bool fits(Cell cell) {
    const VariableFacts& facts = made_.spec.facts(cell.variable);
    if (facts.counts || !facts.range.has(value_of(cell))) return false;
    const Id axis = format_.axis_of(cell.variable);
    return std::ranges::all_of(made_.spec.rules(), [&](const Rule& other) {
      const Expr& condition = other.condition;
      return &other == &rule_ || other.bounded != kNone || condition.axis != axis ||
             condition.needs > rule_.condition.needs || !mentions(condition, cell.variable) ||
             has_op(condition, Op::Pairs) ||
             evaluator_.holds(condition, cursor_at(format_, input_, axis, cell.row));
    });
  }

  bool set_if(Cell cell, Wide value, const auto& works) {
    const std::int64_t old = std::exchange(value_of(cell), kInt64.clamp(value));
    if (fits(cell) && works()) return true;
    value_of(cell) = old;
    return false;
  }

  Wide any_value(Id variable) {
    const VariableFacts& facts = made_.spec.facts(variable);
    return facts.choices.empty()
               ? dice_.between(kInt64.clamp(facts.range.lo), kInt64.clamp(facts.range.hi))
               : dice_.pick(facts.choices);
  }

  // Tries the values at which each comparison in `condition` turns, and then any.
  bool solve(Cell cell, const auto& works, const Expr& condition, const Cursor& cursor) {
    std::vector<Wide> roots;
    for_each_node(condition, [&](const Expr& node) {
      if (node.op != Op::Equal && node.op != Op::AtMost) return;
      const auto gap = [&] {
        return evaluator_.value(node.args[0], cursor).value_or(0) -
               evaluator_.value(node.args[1], cursor).value_or(0);
      };
      const std::int64_t old = value_of(cell);
      const Wide before = gap();
      value_of(cell) = old ^ 1;
      const Wide slope = (gap() - before) * ((old ^ 1) - old);
      value_of(cell) = old;
      if (slope != 0) roots.push_back(old - before / slope);
    });
    for (const Wide root : roots) {
      if (set_if(cell, root, works) || set_if(cell, root + 1, works) ||
          set_if(cell, root - 1, works))
        return true;
    }
    for (int tries = 0; tries < kTries && (roots.empty() || tries < 4); ++tries) {
      if (set_if(cell, any_value(cell.variable), works)) return true;
    }
    return false;
  }

  bool move_to(const std::vector<Cell>& movers, const Column& values, const Cursor& cursor) {
    if (values.size() != movers.size()) return false;
    Column old;
    for (std::size_t i = 0; i < movers.size(); ++i)
      old.push_back(std::exchange(value_of(movers[i]), values[i]));
    if (holds(cursor) && std::ranges::all_of(movers, [&](Cell cell) { return fits(cell); })) {
      last_good_ = Column(values);
      return true;
    }
    for (std::size_t i = 0; i < movers.size(); ++i) value_of(movers[i]) = old[i];
    return false;
  }

  // Goes through the places in turn from where it stands, as an odometer does. All the rows of a
  // rule share a few such rounds.
  bool move(const Expr& at, const std::vector<Cell>& movers, const Cursor& cursor) {
    Column values;
    std::vector<Interval> ranges;
    Wide places = 1;
    for (const Cell cell : movers) {
      values.push_back(value_of(cell));
      made_.narrower.forget();
      ranges.push_back(
          made_.narrower.foresee(cell.variable, movers[0].variable, rule_.condition.axis, cursor) &
          made_.spec.facts(cell.variable).range);
      places = times(places, ranges.back().width());
    }
    const Wide size = input_.columns[at.variable].size();
    for (Wide step = 0;
         step < std::min(places, size + kTries) && (step < 4 || ++steps_ < 4 * size + 1024);
         ++step) {
      for (std::size_t i = movers.size(); i-- > 0;) {
        const bool wraps = values[i] >= ranges[i].hi;
        values[i] = wraps ? kInt64.clamp(ranges[i].lo) : values[i] + 1;
        if (!wraps) break;
      }
      if (move_to(movers, values, cursor)) return true;
    }
    return false;
  }

  // What the pair's condition reads: the latest variable first, and its latest row.
  std::vector<Cell> cells_of(const Expr& pairs, const Cursor& cursor) {
    std::vector<Cell> cells;
    for_each_node(pairs.args[0], [&](const Expr& node) {
      if (node.op == Op::Variable && node.axis == pairs.axis &&
          !made_.spec.facts(node.variable).counts)
        cells.push_back({node.variable, cursor[format_.depth(node.axis)]});
      if (const auto row = node.op == Op::At ? evaluator_.place(node, cursor) : std::nullopt)
        cells.push_back({node.variable, *row});
    });
    std::ranges::sort(cells, std::greater(),
                      [](Cell cell) { return std::pair(cell.variable, cell.row); });
    return cells;
  }

  void break_up(const Expr& pairs, Wide i, Wide j, const Cursor& cursor) {
    evaluator_.indices = {i, j};
    std::vector<Cell> cells = cells_of(pairs, cursor);
    std::erase_if(cells, [&](Cell cell) { return format_.axis_of(cell.variable) == pairs.axis; });
    const auto is_broken = [&] { return evaluator_.value(pairs.args[0], cursor) == Wide{0}; };
    for (int tries = 0; tries < kTries && !cells.empty(); ++tries) {
      const Cell cell = tries == 0 ? cells[0] : dice_.pick(cells);
      const bool near = made_.dice == nullptr && tries < kTries / 2;
      if (set_if(cell,
                 near ? value_of(cell) + dice_.between(-2 - tries, 2 + tries)
                      : any_value(cell.variable),
                 is_broken))
        return;
    }
  }

  // Among a few rows of a draft it makes the least change, so that shrinking keeps its pair.
  bool plant(const Expr& pairs, const Cursor& cursor) {
    const Wide firsts = evaluator_.value(pairs.args[1], cursor).value_or(0);
    const Wide seconds = evaluator_.value(pairs.args[2], cursor).value_or(0);
    if (firsts < 1 || seconds < 1) return false;
    const bool careful = made_.dice == nullptr && firsts <= kFewRows && seconds <= kFewRows;
    std::optional<std::tuple<Wide, Cell, std::int64_t>> best;
    const auto is_kept = [&] { return evaluator_.value(pairs.args[0], cursor).value_or(0) != 0; };
    for (Wide turn = 0;
         turn < (careful ? firsts * seconds : Wide{4} * kTries) && (careful || !best); ++turn) {
      evaluator_.indices = careful ? std::array{1 + turn % firsts, 1 + turn / firsts}
                                   : std::array<Wide, 2>{dice_.between(1, kInt64.clamp(firsts)),
                                                         dice_.between(1, kInt64.clamp(seconds))};
      if (is_kept()) continue;
      for (const Cell cell : cells_of(pairs, cursor)) {
        const std::int64_t old = value_of(cell);
        if (!solve(cell, is_kept, pairs.args[0], cursor)) continue;
        const std::int64_t value = std::exchange(value_of(cell), old);
        if (!best || magnitude(Wide{value} - old) < std::get<0>(*best))
          best = {magnitude(Wide{value} - old), cell, value};
        break;
      }
    }
    if (best) value_of(std::get<1>(*best)) = std::get<2>(*best);
    return best.has_value();
  }

  const Construction& made_;
  const Format& format_;
  Input& input_;
  const Rule& rule_;
  Evaluator evaluator_;
  Dice own_dice_;
  Dice& dice_;
  Column last_good_;
  Wide steps_ = 0;
};

}  // namespace

void plan_mending(const Rule& rule, VariablePlans& plan) {
  const Expr& condition = rule.condition;
  const Expr* pairs = nullptr;
  const Expr* look_up = nullptr;
  for_each_node(condition, [&](const Expr& node) {
    if (node.op == Op::Pairs && node.axis == condition.axis) pairs = &node;
    if (node.op == Op::At && node.needs == condition.needs && node.needs > node.variable + 1 &&
        !has_op(node, Op::Index))
      look_up = &node;
  });
  if (pairs == nullptr && look_up == nullptr) return;
  plan[condition.needs - 1].finishers.emplace_back([&rule, pairs,
                                                    look_up](const Construction& made) {
    Mender mender(made, rule);
    for_each_row(made.spec.format(), made.input, rule.condition.axis, [&](const Cursor& cursor) {
      return pairs != nullptr ? mender.mend_pairs(*pairs, cursor)
                              : mender.mend_look_up(*look_up, cursor);
    });
  });
}

}  // namespace crosscheck
