// rooted(p): a parent array in any order. The first label is the root, the rows are the labels
// after it, and the parents lead from each of them to the root.
#include "crosscheck/dice.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

// Calls lost(row, rooted) for a row of each cycle, and for each row whose parent is no label. It
// may give the row one of the `rooted` labels, and says whether to go on.
void follow_parents(const Column& parents, Rows rows, Wide root, const auto& lost) {
  enum Mark : std::uint8_t { Unseen, OnPath, Rooted };
  std::vector<Mark> marks(rows.size() + std::size_t{1}, Unseen);
  marks[0] = Rooted;
  Column rooted;
  std::vector<Row> path;
  const auto parent_of = [&](Row node) { return parents[rows.begin + node - 1] - root; };
  // The root's own children come first, so that mending adds none to them.
  for (const bool is_first : {true, false}) {
    for (Row start = 1; start <= rows.size(); ++start) {
      if (is_first && parent_of(start) != 0) continue;
      for (Row node = start; marks[node] == Unseen; node = static_cast<Row>(parent_of(node))) {
        marks[node] = OnPath;
        path.push_back(node);
        const Wide parent = parent_of(node);
        if (parent >= 0 && parent <= rows.size() && marks[static_cast<Row>(parent)] != OnPath)
          continue;
        if (!lost(rows.begin + node - 1, rooted)) return;
      }
      for (const Row node : path) {
        marks[node] = Rooted;
        rooted.push_back(kInt64.clamp(root + node));
      }
      path.clear();
    }
  }
}

std::optional<Flaw> check_rooted(const Group& group) {
  std::optional<Flaw> flaw;
  follow_parents(group.input.columns[group.rule.args[0].variable], group.rows, group.rule.value,
                 [&](Row row, const Column&) {
                   flaw = {row, "does not lead to the root"};
                   return false;
                 });
  return flaw;
}

void break_cycles(const Construction& made, const Expr& rule) {
  Column& parents = made.input.columns[rule.args[0].variable];
  for (Row group = 0; group < made.input.rows(rule.axis); ++group) {
    const Rows rows = rows_under(made.spec.format(), made.input, rule.over, rule.axis, group);
    follow_parents(parents, rows, rule.value, [&](Row row, const Column& rooted) {
      parents[row] = rooted.empty()         ? kInt64.clamp(rule.value)
                     : made.dice == nullptr ? rooted[0]
                                            : made.dice->pick(rooted);
      return true;
    });
  }
}

void plan_rooted(const Spec& /*spec*/, const Expr& rule, VariablePlans& plan) {
  plan[rule.args[0].variable].finishers.emplace_back(
      [&](const Construction& made) { break_cycles(made, rule); });
}

void imply_rooted(Implied& implied) {
  implied.require_label(implied.rule.args[0],
                        implied.of(Arithmetic::Add, implied.rows, constant(1)));
}

}  // namespace

const Structure kRooted{"rooted", Arguments::Labels, check_rooted, plan_rooted, imply_rooted};

}  // namespace crosscheck
