// The parts of evaluating that read other rows than the cursor's.
#include "harness/core/support/hash.hpp"
#include "harness/description/constraints/structure.hpp"

namespace crosscheck {

std::optional<Row> Evaluator::place(const Expr& at, const Cursor& cursor) {
  Id outer = format_.variables[at.variable].cover;
  Row row = cursor[format_.depth(outer)];
  for (std::size_t level = 0; level < at.args.size(); ++level) {
    const auto axis = static_cast<Id>(at.values[level]);
    if (input_.starts[axis].empty()) return std::nullopt;
    const Rows rows = rows_under(format_, input_, axis, std::exchange(outer, axis), row);
    const Wide position = value(at.args[level], cursor).value_or(0);
    if (position < 1 || position > rows.size()) return std::nullopt;
    row = rows.begin + static_cast<Row>(position - 1);
  }
  return row;
}

Wide Evaluator::key(const Expr& expr, const Cursor& cursor) {
  return is_string(expr.op) ? hash_values(string_of(format_, input_, expr, cursor), 0)
                            : value(expr, cursor).value_or(0);
}

const std::vector<Wide>& Evaluator::pool(std::span<const Expr> members, Id axis,
                                         const Cursor& cursor) {
  const Row group = cursor[format_.depth(axis)];
  const auto [entry, is_new] = pools_.try_emplace(members.data());
  std::vector<Wide>& keys = entry->second.second;
  if (std::exchange(entry->second.first, group) == group && !is_new) return keys;
  keys.clear();
  for (const Expr& member : members) {
    for_each_row(format_, input_, member.axis, axis, cursor, [&](const Cursor& at) {
      keys.push_back(key(member, at));
      return true;
    });
  }
  std::ranges::sort(keys);
  return keys;
}

void Evaluator::for_each_pair(const Expr& pairs, const Cursor& cursor,
                              const std::function<bool(Wide, Wide)>& visit) {
  const auto of = [&](std::size_t arg, Wide i, Wide j) {
    indices = {i, j};
    return value(pairs.args[arg], cursor).value_or(0);
  };
  const bool keyed = pairs.args.size() > 3;
  std::vector<std::pair<Wide, Wide>> firsts;  // The key of each i.
  for (Wide i = 1, last = of(1, 0, 0); i <= last; ++i)
    firsts.emplace_back(keyed ? of(3, i, 0) : 0, i);
  std::ranges::sort(firsts);
  for (Wide j = 1, last = of(2, 0, 0); j <= last; ++j) {
    const Wide wanted = keyed ? of(4, 0, j) : 0;
    for (auto at = std::ranges::lower_bound(firsts, std::pair(wanted, Wide{0}));
         at != firsts.end() && at->first == wanted; ++at) {
      if (of(0, at->second, j) != 0 && !visit(at->second, j)) return;
    }
  }
}

}  // namespace crosscheck
