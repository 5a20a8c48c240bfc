#include "harness/description/constraints/spec.hpp"

#include <fmt/format.h>

#include <set>

#include "harness/description/constraints/implied.hpp"
#include "harness/description/constraints/narrow.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/constraints/structure.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr Wide kDefaultRepeats = 100;

// The literals of `s in {"push", "pop"}` or `s == "push"`, and through `variable` whose they are.
std::vector<std::string> listed_words(const Expr& condition, Id& variable) {
  std::vector<std::string> words;
  for (const Expr& option : condition.op == Op::Or ? condition.args : std::vector{condition}) {
    if (option.op != Op::Equal || option.args[0].op != Op::Order || option.args[1] != constant(0))
      return {};
    const std::vector<Expr>& sides = option.args[0].args;
    if (sides[0].op != Op::Word || sides[1].op != Op::Text ||
        (!words.empty() && sides[0].variable != variable))
      return {};
    variable = sides[0].variable;
    words.emplace_back(sides[1].values.begin(), sides[1].values.end());
  }
  return words;
}

// Keeps what both lists have. An empty `kept` stands for anything.
template <class Value>
void keep_common(std::vector<Value>& kept, const std::vector<Value>& allowed, const Rule& rule) {
  const std::set<Value> members(allowed.begin(), allowed.end());
  if (kept.empty()) kept.assign(members.begin(), members.end());
  std::erase_if(kept, [&](const Value& value) { return !members.contains(value); });
  if (kept.empty()) fail_contradiction(rule);
}

bool is_choice_rule(const Expr& condition) {
  return condition.op == Op::In && condition.args[0].op == Op::Variable;
}

// Whether the values that keep a comparison can fail to form one interval.
bool can_leave_gaps(const Expr& condition) {
  bool gaps = false;
  for_each_node(condition, [&](const Expr& node) {
    gaps |= node.op == Op::Unequal || node.op == Op::In || node.op == Op::Or ||
            node.is(Arithmetic::Modulo) || node.is(Arithmetic::Abs) || node.is(Arithmetic::Power) ||
            node.is(Arithmetic::Divide) || node.is(Arithmetic::Gcd) ||
            node.is(Arithmetic::IsPrime) ||
            (node.is(Arithmetic::Multiply) && condition.op == Op::Equal);
  });
  return gaps;
}

}  // namespace

Spec::Spec(std::shared_ptr<const Format> format, Rules stated)
    : format_(std::move(format)),
      stated_(std::move(stated)),
      rules_(stated_),
      facts_(format_->variables.size()),
      ambiguous_(can_misread(*format_)) {
  for (Rule& rule : rules_of_format(*format_)) rules_.push_back(std::move(rule));
  for (const Rule& rule : rules_) {
    if (rule.condition.op != Op::Structure) relations_.push_back(rule);
  }
  for (Rule& rule : bounds_of_structures(*format_, rules_)) relations_.push_back(std::move(rule));
  find_choices();
  add_default_counts();
  find_ranges();
  find_roles();
  const Input nothing(*format_);
  Narrower unfocused(*this, nothing);
  std::vector<bool> settled;  // The relations that hold for all values within the ranges.
  for (const Rule& rule : relations_)
    settled.push_back(unfocused.range(rule.condition) == Interval::point(1));
  for (Id variable = 0; variable < facts_.size(); ++variable) plan(variable, settled);
}

Spec Spec::with(const Rules& more) const {
  Rules all = stated_;
  all.append_range(more);
  return {format_, std::move(all)};
}

Spec Spec::widened_to(const Input& input) const {
  Rules kept;
  for (Id id = 0; id < facts_.size(); ++id) {
    Interval range = facts_[id].range;
    for (const std::int64_t value : input.columns[id]) range = range | Interval::point(value);
    kept.push_back(at_most(*format_, constant(range.lo), format_->read(id), format_->source));
    kept.push_back(at_most(*format_, format_->read(id), constant(range.hi), format_->source));
  }
  for (const Rule& rule : stated_) {
    Rule wider = rule;
    if (Column& members = wider.condition.values; is_choice_rule(rule.condition)) {
      std::set<std::int64_t> all(members.begin(), members.end());
      std::ranges::copy(input.columns[rule.condition.args[0].variable],
                        std::inserter(all, all.end()));
      members.assign(all.begin(), all.end());
    }
    if (!find_violation(*format_, {wider}, input)) kept.push_back(std::move(wider));
  }
  return {format_, std::move(kept)};
}

bool Spec::admits(const Input& input) const {
  if (find_violation(*format_, rules_, input)) return false;
  return !ambiguous_ || reads_back(*this, input);
}

// They bound what is generated, and refuse no file.
void Spec::add_default_counts() {
  if (!std::ranges::contains(format_->variables, VariableKind::Repeats, &Variable::kind)) return;
  const std::vector<Interval> ranges = Narrower::ranges_of(*this);
  for (Id id = 0; id < facts_.size(); ++id) {
    if (format_->variables[id].kind != VariableKind::Repeats || ranges[id].hi < kInfinity) continue;
    const bool stated = std::ranges::any_of(
        stated_, [&](const Rule& rule) { return mentions(rule.condition, id); });
    const Wide most = std::max(kDefaultRepeats, ranges[id].lo);
    relations_.push_back(at_most(*format_, format_->read(id), constant(most), format_->source));
    if (!stated)
      relations_.push_back(at_most(*format_, constant(1), format_->read(id), format_->source));
    untestable_.push_back(
        fmt::format("{0} above {1}, the default for a count that no constraint bounds",
                    format_->label(id), most));
  }
}

void Spec::find_choices() {
  for (const Rule& rule : relations_) {
    const Expr& condition = rule.condition;
    if (is_choice_rule(condition))
      keep_common(facts_[condition.args[0].variable].choices, condition.values, rule);
    Id string = kNone;
    const std::vector<std::string> words = listed_words(condition, string);
    if (words.empty()) continue;
    keep_common(facts_[string].words, words, rule);
    Column lengths;
    Column letters;
    for (const std::string& word : facts_[string].words) {
      lengths.push_back(static_cast<std::int64_t>(word.size()));
      for (const char c : word) letters.push_back(c & 0xff);
    }
    keep_common(facts_[string].choices, lengths, rule);
    if (!letters.empty()) keep_common(facts_[string + 1].choices, letters, rule);
  }
  // What must be in a list has no value that the list cannot have.
  for (const Rule& rule : rules_) {
    const Expr& condition = rule.condition;
    if (!is_membership(condition) || condition.args.size() != 2 || condition.args[0].op != Op::Word)
      continue;
    const Column& letters = facts_[condition.args[1].variable + 1].choices;
    if (!letters.empty())
      keep_common(facts_[condition.args[0].variable + 1].choices, letters, rule);
  }
  for (Id id = 0; id < facts_.size(); ++id) {
    if (!facts_[id].choices.empty())
      facts_[id].range = {facts_[id].choices.front(), facts_[id].choices.back()};
  }
}

void Spec::find_ranges() {
  const std::vector<Interval> ranges = Narrower::ranges_of(*this);
  for (Id id = 0; id < facts_.size(); ++id) {
    const Variable& variable = format_->variables[id];
    const bool character = variable.kind == VariableKind::Character;
    const std::string name = format_->label(id);
    const auto fail = [&](const std::string& message, const std::string& example) {
      fail_at(format_->source, variable.offset, message,
              fmt::format("add a constraint such as \"{}\"",
                          variable.big ? "0 <= " + variable.name + " <= 10^100" : example));
    };
    VariableFacts& facts = facts_[id];
    facts.range = ranges[id] & kInt64;
    const Interval visible{variable.whole_line ? ' ' : '!', facts.choices.empty() ? '~' : 255};
    if (character && !format_->verbatim && !ranges[id].within(visible)) {
      fail(ranges[id].lo == ' ' ? fmt::format("'{}' may hold a space, which only a :line can", name)
                                : fmt::format("'{}' has no alphabet", name),
           name + " in [a-z]");
    }
    if (ranges[id].lo <= -kInfinity || ranges[id].hi >= kInfinity) {
      const char* missing = ranges[id] == Interval{}      ? "bounds"
                            : ranges[id].lo <= -kInfinity ? "lower bound"
                                                          : "upper bound";
      fail(fmt::format("'{}' has no {}", name, missing), fmt::format("1 <= {} <= 100", name));
    }
    const auto too_wide = [&](const Rule& rule) {
      return rule.bounded == id && ((ranges[id].hi > kInt64.hi && rule.range.hi == ranges[id].hi) ||
                                    (ranges[id].lo < kInt64.lo && rule.range.lo == ranges[id].lo));
    };
    if (const auto rule = std::ranges::find_if(rules_, too_wide);
        rule != rules_.end() || facts.range.empty()) {
      fail_at(rule != rules_.end() ? rule->source : format_->source,
              rule != rules_.end() ? 0 : variable.offset,
              fmt::format("'{}' can pass 64 bits{}", name,
                          variable.decimals > 0 ? ", counting its decimals" : ""),
              fmt::format("keep it within {} and {}, or read it as a {}",
                          show_number(INT64_MIN, variable.decimals),
                          show_number(INT64_MAX, variable.decimals),
                          variable.decimals > 0 ? ":string" : ":bigint"));
    }
    if (facts.range != ranges[id]) untestable_.push_back(name + " beyond 64 bits");
    const auto forbids_outer_spaces = [&](const Rule& rule) {
      const Structure* structure = rule.condition.structure;
      return structure != nullptr && structure->forbids_outer_spaces != nullptr &&
             mentions(rule.condition, id) && structure->forbids_outer_spaces(rule.condition);
    };
    if (character && variable.whole_line && !format_->verbatim && facts.range.has(' ') &&
        std::ranges::none_of(stated_, forbids_outer_spaces))
      untestable_.push_back(name + " ending with a space, and a search starts none with one");
    const auto allows_empty = [&](const Rule& rule) {
      return rule.bounded == id && rule.range.lo == 0;
    };
    const auto forbids_empty = [&](const Rule& rule) {
      return rule.bounded == id && rule.range.lo > 0;
    };
    if (variable.kind == VariableKind::Length && !variable.whole_line &&
        std::ranges::none_of(stated_, forbids_empty) &&
        (std::ranges::any_of(stated_, allows_empty) || std::ranges::contains(facts.words, "")))
      untestable_.push_back(
          fmt::format("{} = 0, since a word cannot be empty (a :line can)", name));
    std::erase_if(facts.choices, [&](std::int64_t value) { return !facts.range.has(value); });
  }
}

void Spec::find_roles() {
  for (const Axis& axis : format_->axes) {
    for_each_node(axis.count, [&](const Expr& node) {
      if (node.op == Op::Variable && !axis.branch) facts_[node.variable].counts = true;
    });
  }
  for (const Rule& rule : relations_) {
    const Expr& condition = rule.condition;
    if (condition.op != Op::AtMost && condition.op != Op::Equal) continue;
    const Id lower = shifted_variable(condition.args[0]);
    const Id upper = shifted_variable(condition.args[1]);
    if (condition.op == Op::Equal && lower != kNone && upper != kNone &&
        (facts_[lower].counts || facts_[upper].counts)) {
      facts_[lower].counts = facts_[upper].counts = true;
    }
    for_each_node(condition.args[1], [&](const Expr& node) {
      if (node.op == Op::Variable && lower != kNone && node.axis != condition.axis &&
          format_->encloses(node.axis, condition.axis)) {
        facts_[node.variable].limits = true;
      }
    });
  }
}

// Gathers the relations that reach the variable through variables that have no value yet.
void Spec::plan(Id variable, const std::vector<bool>& settled) {
  VariableFacts& facts = facts_[variable];
  const Id axis = format_->axis_of(variable);

  std::vector<bool> taken(relations_.size());
  facts.involved = {variable};
  for (std::size_t next = 0; next < facts.involved.size(); ++next) {
    for (Id id = 0; id < relations_.size(); ++id) {
      const Expr& condition = relations_[id].condition;
      if (settled[id]) continue;
      // A rule that no row can keep makes the count of those rows zero.
      const bool empties =
          facts.range.lo <= 0 && mentions(format_->axes[condition.axis].count, variable);
      if (taken[id] || relations_[id].bounded != kNone || is_choice_rule(condition) ||
          !(empties || can_narrow(condition, facts.involved[next])))
        continue;
      taken[id] = true;
      const bool reads_rows = std::ranges::contains(condition.args, condition.axis, &Expr::axis);
      if (reads_rows && condition.needs == variable + 1 && condition.axis != axis &&
          format_->encloses(axis, condition.axis)) {
        facts.row_rules.push_back(id);
        facts.varies = axis;
      }
      facts.rules.push_back(id);
      facts.gaps |= can_leave_gaps(condition) && mentions(condition, variable);
      for_each_node(condition, [&](const Expr& node) {
        facts.ordered |= node.op == Op::At && node.variable == variable;
        if (facts.ordered) facts.varies = axis;
        const bool known = node.needs <= variable && format_->encloses(node.axis, axis);
        if (known && format_->depth(node.axis) > format_->depth(facts.varies))
          facts.varies = node.axis;
        if (!known && node.variable != kNone &&
            !std::ranges::contains(facts.involved, node.variable)) {
          facts.involved.push_back(node.variable);
        }
      });
    }
  }
  std::sort(facts.rules.begin(), facts.rules.end());
}

}  // namespace crosscheck
