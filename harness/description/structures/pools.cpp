// distinct(all(a, b)) and k in a: rules on the values of several rows or variables, taken together.
#include "crosscheck/dice.hpp"
#include "harness/description/structures/structures.hpp"

#include <map>

namespace crosscheck {
namespace {

std::optional<Flaw> check_distinct(const Group& group) {
  const std::vector<Wide>& keys =
      group.evaluator.pool(group.rule.args, group.rule.axis, group.cursor);
  return std::ranges::adjacent_find(keys) == keys.end()
             ? std::nullopt
             : std::optional(Flaw{{}, "a value comes twice"});
}

void plan_distinct(const Spec& /*spec*/, const Expr& rule, VariablePlans& plan) {
  plan_distinct_count(
      rule.args, rule.axis, [](auto&&...) { return Interval::point(kInfinity); }, plan);
}

void imply_distinct(Implied& implied) {
  const std::vector<Expr>& members = implied.rule.args;
  Expr rows = constant(0);
  for (const Expr& member : members) {
    const Expr its = implied.format.rows(member.axis, implied.rule.axis);
    if (member.op != Op::Variable || !implied.is_uniform(its)) return;
    rows = implied.of(Arithmetic::Add, rows, its);
  }
  implied.require(Op::AtMost, rows, implied.width(members));
}

std::span<const Expr> pool_of(const Expr& rule) { return std::span(rule.args).subspan(1); }

std::optional<Flaw> check_member(const Group& group) {
  const std::vector<Wide>& keys =
      group.evaluator.pool(pool_of(group.rule), static_cast<Id>(group.rule.value), group.cursor);
  return std::ranges::binary_search(keys, group.evaluator.key(group.rule.args[0], group.cursor))
             ? std::nullopt
             : std::optional(Flaw{group.rows.begin, "is not among them"});
}

// Holds a variable to the values of others: numbers, or the lengths of strings.
class Among : public Guard {
 public:
  Among(const Construction& made, const Expr& rule)
      : evaluator_(made.spec.format(), made.input), axis_(static_cast<Id>(rule.value)) {
    for (const Expr& member : pool_of(rule))
      members_.push_back(member.op == Op::Word ? made.spec.format().read(member.variable) : member);
  }

  const std::vector<Wide>& values(const Cursor& cursor) {
    return evaluator_.pool(members_, axis_, cursor);
  }

  Interval hull(const Cursor& cursor, Interval range) override {
    const std::vector<Wide>& all = values(cursor);
    const auto end = std::ranges::upper_bound(all, range.hi);
    return end == all.begin() ? Interval::none()
                              : Interval{next_free(cursor, range.lo), *(end - 1)};
  }
  Wide next_free(const Cursor& cursor, Wide from) override {
    const std::vector<Wide>& all = values(cursor);
    const auto found = std::ranges::lower_bound(all, from);
    return found == all.end() ? kInfinity : *found;
  }

 private:
  Evaluator evaluator_;
  Id axis_;
  std::vector<Expr> members_;
};

// A string that is not in the pool becomes one of its length that is.
void copy_words(const Construction& made, const Expr& rule) {
  const Format& format = made.spec.format();
  const auto axis = static_cast<Id>(rule.value);
  const Id letters = rule.args[0].variable + 1;
  Evaluator evaluator(format, made.input);
  for_each_row(format, made.input, axis, [&](const Cursor& group) {
    std::map<std::size_t, std::vector<std::span<const std::int64_t>>> by_length;
    for (const Expr& member : pool_of(rule)) {
      for_each_row(format, made.input, member.axis, axis, group, [&](const Cursor& at) {
        const auto word = string_of(format, made.input, member, at);
        by_length[word.size()].push_back(word);
        return true;
      });
    }
    return for_each_row(format, made.input, rule.axis, axis, group, [&](const Cursor& at) {
      const Rows rows = made.input.children(format.axis_of(letters), at[format.depth(rule.axis)]);
      const auto& words = by_length[rows.size()];
      if (!words.empty() && find_flaw(evaluator, rule, at))
        std::ranges::copy(made.dice == nullptr ? words[0] : made.dice->pick(words),
                          made.input.columns[letters].begin() + rows.begin);
      return true;
    });
  });
}

void plan_member(const Spec& /*spec*/, const Expr& rule, VariablePlans& plan) {
  const Expr& subject = rule.args[0];
  if ((subject.op != Op::Variable && subject.op != Op::Word) ||
      std::ranges::any_of(pool_of(rule),
                          [&](const Expr& member) { return member.needs > subject.variable; }))
    return;
  VariablePlan& own = plan[subject.variable];
  own.guards.emplace_back(
      [&](const Construction& made) { return std::make_unique<Among>(made, rule); });
  if (subject.op == Op::Word)
    plan[subject.variable + 1].finishers.emplace_back(
        [&](const Construction& made) { copy_words(made, rule); });
  if (own.propose) return;
  // Each member is as likely as any other, however their values are spread.
  own.propose = [&](const Construction& made) {
    Among among(made, rule);
    if (made.dice->chance(30)) return;
    for_each_row(made.spec.format(), made.input, subject.axis, [&](const Cursor& cursor) {
      const std::vector<Wide>& values = among.values(cursor);
      made.wishes[subject.variable].emplace_back(
          values.empty() ? 0 : kInt64.clamp(made.dice->pick(values)));
      return true;
    });
  };
}

// It lies between the least and the greatest of a list, which is not empty.
void imply_member(Implied& implied) {
  const Format& format = implied.format;
  const Expr& rule = implied.rule;
  const auto plain = [&](const Expr& value) {
    return value.op == Op::Word ? format.read(value.variable) : value;
  };
  if (rule.args.size() > 2) return;
  const auto axis = static_cast<Id>(rule.value);
  const Expr rows = format.rows(rule.args[1].axis, axis);
  if (format.encloses(rows.axis, axis)) {
    implied.require(Op::AtMost, constant(1), rows);
    implied.found.back().axis = rule.axis;
  }
  const Expr bounds{.op = Op::Span,
                    .axis = axis,
                    .over = rule.args[1].axis,
                    .needs = kNone,
                    .args = {plain(rule.args[1])}};
  implied.require(Op::Equal, plain(rule.args[0]), bounds);
}

}  // namespace

const Structure kAllDistinct{"distinct", Arguments::Pool, check_distinct, plan_distinct,
                             imply_distinct};
const Structure kMember{"in", Arguments::Member, check_member, plan_member, imply_member};

}  // namespace crosscheck
