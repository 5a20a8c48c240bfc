// Expressions and constraints as written, before names mean anything.
#pragma once

#include <string>
#include <vector>

#include "harness/description/language/lexer.hpp"

namespace crosscheck {

// An operator is a Call named by its symbol. Chains and lists are spelled out with "and". The args
// of a Name are its subscripts.
enum class SyntaxKind { Number, Name, Text, Class, Set, Call };

struct Syntax {
  SyntaxKind kind;
  std::string text;
  std::size_t offset = 0;
  std::vector<Syntax> args = {};
  std::size_t nodes = 1;
};

bool is_constant(const Syntax& syntax);

Syntax parse_arithmetic(Lexer& lexer);

// A whole snippet: a constraint, or a measure's expression.
Syntax parse_expression(const Snippet& snippet);

}  // namespace crosscheck
