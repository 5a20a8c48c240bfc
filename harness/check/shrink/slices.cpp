// Passes that remove indices: a row, a column, a query, a test, or a vertex with its label.
#include <map>
#include <set>

#include "harness/check/shrink/passes.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/input/edit.hpp"
#include "harness/description/structures/graphs.hpp"

namespace crosscheck {
namespace {

constexpr int kMisses = 8;
constexpr Wide kMostLabels = 64;  // A larger limit that counts nothing is left to the value passes.

// What happens to values that name an index, as u does in 1 <= u <= n.
enum class Labels { Shift, Keep, Purge };

// Variables joined to `variable` by rules of one kind, such as l and r in l <= r <= n.
std::vector<Id> linked_below(const Spec& spec, Id variable, Op op) {
  std::vector<Id> found{variable};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Rule& rule : spec.relations()) {
      if (rule.condition.op != op) continue;
      Id low = shifted_variable(rule.condition.args[0]);
      Id high = shifted_variable(rule.condition.args[1]);
      if (op == Op::Equal && low == found[next]) std::swap(low, high);
      if (high != found[next] || low == kNone || std::count(found.begin(), found.end(), low) > 0)
        continue;
      const Id axis = spec.format().axis_of(low);
      const Id home = spec.format().axis_of(variable);
      if (op == Op::Equal ? axis == home
                          : spec.format().encloses(home, axis) && !spec.facts(low).counts)
        found.push_back(low);
    }
  }
  return found;
}

// A draft with rows marked for removal, all under one row of a size variable.
class Cut {
 public:
  Cut(Shrinker& shrinker, Id variable, Row group)
      : draft(shrinker.best()),
        spec_(shrinker.spec()),
        format_(spec_.format()),
        before_(shrinker.best()),
        variable_(variable),
        group_(group) {}

  Rows rows_of(Id axis) const {
    return rows_under(format_, before_, axis, format_.axis_of(variable_), group_);
  }

  void mark(Id axis, Row row) {
    for (; format_.axes[axis].branch; axis = format_.axes[axis].parent)
      row = before_.parent(axis, row);
    marks_[axis].resize(before_.rows(axis));
    marks_[axis][row] = true;
  }

  // Lowers the variable and those equal to it. visit(axis, rows, lost) gets each list that
  // shortens.
  void lower(Wide by, const std::function<void(Id, Rows, Wide)>& visit) {
    const std::vector<Id> tied = linked_below(spec_, variable_, Op::Equal);
    for (const Id id : tied)
      draft.columns[id][group_] = kInt64.clamp(draft.columns[id][group_] - by);
    const Id home = format_.axis_of(variable_);
    Evaluator evaluator(format_, draft);
    for (Id axis = 1; axis < format_.axes.size(); ++axis) {
      const Axis& shape = format_.axes[axis];
      if (!format_.encloses(home, shape.parent) ||
          std::none_of(tied.begin(), tied.end(), [&](Id id) { return mentions(shape.count, id); }))
        continue;
      for_each_row(
          format_, before_, shape.parent, home, cursor_at(format_, before_, home, group_),
          [&](const Cursor& cursor) {
            const Rows rows = before_.children(axis, cursor[format_.depth(shape.parent)]);
            visit(axis, rows,
                  std::clamp<Wide>(rows.size() - evaluator.value(shape.count, cursor).value_or(0),
                                   0, rows.size()));
            return true;
          });
    }
  }

  // `rename` takes an index from 0, and gives its new index, or nothing to remove the row.
  void relabel(const std::function<std::optional<Wide>(Wide)>& rename) {
    for (const Id label : linked_below(spec_, variable_, Op::AtMost)) {
      const Id axis = format_.axis_of(label);
      const Wide first = spec_.facts(label).range.lo;
      for (Row row = rows_of(axis).begin, end = rows_of(axis).end; label != variable_ && row < end;
           ++row) {
        const std::optional<Wide> index = rename(before_.columns[label][row] - first);
        if (index) draft.columns[label][row] = kInt64.clamp(first + *index);
        if (!index && axis != format_.axis_of(variable_)) mark(axis, row);
      }
    }
  }

  Input finish() {
    // Deeper axes have higher numbers, and go first so that the marks on outer ones stay right.
    for (auto entry = marks_.rbegin(); entry != marks_.rend(); ++entry) {
      if (entry->first == 0) continue;
      std::vector<Row> rows = all_rows(draft, entry->first);
      std::erase_if(rows, [&](Row row) { return entry->second[row]; });
      select_rows(format_, draft, entry->first, rows);
    }
    for (const auto& entry : marks_) recount(format_, draft, entry.first);
    for (const Rule& rule : spec_.rules()) {
      const Expr& condition = rule.condition;
      if (condition.op == Op::Structure && condition.structure->repair != nullptr &&
          draft.rows(condition.over) != before_.rows(condition.over))
        condition.structure->repair(format_, condition, draft);
    }
    return std::move(draft);
  }

  Input draft;

 private:
  const Spec& spec_;
  const Format& format_;
  const Input& before_;
  Id variable_;
  Row group_;
  std::map<Id, std::vector<bool>> marks_;
};

bool remove_slice(Shrinker& shrinker, Id variable, Row group, Wide first, Wide count,
                  Labels labels) {
  Cut cut(shrinker, variable, group);
  cut.lower(count, [&](Id axis, Rows rows, Wide lost) {
    const Wide start = std::min<Wide>(first * std::max<Wide>(1, lost / count), rows.size() - lost);
    for (Wide i = 0; i < lost; ++i) cut.mark(axis, rows.begin + static_cast<Row>(start + i));
  });
  if (labels != Labels::Keep) {
    cut.relabel([&](Wide index) -> std::optional<Wide> {
      if (index < first || index >= first + count) return index < first ? index : index - count;
      return labels == Labels::Purge ? std::nullopt : std::optional(first);
    });
  }
  return shrinker.consider(cut.finish());
}

// The variable that says how many vertices there are.
Id vertex_count(const Spec& spec, const Expr& graph) {
  for (Id variable = 0; variable < spec.format().variables.size(); ++variable) {
    if (spec.format().axis_of(variable) != graph.axis) continue;
    const std::vector<Id> labels = linked_below(spec, variable, Op::AtMost);
    if (std::count(labels.begin(), labels.end(), edge_from(graph)) > 0) return variable;
  }
  return kNone;
}

bool contract(Shrinker& shrinker, const Expr& graph, Id vertices, Row group, Row first, Row count) {
  const Input& best = shrinker.best();
  const Wide base = shrinker.spec().facts(edge_from(graph)).range.lo;
  const Wide labels = Wide{best.columns[vertices][group]} + 2;
  if (labels < 2 || labels > 4 * static_cast<Wide>(volume(best)) + 1000) return false;
  const auto index = [&](Id end, Row row) {
    return static_cast<std::size_t>(std::clamp<Wide>(best.columns[end][row] - base, 0, labels - 1));
  };
  Cut cut(shrinker, vertices, group);
  const Rows edges = cut.rows_of(graph.over);
  Components merged(static_cast<std::size_t>(labels));
  Wide lost = 0;
  for (Row row = edges.begin + first; row < edges.begin + first + count; ++row)
    lost += merged.join(index(edge_from(graph), row), index(edge_to(graph), row)) ? 1 : 0;
  std::vector<Row> renamed(static_cast<std::size_t>(labels));
  for (Row old = 0, next = 0; old < renamed.size(); ++old)
    renamed[old] = merged.find(old) == old ? next++ : renamed[merged.find(old)];

  cut.lower(lost, [&](Id axis, Rows rows, Wide /*lost*/) {
    for (Row i = 0; axis != graph.over && i < std::min<Wide>(rows.size(), labels); ++i) {
      if (merged.find(i) != i) cut.mark(axis, rows.begin + i);
    }
  });
  cut.relabel([&](Wide old) {
    return std::optional<Wide>(old < labels ? renamed[static_cast<std::size_t>(old)] : old);
  });
  std::set<std::pair<Row, Row>> seen;
  for (Row row = edges.begin; row < edges.end; ++row) {
    const Row u = renamed[index(edge_from(graph), row)];
    const Row v = renamed[index(edge_to(graph), row)];
    if (u == v || !seen.insert(std::minmax(u, v)).second) cut.mark(graph.over, row);
  }
  return shrinker.consider(cut.finish());
}

}  // namespace

void for_each_stretch(Shrinker& shrinker, const std::function<Wide()>& size,
                      const std::function<bool(Wide, Wide)>& remove) {
  for (Wide count = size(); count > 0; count = count == 1 ? 0 : std::min((count + 1) / 2, size())) {
    int misses = 0;
    for (Wide end = size();
         end > 0 && (shrinker.thorough || misses < kMisses || size() <= 4 * kMisses);
         end = std::min(end - count, size())) {
      misses = remove(std::max<Wide>(0, end - count), std::min(count, end)) ? 0 : misses + 1;
    }
  }
}

void trim_lists(Shrinker& shrinker) {
  const Spec& spec = shrinker.spec();
  for (const bool keeps_start : {true, false}) {
    for (Id variable = shrinker.format().variables.size(); variable-- > 0;) {
      const VariableFacts& facts = spec.facts(variable);
      const auto trims_to = [&](Wide kept) {
        const Column& column = shrinker.best().columns[variable];
        const auto group = static_cast<Row>(std::ranges::max_element(column) - column.begin());
        shrinker.start_pass();
        return remove_slice(shrinker, variable, group, keeps_start ? kept : 0, column[group] - kept,
                            Labels::Shift);
      };
      const auto size = [&]() -> Wide {
        const Column& column = shrinker.best().columns[variable];
        return column.empty() ? 0 : std::ranges::max(column);
      };
      Wide least = std::max<Wide>(facts.range.lo, 1);
      // Most lists can lose nearly all or nothing, which two runs tell.
      if (!(facts.counts || facts.limits) || !shrinker.is_large() || size() <= least ||
          trims_to(least) || !trims_to(size() - 1))
        continue;
      while (++least < size()) {
        const Wide kept = least + (size() - least) / 2;
        least = trims_to(kept) ? least - 1 : kept;
      }
    }
  }
}

void remove_slices(Shrinker& shrinker) {
  const Spec& spec = shrinker.spec();
  for (Id variable = 0; variable < shrinker.format().variables.size(); ++variable) {
    const VariableFacts& facts = spec.facts(variable);
    if (!facts.counts && !facts.limits) continue;
    const bool labelled = linked_below(spec, variable, Op::AtMost).size() > 1;
    for (Row group = 0; group < shrinker.best().columns[variable].size(); ++group) {
      const auto size = [&]() -> Wide {
        const Column& column = shrinker.best().columns[variable];
        return group >= column.size() || column[group] <= facts.range.lo ||
                       (!facts.counts && column[group] > kMostLabels)
                   ? 0
                   : column[group];
      };
      for_each_stretch(shrinker, size, [&](Wide first, Wide count) {
        if (size() - count < facts.range.lo) return false;
        const auto works = [&](Labels labels) {
          return remove_slice(shrinker, variable, group, first, count, labels);
        };
        return labelled ? works(Labels::Purge) || works(Labels::Shift) || works(Labels::Keep)
                        : works(Labels::Keep);
      });
    }
  }
}

void contract_edges(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for (const Rule& rule : shrinker.spec().rules()) {
    const Expr& graph = rule.condition;
    const Id vertices = is_graph(graph) ? vertex_count(shrinker.spec(), graph) : kNone;
    for (Row group = 0; vertices != kNone && group < shrinker.best().rows(graph.axis); ++group) {
      const auto size = [&]() -> Wide {
        return group < shrinker.best().rows(graph.axis)
                   ? rows_under(format, shrinker.best(), graph.over, graph.axis, group).size()
                   : 0;
      };
      for_each_stretch(shrinker, size, [&](Wide first, Wide count) {
        return contract(shrinker, graph, vertices, group, static_cast<Row>(first),
                        static_cast<Row>(count));
      });
    }
  }
}

}  // namespace crosscheck
