// bst(t): the values of a :tree rise from left to right.
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

// The rows from left to right. Node k has the places 2k and 2k + 1 below it, in level order.
std::vector<Row> in_order(const Column& nulls, Rows rows) {
  std::vector<Row> below(2 * std::size_t{rows.size()});  // The root, 0, is in no place.
  Wide place = -1;
  for (Row node = 1; node < rows.size(); ++node) {
    place += 1 + Wide{nulls[rows.begin + node]};
    if (place >= 0 && place < 2 * Wide{node}) below[static_cast<std::size_t>(place)] = node;
  }
  std::vector<Row> order;
  std::vector<Row> above;
  const auto descend = [&](Row node) {
    for (above.push_back(node); (node = below[2 * std::size_t{node}]) != 0;) above.push_back(node);
  };
  if (rows.size() > 0) descend(0);
  while (!above.empty()) {
    const Row node = above.back();
    above.pop_back();
    order.push_back(rows.begin + node);
    if (const Row right = below[2 * std::size_t{node} + 1]; right != 0) descend(right);
  }
  return order;
}

std::optional<Flaw> check_search_tree(const Group& group) {
  const Id variable = group.rule.args[0].variable;
  const Column& values = group.input.columns[variable];
  const std::vector<Row> order = in_order(group.input.columns[variable - 1], group.rows);
  const auto first =
      std::ranges::adjacent_find(order, [&](Row a, Row b) { return values[a] >= values[b]; });
  return first == order.end() ? std::nullopt : std::optional(Flaw{first[1], "is out of order"});
}

void sort_from_left_to_right(const Format& format, const Expr& rule, Input& input) {
  const Id variable = rule.args[0].variable;
  Column& values = input.columns[variable];
  for (Row group = 0; group < input.rows(rule.axis); ++group) {
    const Rows rows = rows_under(format, input, rule.over, rule.axis, group);
    Column sorted(values.begin() + rows.begin, values.begin() + rows.end);
    std::ranges::sort(sorted);
    auto next = sorted.begin();
    for (const Row row : in_order(input.columns[variable - 1], rows)) values[row] = *next++;
  }
}

void plan_search_tree(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  kDistinct.plan(spec, rule, plan);
  plan[rule.args[0].variable].finishers.emplace_back([&](const Construction& made) {
    sort_from_left_to_right(made.spec.format(), rule, made.input);
  });
}

void imply_search_tree(Implied& implied) { kDistinct.imply(implied); }

}  // namespace

const Structure kSearchTree{"bst", Arguments::Labels, check_search_tree, plan_search_tree,
                            imply_search_tree};

}  // namespace crosscheck
