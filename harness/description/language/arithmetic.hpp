// Builds arithmetic Exprs: reads numbers, lines up decimal points and folds constants.
#pragma once

#include "harness/description/input/format.hpp"

namespace crosscheck {

// A place in a snippet, for errors.
struct SourcePlace {
  const Snippet& source;
  std::size_t offset;

  [[noreturn]] void fail(const std::string& message, const std::string& hint) const {
    fail_at(source, offset, message, hint);
  }
};

// 12, 1_000, 2e5 or 0.25.
Expr parse_number(std::string_view text, const SourcePlace& place);

// Operations whose arguments are values of one row.
Expr combine(const Format& format, Op op, std::vector<Expr> args, const SourcePlace& place);
Expr combine(const Format& format, Arithmetic op, std::vector<Expr> args, const SourcePlace& place);

}  // namespace crosscheck
