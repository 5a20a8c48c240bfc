// The shape of a :tree: in level order, each node takes a free place below an earlier one.
#include "crosscheck/dice.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

// Each node before a row has two places below it, of which all nodes but the root take one.
Wide free_places(const Format& format, const Input& input, const Expr& rule, const Cursor& cursor) {
  const Row first = input.children(rule.over, cursor[format.depth(rule.axis)]).begin;
  Wide free = 0;
  for (Row row = first; row < cursor[format.depth(rule.over)]; ++row)
    free += 1 - input.columns[rule.args[0].variable][row];
  return free;
}

std::optional<Flaw> check_level_order(const Group& group) {
  Wide free = -1;
  for (Row row = group.rows.begin; row < group.rows.end; ++row) {
    free += 1 - group.input.columns[group.rule.args[0].variable][row];
    if (free < 0) return Flaw{{}, "a node comes after too many nulls to have a parent"};
  }
  return std::nullopt;
}

class Places : public Guard {
 public:
  Places(const Construction& made, const Expr& rule)
      : format_(made.spec.format()), input_(made.input), rule_(rule) {}

  Interval hull(const Cursor& cursor, Interval range) override {
    if (input_.children(rule_.over, cursor[format_.depth(rule_.axis)]).begin ==
        cursor[format_.depth(rule_.over)])
      free_ = 0;
    return range & Interval{0, free_};
  }
  void take(const Cursor& cursor) override {
    free_ += 1 - input_.columns[rule_.args[0].variable][cursor[format_.depth(rule_.over)]];
  }

 private:
  const Format& format_;
  const Input& input_;
  const Expr& rule_;
  Wide free_ = 0;
};

void plan_level_order(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  const Id nulls = rule.args[0].variable;
  VariablePlan& own = plan[nulls];
  own.in_order = true;
  own.guards.emplace_back(
      [&](const Construction& made) { return std::make_unique<Places>(made, rule); });
  own.prefix_tests.emplace_back([&, nulls](const Input& input, const Cursor& cursor) {
    return input.columns[nulls][cursor[spec.format().depth(rule.over)]] <=
           free_places(spec.format(), input, rule, cursor);
  });
  // Each place is left empty with one chance, from bushy trees to thin ones.
  own.propose = [&rule, nulls](const Construction& made) {
    const auto percent = static_cast<unsigned>(made.dice->below(70));
    made.wishes[nulls].assign(made.input.rows(rule.over), 0);
    for (auto& wish : made.wishes[nulls]) {
      for (std::int64_t count = 1; made.dice->chance(percent); ++count) wish = count;
    }
  };
}

}  // namespace

const Structure kLevelOrder{"tree", Arguments::Labels, check_level_order, plan_level_order};

}  // namespace crosscheck
