// distinct(x, ...): no two tuples are equal.
#include "harness/core/support/hash.hpp"
#include "harness/description/constraints/interval_ops.hpp"
#include "harness/description/structures/repeats.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_distinct_rows(const Group& group) {
  const auto hash_of = [&](const Cursor& cursor) {
    std::uint64_t hash = 0;
    for (const Expr& arg : group.rule.args) {
      hash = is_string(arg.op)
                 ? hash_values(string_of(group.format, group.input, arg, cursor), hash)
                 : hash_value(static_cast<std::int64_t>(group.number(arg, cursor)), hash);
    }
    return hash;
  };
  Repeats repeats(group.rows.size(), [&](const auto& visit) {
    group.first_where("", [&](const Cursor& cursor, Row) {
      visit(hash_of(cursor));
      return false;
    });
  });
  return group.first_where("repeats an earlier one", [&](const Cursor& cursor, Row row) {
    return repeats.seen_before(hash_of(cursor), row, [&](Row other) {
      return group.compare(cursor, cursor_at(group.format, group.input, group.rule.over, other)) ==
             0;
    });
  });
}

// There must be as many possible tuples as rows.
void imply_distinct_rows(Implied& implied) {
  std::optional<Expr> room;
  for (const Expr& arg : implied.rule.args) {
    if (arg.op != Op::Variable) return;
    room =
        room ? implied.of(Arithmetic::Multiply, *room, implied.width({arg})) : implied.width({arg});
  }
  if (implied.is_uniform(implied.rows)) implied.require(Op::AtMost, implied.rows, *room);
}

// Keeps tuples distinct while their columns are filled one after another. For distinct(r, c), a
// value of r is full once it has been used as often as there are values of c.
class FreeTuples : public Guard {
 public:
  FreeTuples(const Construction& made, const Expr& rule, Id variable)
      : spec_(made.spec),
        input_(made.input),
        narrower_(made.narrower),
        rule_(rule),
        variable_(variable),
        slots_(std::bit_ceil(2 * std::size_t{input_.rows(rule.over)} + 1)) {
    for (const Expr& arg : rule.args) {
      const Id varies = spec_.facts(arg.variable).varies;
      if (arg.variable > variable && spec_.format().depth(varies) > spec_.format().depth(varies_))
        varies_ = varies;
    }
  }

  Wide next_free(const Cursor& cursor, Wide from) override {
    const std::uint64_t before = prefix(cursor);
    Wide free = from;
    while (const Row skip = slot(before, free).skip) free += skip;
    // Shortening the way for next time keeps a column of equal wishes linear.
    while (from < free) {
      Slot& full = slot(before, from);
      from += std::exchange(full.skip, static_cast<Row>(free - from));
    }
    return free;
  }

  void take(const Cursor& cursor) override {
    Slot& used =
        slot(prefix(cursor), input_.columns[variable_][cursor[spec_.format().depth(rule_.over)]]);
    if (++used.uses >= capacity(cursor) && used.skip == 0) used.skip = 1;
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Row uses = 0;
    Row skip = 0;  // If it is full, the values up to this far above it are too.
  };

  std::uint64_t prefix(const Cursor& cursor) const {
    const Format& format = spec_.format();
    std::uint64_t hash = cursor[format.depth(rule_.axis)];
    for (const Expr& arg : rule_.args) {
      if (arg.variable < variable_)
        hash = hash_value(input_.columns[arg.variable][cursor[format.depth(arg.axis)]], hash);
    }
    return hash;
  }

  Slot& slot(std::uint64_t prefix, Wide value) {
    const std::uint64_t key = hash_value(static_cast<std::int64_t>(value), prefix);
    for (std::size_t at = key;; ++at) {
      Slot& found = slots_[at & (slots_.size() - 1)];
      if (found.uses == 0) found.key = key;
      if (found.key == key) return found;
    }
  }

  Wide capacity(const Cursor& cursor) {
    const Row scope = cursor[spec_.format().depth(varies_)];
    if (capacity_ && capacity_->first == scope) return capacity_->second;
    Wide room = 1;
    for (const Expr& arg : rule_.args) {
      if (arg.variable <= variable_) continue;
      const VariableFacts& facts = spec_.facts(arg.variable);
      const Interval range = narrower_.foresee(arg.variable, variable_ + 1, rule_.over, cursor);
      const Wide values =
          facts.choices.empty() ? range.width() : members_within(facts.choices, range);
      room = times(room, values - (facts.gaps && values > 2 ? 1 : 0));
    }
    capacity_ = {scope, room};
    return room;
  }

  const Spec& spec_;
  const Input& input_;
  Narrower& narrower_;
  const Expr& rule_;
  Id variable_;
  std::vector<Slot> slots_;
  Id varies_ = 0;  // The capacity is the same throughout one row of this axis.
  std::optional<std::pair<Row, Wide>> capacity_;
};

bool is_new_tuple(const Format& format, const Expr& rule, const Input& input,
                  const Cursor& cursor) {
  const Row row = cursor[format.depth(rule.over)];
  const Rows rows =
      rows_under(format, input, rule.over, rule.axis, cursor[format.depth(rule.axis)]);
  for (Row other = rows.begin; other < row; ++other) {
    const auto same = [&](const Expr& arg) {
      return arg.axis == rule.over &&
             input.columns[arg.variable][other] == input.columns[arg.variable][row];
    };
    if (std::ranges::all_of(rule.args, same)) return false;
  }
  return true;
}

// Tuples of anything but plain variables, as in distinct(a + b), are left to trying again.
void plan_distinct_rows(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  if (rule.args.size() == 1 && rule.args[0].op == Op::Word)
    plan[rule.needs - 1].distinct_words = true;
  if (std::ranges::any_of(rule.args, [](const Expr& arg) { return arg.op != Op::Variable; }))
    return;
  for (const Expr& arg : rule.args) {
    if (arg.axis != rule.over) continue;
    plan[arg.variable].guards.emplace_back([&](const Construction& made) {
      return std::make_unique<FreeTuples>(made, rule, arg.variable);
    });
    if (rule.needs != arg.variable + 1) continue;
    plan[arg.variable].prefix_tests.emplace_back([&](const Input& input, const Cursor& cursor) {
      return is_new_tuple(spec.format(), rule, input, cursor);
    });
  }
}

}  // namespace

const Structure kDistinct{"distinct", Arguments::Tuple, check_distinct_rows, plan_distinct_rows,
                          imply_distinct_rows};

}  // namespace crosscheck
