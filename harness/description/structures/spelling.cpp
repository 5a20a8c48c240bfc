#include "harness/description/structures/spelling.hpp"

namespace crosscheck {
namespace {

class Lengths : public Guard {
 public:
  explicit Lengths(Speller& speller) : speller_(speller) {}

  Interval hull(const Cursor& /*cursor*/, Interval range) override {
    range.lo = speller_.next_length(range.lo);
    range.hi = first_where(range.lo, range.hi,
                           [&](Wide length) { return speller_.next_length(length) > range.hi; }) -
               1;
    return range;
  }
  Wide next_free(const Cursor& /*cursor*/, Wide from) override {
    return speller_.next_length(from);
  }

 private:
  Speller& speller_;
};

class Letters : public Guard {
 public:
  Letters(const Construction& made, const Expr& rule, Speller& speller, const Column& alphabet)
      : format_(made.spec.format()),
        input_(made.input),
        rule_(rule),
        speller_(speller),
        alphabet_(alphabet) {}

  Interval hull(const Cursor& cursor, Interval range) override {
    const Rows rows = input_.children(rule_.over, cursor[format_.depth(rule_.axis)]);
    const Row row = cursor[format_.depth(rule_.over)];
    if (row == rows.begin) speller_.restart();
    left_ = rows.end - row - 1;
    const auto last = std::find_if(alphabet_.rbegin(), alphabet_.rend(), [&](std::int64_t letter) {
      return letter <= range.hi && speller_.allows(letter, left_);
    });
    return last == alphabet_.rend() ? Interval::none()
                                    : Interval{next_free(cursor, range.lo), *last};
  }

  Wide next_free(const Cursor& /*cursor*/, Wide from) override {
    const auto found =
        std::find_if(std::ranges::lower_bound(alphabet_, from), alphabet_.end(),
                     [&](std::int64_t letter) { return speller_.allows(letter, left_); });
    return found == alphabet_.end() ? kInfinity : *found;
  }

  void take(const Cursor& cursor) override {
    speller_.take(input_.columns[rule_.args[0].variable][cursor[format_.depth(rule_.over)]]);
  }

 private:
  const Format& format_;
  const Input& input_;
  const Expr& rule_;
  Speller& speller_;
  const Column& alphabet_;
  Row left_ = 0;
};

}  // namespace

std::span<const std::int64_t> spelled_in(const Group& group) {
  return std::span(group.input.columns[group.rule.args[0].variable])
      .subspan(group.rows.begin, group.rows.size());
}

void plan_spelling(const Spec& spec, const Expr& rule, VariablePlans& plan, MakeSpeller make,
                   bool (*accepts)(const Expr&, std::span<const std::int64_t>)) {
  const Format& format = spec.format();
  const Id letters = rule.args[0].variable;
  const VariableFacts& facts = spec.facts(letters);
  Column alphabet = facts.choices;
  for (Wide code = facts.range.lo; facts.choices.empty() && code <= facts.range.hi; ++code)
    alphabet.push_back(kInt64.clamp(code));
  const std::shared_ptr<Speller> speller = make(rule, alphabet);

  VariablePlan& own = plan[letters];
  own.in_order = true;
  own.word_tests.emplace_back([&rule, accepts](auto word) { return accepts(rule, word); });
  own.guards.emplace_back([&rule, speller, alphabet](const Construction& made) {
    return std::make_unique<Letters>(made, rule, *speller, alphabet);
  });
  own.prefix_tests.emplace_back(
      [&format, &rule, speller, letters](const Input& input, const Cursor& cursor) {
        const Rows rows = input.children(rule.over, cursor[format.depth(rule.axis)]);
        const Row row = cursor[format.depth(rule.over)];
        speller->restart();
        for (Row before = rows.begin; before < row; ++before)
          speller->take(input.columns[letters][before]);
        return speller->allows(input.columns[letters][row], rows.end - row - 1);
      });
  const Expr& count = format.axes[rule.over].count;
  const auto guard = [&](const Expr& length) {
    if (length.op == Op::Variable)
      plan[length.variable].guards.emplace_back(
          [speller](const Construction&) { return std::make_unique<Lengths>(*speller); });
  };
  guard(count);
  // As n is in len(s) == n.
  for (const Rule& other : spec.relations()) {
    const std::vector<Expr>& sides = other.condition.args;
    if (other.condition.op == Op::Equal && std::ranges::count(sides, count) == 1)
      guard(sides[sides[0] == count ? 1 : 0]);
  }
}

}  // namespace crosscheck
