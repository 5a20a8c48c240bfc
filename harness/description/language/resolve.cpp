#include "harness/description/language/resolve.hpp"

#include <algorithm>

#include "harness/core/support/sequences.hpp"
#include "harness/description/language/positions.hpp"
#include "harness/description/language/resolver.hpp"

namespace crosscheck {
namespace {

void collect_branches(const Format& format, const Syntax& syntax, std::vector<Id>& branches) {
  for (const Syntax& arg : syntax.args) collect_branches(format, arg, branches);
  const std::vector<Id> found =
      syntax.kind == SyntaxKind::Name ? format.meanings(syntax.text) : std::vector<Id>();
  for (const Id id : found) {
    const Id branch = branch_of(format, format.axis_of(id));
    if (!std::ranges::contains(branches, branch)) branches.push_back(branch);
  }
}

void spell_out(const Format& format, const Snippet& source, const Syntax& syntax,
               std::vector<Expr>& conditions) {
  if (syntax.kind == SyntaxKind::Call && syntax.text == "and") {
    for (const Syntax& part : syntax.args) spell_out(format, source, part, conditions);
    return;
  }
  std::vector<Id> branches{0};
  collect_branches(format, syntax, branches);
  bool resolved = false;
  for (const Id branch : branches) {
    try {
      Expr written = Resolver(format, source, branch).condition(syntax);
      // Counting can stop once it is past the number that it is compared with.
      for (std::size_t side = 0;
           side < 2 && written.args.size() == 2 && written.op != Op::Structure; ++side) {
        if (written.args[side].op == Op::Pairs && written.args[1 - side].op == Op::Constant)
          written.args[side].value = std::max<Wide>(written.args[1 - side].value, 0) + 1;
      }
      for (Expr& condition : for_every_position(format, written, {source, syntax.offset})) {
        add_once(conditions, std::move(condition));
      }
      resolved = true;
    } catch (const Resolver::NotInBranch&) {
      continue;
    }
  }
  if (!resolved)
    fail_at(source, syntax.offset, "no branch declares all of these names",
            "write one constraint for each branch");
}

Expr one_number(const Format& format, const Snippet& source, const Syntax& syntax, Id axis) {
  try {
    Expr expr = Resolver(format, source, axis).number(syntax);
    if (format.encloses(expr.axis, axis) && !has_free_index(expr)) return expr;
  } catch (const Resolver::NotInBranch&) {
    fail_at(source, syntax.offset, "this name belongs to other branches",
            "give each branch's variable its own name");
  }
  fail_at(source, syntax.offset, "one number is needed here, and this is many",
          "use sum, min or max");
}

}  // namespace

Expr row_rule(const Format& format, const Structure& structure, Id variable) {
  Expr rule = format.apply(Op::Structure, {format.read(variable)});
  rule.structure = &structure;
  rule.over = std::exchange(rule.axis, format.axes[rule.axis].parent);
  return rule;
}

Expr resolve_count(const Format& format, const Snippet& source, const Syntax& syntax, Id axis) {
  Expr count = one_number(format, source, syntax, axis);
  if (has_op(count, Op::Big) || has_op(count, Op::At))
    fail_at(source, syntax.offset, "a count can hold no subscript and no :bigint",
            "use an integer read earlier");
  if (count.decimals > 0 || (count.op == Op::Constant && count.value < 0)) {
    fail_at(source, syntax.offset, "a count must be a whole number, not below 0",
            "use an integer read earlier");
  }
  return count;
}

std::vector<Expr> resolve_constraint(const Format& format, const Snippet& source) {
  std::vector<Expr> conditions;
  spell_out(format, source, parse_expression(source), conditions);
  return conditions;
}

Expr resolve_measure(const Format& format, const Snippet& source) {
  return one_number(format, source, parse_expression(source), 0);
}

}  // namespace crosscheck
