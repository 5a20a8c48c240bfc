// Resolves one written expression. resolver.cpp has the forms on one row, and
// resolver_rows.cpp those over many.
#pragma once

#include <optional>

#include "harness/description/constraints/structure.hpp"
#include "harness/description/language/arithmetic.hpp"
#include "harness/description/language/syntax.hpp"

namespace crosscheck {

// The innermost branch around an axis, or the root.
inline Id branch_of(const Format& format, Id axis) {
  while (axis != 0 && !format.axes[axis].branch) axis = format.axes[axis].parent;
  return axis;
}

class Resolver {
 public:
  // Thrown when a shared name has no meaning in the branch being resolved.
  struct NotInBranch {};

  Resolver(const Format& format, const Snippet& source, Id context)
      : format_(format), source_(source), context_(context) {}

  Expr condition(const Syntax& syntax);

  Expr number(const Syntax& syntax) { return as_number(any(syntax), syntax); }

 private:
  SourcePlace at(const Syntax& syntax) const { return {source_, syntax.offset}; }

  Expr make(auto op, std::vector<Expr> args, const Syntax& syntax) const {
    return combine(format_, op, std::move(args), at(syntax));
  }

  void arity(const Syntax& call, std::size_t count, const std::string& usage) const;
  Expr as_number(Expr expr, const Syntax& syntax) const;
  bool is_big(const Expr& expr) const;
  Expr name(const Syntax& syntax) const;
  Expr literal(const Syntax& syntax) const;
  bool has_real(const Syntax& syntax) const;
  std::pair<Expr, Expr> fraction(const Syntax& syntax);
  Expr product(const Expr& a, const Expr& b, const Syntax& syntax) const;
  [[noreturn]] void fail_real_division(const Syntax& syntax) const;

  Expr letters(const Expr& word) const { return format_.read(word.variable + 1); }

  Expr any(const Syntax& syntax);
  Expr element(const Syntax& syntax, bool length);
  std::optional<Expr> decimal(const Syntax& syntax) const;
  std::optional<Expr> compare_as_decimals(const Syntax& syntax) const;
  std::vector<Expr> each(const Syntax& syntax, Expr (Resolver::*resolve)(const Syntax&));
  Expr call(const Syntax& syntax);
  void refuse_mixing(const Expr& value, const Expr& other, const Syntax& syntax) const;
  Expr compare(const std::string& symbol, Expr left, Expr right, const Syntax& syntax) const;
  Expr in_values(Expr subject, std::vector<std::int64_t> values) const;
  Expr membership(const Expr& subject, const Syntax& set);
  Id cover_of(const Expr& element) const;
  Expr covering(Expr expr, const Syntax& syntax) const;
  Expr aggregate(Op op, Expr element, const Syntax& syntax) const;
  Expr extreme(const Syntax& syntax);
  Expr folded(Arithmetic op, const std::vector<Expr>& args, const Syntax& syntax) const;
  Expr integer(const Syntax& syntax);
  static bool is_pool(const Syntax& syntax);
  Expr pool(Op op, const Syntax& syntax);
  bool is_lone_string(const Expr& expr) const;
  Expr statistic(const Syntax& syntax);
  Expr total_of_all(const Syntax& syntax);
  Expr member(Expr subject, const Syntax& set);
  Expr spelling(const Structure& named, const Syntax& syntax);
  Expr length(const Syntax& syntax);
  Expr count(const Syntax& syntax);
  Expr structure(const Structure& named, const Syntax& syntax);

  const Format& format_;
  const Snippet& source_;
  Id context_;
};

}  // namespace crosscheck
