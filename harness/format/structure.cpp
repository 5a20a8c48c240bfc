#include "harness/format/structure.hpp"

#include <bit>

#include "harness/support/hash.hpp"

namespace crosscheck {
namespace {

using Found = std::optional<Flaw>;

// Finds equal rows in linear time. `same(a, b)` settles whether two rows with one hash are equal.
class Repeats {
 public:
  explicit Repeats(Row rows) : slots_(std::bit_ceil(2 * std::size_t{rows} + 1)) {}

  template <class Same>
  bool seen_before(std::uint64_t hash, Row row, Same same) {
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.row_after == 0) {
        slot = {tag, row + 1};
        return false;
      }
      if (slot.tag == tag && same(slot.row_after - 1)) return true;
    }
  }

 private:
  struct Slot {
    std::uint32_t tag;
    Row row_after;
  };
  std::vector<Slot> slots_;
};

std::span<const std::int64_t> string_of(const Format& format, const Input& input, const Expr& expr,
                                        const Cursor& cursor) {
  if (expr.op == Op::Text) return expr.values;
  return letters_at(format, input, expr.variable, cursor[format.depth(expr.axis)]);
}

class Checker {
 public:
  Checker(Evaluator& evaluator, const Expr& structure, const Cursor& group)
      : evaluator_(evaluator),
        format_(evaluator.format()),
        input_(evaluator.input()),
        expr_(structure),
        group_(group),
        rows_(rows_under(format_, input_, expr_.over, expr_.axis,
                         group[format_.depth(expr_.axis)])) {}

  Found distinct() {
    Repeats repeats(rows_.size());
    return first_where("repeats an earlier one", [&](const Cursor& cursor, Row row) {
      std::uint64_t hash = 0;
      for (const Expr& arg : expr_.args) {
        hash = is_string(arg) ? hash_values(string_of(format_, input_, arg, cursor), hash)
                              : hash_value(static_cast<std::int64_t>(number(arg, cursor)), hash);
      }
      return repeats.seen_before(hash, row, [&](Row other) {
        return compare(cursor, cursor_at(format_, input_, expr_.over, other)) == 0;
      });
    });
  }

  Found ordered() {
    Cursor previous{};
    return first_where("is out of order", [&](const Cursor& cursor, Row row) {
      const int order = row == rows_.begin ? -1 : compare(previous, cursor);
      previous = cursor;
      return order > 0 || (order == 0 && expr_.op == Op::Increasing);
    });
  }

  Found permutation() {
    const Interval allowed{expr_.value, expr_.value + rows_.size() - 1};
    const Found outside = first_where("is out of range", [&](const Cursor& cursor, Row) {
      return !allowed.has(number(expr_.args[0], cursor));
    });
    return outside ? outside : distinct();
  }

  Found spanning() {
    const Wide vertices = number(expr_.args[0], group_);
    if (vertices > Wide{rows_.size()} + 1)
      return Flaw{{}, "there are too few edges to connect the vertices"};
    const Interval labels{expr_.value, expr_.value + vertices - 1};
    Components components(static_cast<std::size_t>(labels.width()));
    Wide parts = vertices;
    for (Row row = rows_.begin; row < rows_.end; ++row) {
      const auto [u, v] = edge(row);
      if (!labels.has(u) || !labels.has(v)) return Flaw{row, "names a vertex that does not exist"};
      const bool joined = components.join(static_cast<std::size_t>(u - labels.lo),
                                          static_cast<std::size_t>(v - labels.lo));
      if (!joined && expr_.op == Op::Tree) return Flaw{row, "closes a cycle"};
      parts -= joined ? 1 : 0;
    }
    return parts > 1 ? Found(Flaw{{}, "the graph is not connected"}) : std::nullopt;
  }

  Found simple() const {
    Repeats repeats(rows_.size());
    const auto ends = [&](Row row) {
      const auto [u, v] = edge(row);
      return std::array{std::min(u, v), std::max(u, v)};
    };
    for (Row row = rows_.begin; row < rows_.end; ++row) {
      const auto pair = ends(row);
      if (pair[0] == pair[1]) return Flaw{row, "is a loop"};
      if (repeats.seen_before(hash_values(pair), row,
                              [&](Row other) { return ends(other) == pair; }))
        return Flaw{row, "repeats an earlier edge"};
    }
    return std::nullopt;
  }

  // Peels off vertices that no edge enters. Edges that are left lie on or behind a cycle.
  Found acyclic() const {
    std::vector<std::pair<std::int64_t, std::int64_t>> edges;
    Column targets;
    for (Row row = rows_.begin; row < rows_.end; ++row) {
      edges.push_back(edge(row));
      targets.push_back(edges.back().second);
    }
    std::sort(edges.begin(), edges.end());
    std::sort(targets.begin(), targets.end());
    std::vector<Row> peeled(targets.size());
    Column ready;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const bool first = i == 0 || edges[i - 1].first != edges[i].first;
      if (first && !std::binary_search(targets.begin(), targets.end(), edges[i].first))
        ready.push_back(edges[i].first);
    }
    std::size_t left = edges.size();
    while (!ready.empty()) {
      const std::int64_t vertex = ready.back();
      ready.pop_back();
      auto out =
          std::lower_bound(edges.begin(), edges.end(), std::pair(vertex, kInt64.clamp(-kInfinity)));
      for (; out != edges.end() && out->first == vertex; ++out, --left) {
        const auto [first, last] = std::equal_range(targets.begin(), targets.end(), out->second);
        if (++peeled[first - targets.begin()] == last - first) ready.push_back(out->second);
      }
    }
    return left > 0 ? Found(Flaw{{}, "the graph has a cycle"}) : std::nullopt;
  }

 private:
  static bool is_string(const Expr& expr) { return expr.op == Op::Word || expr.op == Op::Text; }
  Wide number(const Expr& expr, const Cursor& cursor) {
    return evaluator_.value(expr, cursor).value_or(0);
  }

  std::pair<std::int64_t, std::int64_t> edge(Row row) const {
    return {input_.columns[edge_from(expr_)][row], input_.columns[edge_to(expr_)][row]};
  }

  int compare(const Cursor& a, const Cursor& b) {
    for (const Expr& arg : expr_.args) {
      const Wide order = is_string(arg) ? compare_strings(format_, input_, arg, a, arg, b)
                                        : number(arg, a) - number(arg, b);
      if (order != 0) return order < 0 ? -1 : 1;
    }
    return 0;
  }

  template <class Bad>
  Found first_where(const char* reason, Bad bad) {
    Found flaw;
    for_each_row(format_, input_, expr_.over, expr_.axis, group_, [&](const Cursor& cursor) {
      const Row row = cursor[format_.depth(expr_.over)];
      if (bad(cursor, row)) flaw = Flaw{row, reason};
      return !flaw;
    });
    return flaw;
  }

  Evaluator& evaluator_;
  const Format& format_;
  const Input& input_;
  const Expr& expr_;
  const Cursor& group_;
  Rows rows_;
};

}  // namespace

std::optional<Flaw> find_flaw(Evaluator& evaluator, const Expr& structure, const Cursor& group) {
  Checker checker(evaluator, structure, group);
  switch (structure.op) {
    case Op::Distinct: return checker.distinct();
    case Op::Permutation: return checker.permutation();
    case Op::Tree:
    case Op::Connected: return checker.spanning();
    case Op::Simple: return checker.simple();
    case Op::Acyclic: return checker.acyclic();
    default: return checker.ordered();
  }
}

int compare_strings(const Format& format, const Input& input, const Expr& a, const Cursor& at_a,
                    const Expr& b, const Cursor& at_b) {
  const auto left = string_of(format, input, a, at_a);
  const auto right = string_of(format, input, b, at_b);
  const auto order =
      std::lexicographical_compare_three_way(left.begin(), left.end(), right.begin(), right.end());
  return std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0;
}

}  // namespace crosscheck
