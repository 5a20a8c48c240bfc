#include "harness/description/infer/promises.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/narrow.hpp"
#include "harness/description/infer/text_shapes.hpp"
#include "harness/description/input/print.hpp"
#include "harness/description/language/literals.hpp"
#include "harness/description/language/parse.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostMembers = 6;
constexpr std::size_t kLeastPoints = 3;  // That show a line.

std::vector<std::string> without_blanks(std::vector<std::string> texts) {
  std::erase(texts, "");
  return texts;
}

class Miner {
 public:
  Miner(const std::shared_ptr<const Format>& format, const std::vector<Input>& inputs)
      : shared_(format),
        format_(*format),
        inputs_(inputs),
        many_(inputs.size() >= kManyInputs),
        seen_(format->variables.size()) {
    for (const Input& input : inputs) {
      for (Id id = 0; id < seen_.size(); ++id) {
        seen_[id].rows += input.columns[id].size();
        seen_[id].values.insert(input.columns[id].begin(), input.columns[id].end());
      }
    }
  }

  std::vector<std::string> run(bool with_bounds) {
    for (Id id = 0; id < seen_.size(); ++id) add_bounds(id);
    bounds_.emplace(stated_spec(shared_, snippets_of(without_blanks(texts_), "")));
    for (Id id = 0; id < seen_.size(); ++id) {
      if (is_number(id) && is_number(id + 1) &&
          (longest(id) < 4 || !propose("convex({}, {})", name(id), name(id + 1))))
        add_graph(id, id + 1);
    }
    for (Id id = 0; id < seen_.size(); ++id) {
      if (!format_.is_named(id) || range(id).single()) continue;
      if (is_quantity(id) && add_line(id)) continue;
      if (many_) add_margins(id);
      if (is_quantity(id)) add_relations(id);
      if (is_number(id) || format_.variables[id].kind == VariableKind::Length) add_arithmetic(id);
      if (format_.variables[id].kind == VariableKind::Character) add_counts(id);
      add_orders(id);
      if (is_number(id)) add_places(id);
      if (is_number(id) && many_) add_guarantees(id);
    }
    for (Id id = 0; id < seen_.size(); ++id) {
      if (format_.variables[id].kind == VariableKind::Length) add_words(id);
    }
    if (!with_bounds) std::fill_n(texts_.begin(), seen_.size(), "");
    for (const auto& [id, text] : labelled_) texts_[id] = text;
    std::erase(texts_, "");
    return std::move(texts_);
  }

 private:
  struct Seen {
    std::set<std::int64_t> values;
    std::size_t rows = 0;
  };

  Interval range(Id id) const {
    const std::set<std::int64_t>& values = seen_[id].values;
    return values.empty() ? Interval::point(1) : Interval{*values.begin(), *values.rbegin()};
  }
  bool is_number(Id id) const {
    return id < seen_.size() && format_.variables[id].kind == VariableKind::Number;
  }
  bool is_quantity(Id id) const {
    return format_.variables[id].kind != VariableKind::Character && format_.is_named(id);
  }
  bool is_count(Id id) const {
    return std::ranges::any_of(format_.axes,
                               [&](const Axis& axis) { return mentions(axis.count, id); });
  }
  const std::string& name(Id id) const { return format_.variables[id].name; }
  std::string shown(Id id, Wide value) const {
    return show_value(format_.variables[id], kInt64.clamp(value));
  }

  // The most rows that one input has of it.
  Row longest(Id id) const {
    Row most = 0;
    const Id cover = format_.variables[id].cover;
    for (const Input& input : inputs_) {
      for (Row group = 0; group < input.rows(cover); ++group)
        most = std::max(most, rows_under(format_, input, format_.axis_of(id), cover, group).size());
    }
    return most;
  }

  // Nothing unless it means something here, and every input keeps it.
  std::optional<Rules> kept(const std::string& text) const {
    try {
      Rules rules = parse_rules(format_, {{text}}, rules_);
      if (std::ranges::none_of(inputs_, [&](const Input& input) {
            return find_violation(format_, rules, input).has_value();
          }))
        return rules;
    } catch (const UserError&) {
      return std::nullopt;
    }
    return std::nullopt;
  }

  // Returns whether it holds. It is left unsaid if the bounds say as much.
  bool propose(const std::string& text) {
    const std::optional<Rules> rules = kept(text);
    if (!rules) return false;
    const Input nothing(format_);
    if (bounds_ && std::ranges::all_of(*rules, [&](const Rule& rule) {
          return Narrower(*bounds_, nothing).range(rule.condition) == Interval::point(1);
        }))
      return true;
    rules_.append_range(*rules);
    texts_.push_back(text);
    return true;
  }

  template <class... Parts>
  bool propose(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    return propose(fmt::format(pattern, std::forward<Parts>(parts)...));
  }

  void add_bounds(Id id) {
    texts_.resize(id);
    if (format_.variables[id].kind == VariableKind::Character) {
      propose("{} in {}", name(id), seen_[id].values.empty() ? "[a]" : class_of(seen_[id].values));
    } else if (is_quantity(id) && range(id).single()) {
      propose("{} == {}", format_.label(id), shown(id, range(id).lo));
    } else if (is_quantity(id)) {
      propose("{} <= {} <= {}", shown(id, range(id).lo), format_.label(id),
              shown(id, range(id).hi));
    }
    texts_.resize(id + 1);
  }

  // The earlier single values that a variable can be compared with.
  std::vector<Id> in_view(Id id) const {
    std::vector<Id> earlier;
    for (Id other = 0; other < id; ++other) {
      if (is_quantity(other) && format_.encloses(format_.axis_of(other), format_.axis_of(id)) &&
          format_.variables[other].decimals == format_.variables[id].decimals)
        earlier.push_back(other);
    }
    return earlier;
  }

  // The ends of edges are labels, so any label may stand at either end.
  void add_graph(Id u, Id v) {
    const Wide first = std::min(range(u).lo, range(v).lo);
    if (format_.axis_of(u) != format_.axis_of(v) || is_count(u) || is_count(v) ||
        (first != 0 && first != 1) || longest(u) < 2)
      return;
    const std::string ends = name(u) + ", " + name(v);
    for (const Id n : in_view(u)) {
      const std::string labels =
          fmt::format("{} <= {} {} {}", shown(u, first), ends, first == 0 ? "<" : "<=", name(n));
      if (format_.axis_of(n) == format_.axis_of(u) || !is_number(n) || !kept(labels)) continue;
      if (!propose("tree({}, {})", name(n), ends)) {
        const bool simple = propose("simple({})", ends);
        if (!propose("connected({}, {})", name(n), ends) && !simple) {
          if (!propose("distinct({})", ends) || !kept(name(u) + " != " + name(v))) return;
        }
        if (many_ && !kept(name(u) + " < " + name(v)) && !kept(name(v) + " < " + name(u)))
          propose("acyclic({})", ends);
      }
      labelled_[u] = labels;
      texts_[v] = "";
      labels_.insert({u, v});
      return;
    }
  }

  // For each value of `other`, the range of the values that `id` had with it.
  std::map<Wide, Interval> spread_of(Id id, Id other) const {
    std::map<Wide, Interval> spread;
    for (const Input& input : inputs_) {
      for_each_row(format_, input, format_.axis_of(id), [&](const Cursor& cursor) {
        const auto value = [&](Id of) {
          return input.columns[of][cursor[format_.depth(format_.axis_of(of))]];
        };
        const Interval point = Interval::point(value(id));
        Interval& seen = spread.try_emplace(value(other), point).first->second;
        seen = seen | point;
        return true;
      });
    }
    return spread;
  }

  static std::string plus(Wide number) {
    return number == 0 ? "" : fmt::format(" {} {}", number < 0 ? '-' : '+', magnitude(number));
  }

  // Returns whether it is a multiple of an earlier value plus a constant, as a width may be.
  bool add_line(Id id) {
    for (const Id other : format_.variables[id].decimals == 0 ? in_view(id) : std::vector<Id>()) {
      const std::map<Wide, Interval> spread = spread_of(id, other);
      if (spread.size() < kLeastPoints) continue;
      const auto& [first, start] = *spread.begin();
      const Wide slope = (spread.rbegin()->second.lo - start.lo) / (spread.rbegin()->first - first);
      const Wide offset = start.lo - slope * first;
      if ((slope != 1 || offset != 0) && slope > 0 &&
          propose("{} == {}{}{}", format_.label(id), slope == 1 ? "" : fmt::format("{} * ", slope),
                  format_.label(other), plus(offset)))
        return true;
    }
    return false;
  }

  // A limit that moves with an earlier value, as in k <= n - 3, or the first n letters. It must
  // have been reached with several values of that.
  void add_margins(Id id) {
    for (const Id other : format_.variables[id].decimals == 0 ? in_view(id) : std::vector<Id>()) {
      std::map<Wide, std::size_t> margins;
      for (const auto& [value, seen] : spread_of(id, other)) ++margins[seen.hi - value];
      if (margins.empty() || margins.rbegin()->second < kLeastPoints) continue;
      const Wide margin = margins.rbegin()->first;
      const std::string limit = format_.label(other);
      if (is_quantity(id) && (margin > 0 || margin < -1))
        propose("{} <= {}{}", format_.label(id), limit, plus(margin));
      else if (!is_quantity(id) && margin > ' ' && margin < '~' &&
               std::isalnum(static_cast<int>(margin) + 1) != 0)
        propose(R"({}{} < "{}" + {})", name(id), format_.is_letters(id) ? "[i]" : "",
                static_cast<char>(margin + 1), limit);
    }
  }

  // Returns whether the first never exceeds the second.
  bool add_order(Id low, Id high) {
    const std::string a = format_.label(low);
    const std::string b = format_.label(high);
    const bool strict = range(low).lo == 0 || seen_[std::max(low, high)].rows >= 8;
    return (strict && propose("{} < {}", a, b)) || propose("{} <= {}", a, b);
  }

  void add_relations(Id id) {
    const std::string x = format_.label(id);
    const std::vector<Id> earlier = in_view(id);
    for (const Id other : earlier) {
      const std::string y = format_.label(other);
      const bool beside = format_.axis_of(other) == format_.axis_of(id);
      if (propose("{} == {}", x, y) || (is_count(id) && propose("{} == {} - 1", x, y))) return;
      if (!many_ && (labels_.contains(id) ? !beside || seen_[id].rows < 12
                                          : is_count(id) || !(beside || is_count(other))))
        continue;
      if ((!beside && labels_.contains(id)) || add_order(id, other) ||
          ((beside || many_) && add_order(other, id)))
        continue;
      if (beside && !labels_.contains(id) &&
          Wide{seen_[id].rows} >= 2 * (range(id) | range(other)).width())
        propose("{} != {}", y, x);
      if (many_ && beside && !propose("{} - 1 <= {}", y, x))
        propose("{0} <= {1} * ({1} - 1) / 2", x, y);
    }
    for (std::size_t i = 0; i + 1 < earlier.size() && many_; ++i) {
      const std::string a = format_.label(earlier[i]);
      const std::string b = format_.label(earlier[i + 1]);
      if (!kept(fmt::format("{} <= {}", x, a)) && !kept(fmt::format("{} <= {}", x, b)))
        propose("{} <= {} * {}", x, a, b);
      const std::string last = format_.label(earlier.back());
      if (format_.axis_of(earlier.back()) == format_.axis_of(id) &&
          !propose("{} + {} <= {}", last, x, a))
        propose("{} + {} <= {} + 1", last, x, a);
    }
    for (Id array = 0; array < id && many_ && is_number(id); ++array) {
      if (is_number(array) && format_.variables[array].cover == format_.axis_of(id) &&
          format_.axis_of(array) != format_.axis_of(id) &&
          !propose("{} == sum({})", x, name(array)))
        propose("{} <= sum({})", x, name(array));
    }
  }

  // Gaps among the values, and totals.
  void add_arithmetic(Id id) {
    const Seen& seen = seen_[id];
    if (format_.variables[id].decimals > 0) return;
    const Wide width = range(id).width();
    if (seen.values.size() <= kMostMembers && Wide{seen.values.size()} < width &&
        seen.rows >= 8 * seen.values.size() && !labels_.contains(id)) {
      propose("{} in {{{}}}", format_.label(id), fmt::join(seen.values, ", "));
    } else if (seen.values.size() >= 4 && seen.rows >= 12 &&
               (propose("{} % 2 == 0", format_.label(id)) ||
                propose("{} % 2 == 1", format_.label(id)))) {
      return;
    } else if (Wide{seen.rows} >= 3 * width) {
      propose("{} != 0", format_.label(id));
    }
    for (const Id other : in_view(id)) {
      if (longest(id) > 1 && !propose("sum({}) == {}", format_.label(id), format_.label(other)) &&
          many_ && range(id).lo >= 0)
        propose("sum({}) <= {}", format_.label(id), format_.label(other));
    }
  }

  void add_neighbours(Id id) {
    const std::string& x = name(id);
    const bool integers = format_.variables[id].decimals == 0;
    // A rule against one value in so many rows would have been broken by now, were it chance.
    const bool telling = many_ && Wide{seen_[id].rows} >= 10 * range(id).width();
    const bool lone = !is_number(id + 1) || format_.axis_of(id + 1) != format_.axis_of(id);
    if (!propose("{0}[i] > {0}[i + 1]", x) && !propose("{0}[i] >= {0}[i + 1]", x) && many_ &&
        !kept("sorted(" + x + ")") && longest(id) >= 5 &&
        propose("sum({0}[i] > {0}[i + 1]) <= 1", x))
      propose("sorted({0}) or {0}[len({0})] <= {0}[1]", x);
    if (telling && !kept("distinct(" + x + ")")) propose("{0}[i] != {0}[i + 1]", x);
    const bool may_be_parents =
        integers && range(id).hi > 2 && (many_ || (lone && !labels_.contains(id)));
    if (may_be_parents && !propose("{}[i] < i", x) && !propose("{}[i] <= i", x) && telling)
      propose("{}[i] != i", x);
    if (!lone && (many_ || seen_[id].rows >= 8) && !labels_.contains(id) &&
        !propose("{}[i] < {}[i + 1]", name(id + 1), x))
      propose("{}[i] <= {}[i + 1]", name(id + 1), x);
    if (many_ && integers && seen_[id].values.size() > 2 && !kept(x + " % 2 == 0"))
      propose("sum({}) % 2 == 0", x);
  }

  // That a value divides another, or is the sum of two in a list.
  void add_guarantees(Id id) {
    const std::string& x = name(id);
    for (Id other = 0; other < seen_.size() && format_.variables[id].decimals == 0; ++other) {
      if (other == id || !is_number(other) || range(other).single() ||
          format_.variables[other].decimals > 0)
        continue;
      const std::string& y = name(other);
      if (format_.encloses(format_.axis_of(id), format_.axis_of(other)) &&
          !kept(fmt::format("{} == {}", x, y)))
        propose("{} % {} == 0", y, x);
      if (is_count(id) || format_.dimensions(other).size() != 1 ||
          format_.variables[other].cover != format_.axis_of(id))
        continue;
      const std::string pairs = fmt::format("sum(i < j and {0}[i] + {0}[j] == {1})", y, x);
      if (!propose("{} == 1", pairs)) propose("{} >= 1", pairs);
    }
  }

  // Rules on positions, and on what other lists hold.
  void add_places(Id id) {
    const std::string& x = name(id);
    if (seen_[id].values.size() >= 4 && !is_count(id)) propose("prime({})", x);
    if (longest(id) >= 3 && !is_count(id) && format_.dimensions(id).size() == 1) add_neighbours(id);
    if (format_.dimensions(id).size() == 2 && longest(id) >= 9) {
      propose("{0}[i][j] == {0}[j][i]", x);
      propose("{0}[i][i] == 0", x);
    }
    for (Id list = 0; list < id && seen_[id].rows >= 8; ++list) {
      if (is_number(list) && !is_count(list) && !is_count(id) && longest(list) > 1 &&
          format_.axis_of(list) != format_.axis_of(id) && !labels_.contains(list) &&
          !kept("permutation(" + name(list) + ")") && propose("{} in {}", x, name(list)))
        return;
    }
  }

  // Walls all round a grid, or free corners.
  void add_border(Id id) {
    const std::vector<Id> axes = format_.dimensions(id);
    const Expr& height = format_.axes[axes[0]].count;
    const Expr& width = format_.axes[axes[1]].count;
    if (height.op != Op::Variable || width.op != Op::Variable) return;
    for (const std::int64_t code : seen_[id].values) {
      const auto holds = [&](std::string_view pattern) {
        return propose(fmt::format(fmt::runtime(pattern), name(id), name(height.variable),
                                   name(width.variable),
                                   text_literal(std::string(1, static_cast<char>(code)))));
      };
      if (holds("{0}[1][j] == {3} and {0}[{1}][j] == {3} and {0}[i][1] == {3} and {0}[i][{2}] == "
                "{3}"))
        return;
      if (many_) holds("{0}[1][1] == {3}");
      if (many_) holds("{0}[{1}][{2}] == {3}");
    }
  }

  // Such as the one start of a maze.
  void add_counts(Id id) {
    const std::set<std::int64_t>& codes = seen_[id].values;
    if (codes.contains('(') || codes.contains('[')) propose("balanced({})", name(id));
    if (seen_[id].rows >= 12 && codes.contains('0') && codes.size() > 2)
      propose(R"(matches({}, "0|-?[1-9][0-9]*"))", name(id));
    if (many_ && format_.is_letters(id) && seen_[id].rows >= 20 * codes.size())
      propose("{0}[i] != {0}[i + 1]", name(id));
    if (many_ && format_.is_letters(id)) propose("{0}[i] == {0}[len({0}) + 1 - i]", name(id));
    if (format_.dimensions(id).size() == 2 && !format_.is_letters(id) && longest(id) >= 9)
      add_border(id);
    if (longest(id) < 4 || codes.size() < 3) return;
    for (const std::int64_t code : seen_[id].values) {
      const std::string count = fmt::format("count({}, {})", name(id),
                                            text_literal(std::string(1, static_cast<char>(code))));
      if (!propose("{} == 1", count) && many_ && !propose("{} == 2", count) &&
          std::isalnum(static_cast<int>(code)) == 0)
        propose("{} <= 1", count);
    }
  }

  void add_orders(Id id) {
    const bool whole = format_.variables[id].kind == VariableKind::Length;
    const std::string x = whole ? "whole(" + name(id) + ")" : name(id);
    if ((is_count(id) && !whole) || longest(id) < 3 || (labels_.contains(id) && !many_) ||
        (format_.is_letters(id) && !many_))
      return;
    if (is_number(id) && (range(id).lo == 0 || range(id).lo == 1) && !labels_.contains(id) &&
        propose("permutation({})", x))
      return;
    if (propose("increasing({})", x) || propose("sorted({})", x) || propose("distinct({})", x))
      return;
    if (is_number(id) && is_number(id - 1) && format_.axis_of(id) == format_.axis_of(id - 1) &&
        !labels_.contains(id) && !kept("distinct(" + name(id - 1) + ")"))
      propose("distinct({}, {})", name(id - 1), x);
  }

  void add_words(Id id) {
    std::vector<std::string> texts;
    std::set<std::string> words;
    for (const Input& input : inputs_) {
      for (Row row = 0; row < input.columns[id].size(); ++row) {
        texts.push_back(string_at(format_, input, id, row));
        if (words.size() <= kMostMembers) words.insert(text_literal(texts.back()));
      }
    }
    if (words.empty() || range(id).hi < 2) return;
    if (words.size() <= kMostMembers && texts.size() >= 4 * words.size()) {
      if (propose("{} in {{{}}}", name(id), fmt::join(words, ", ")))
        texts_[id] = texts_[id + 1] = "";
    } else if (const std::string pattern = pattern_of(texts); !pattern.empty()) {
      propose(R"(matches({}, "{}"))", name(id), pattern);
    }
  }

  std::shared_ptr<const Format> shared_;
  const Format& format_;
  const std::vector<Input>& inputs_;
  bool many_;
  std::vector<Seen> seen_;
  std::set<Id> labels_;
  std::map<Id, std::string> labelled_;  // What takes the place of their bounds.
  Rules rules_;
  std::optional<Spec> bounds_;
  std::vector<std::string> texts_;  // They start with one for each variable's bounds.
};

}  // namespace

std::vector<std::string> promises_of(const std::shared_ptr<const Format>& format,
                                     const std::vector<Input>& inputs) {
  return Miner(format, inputs).run(true);
}

std::vector<std::string> relations_of(const std::shared_ptr<const Format>& format,
                                      const std::vector<Input>& inputs) {
  return Miner(format, inputs).run(false);
}

}  // namespace crosscheck
