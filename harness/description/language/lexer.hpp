// The tokens of input formats and constraints.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/core/support/snippet.hpp"

namespace crosscheck {

enum class TokenKind { Name, Number, Text, Class, Symbol, Newline, End };

struct Token {
  TokenKind kind;
  std::string text;  // Text: unescaped. Class: every member character.
  std::size_t offset;
};

class Lexer {
 public:
  // Counts one level of nesting for as long as it lives, so that no input overflows the stack.
  class Nested {
   public:
    explicit Nested(Lexer& lexer);
    Nested(const Nested&) = delete;
    ~Nested() { --lexer_.depth_; }

   private:
    Lexer& lexer_;
  };

  // In a format, `[` opens an index and newlines count. In a constraint, `[` opens a class.
  enum class Mode { Format, Constraint };
  Lexer(const Snippet& snippet, Mode mode);

  const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool at(std::string_view word) const;
  bool accept(std::string_view word);
  void expect(std::string_view word, const std::string& hint);
  [[noreturn]] void unexpected(const std::string& wanted, const std::string& hint) const;

  const Snippet& snippet() const { return snippet_; }

 private:
  const Snippet& snippet_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace crosscheck
