#include "harness/description/language/syntax.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

// Bounds the depth of every later recursion, and what a chain of lists can expand to.
constexpr std::size_t kMaxNodes = 1000;

class Parser {
 public:
  explicit Parser(Lexer& lexer) : lexer_(lexer) {}

  // Inside a call, a comma separates arguments, so there are no lists.
  Syntax disjunction(bool lists) {
    return fold({"or"}, [&] { return fold({"and"}, [&] { return chain(lists); }); });
  }

  Syntax sum() {
    return fold({"+", "-"}, [&] { return fold({"*", "/", "%"}, [&] { return unary(); }); });
  }

 private:
  bool at_comparison() { return at_any({"<", "<=", "==", "!=", ">=", ">", "in"}); }

  bool at_any(std::initializer_list<std::string_view> words) const {
    return std::any_of(words.begin(), words.end(), [&](auto word) { return lexer_.at(word); });
  }

  Syntax call(const std::string& name, std::size_t offset, std::vector<Syntax> args,
              SyntaxKind kind = SyntaxKind::Call) const {
    Syntax syntax{kind, name, offset, std::move(args)};
    for (const Syntax& arg : syntax.args) syntax.nodes += arg.nodes;
    if (syntax.nodes > kMaxNodes) {
      fail_at(lexer_.snippet(), offset, "this expression is too long",
              "split it into several constraints");
    }
    return syntax;
  }

  Syntax binary(const std::string& name, std::size_t offset, Syntax left, Syntax right) const {
    std::vector<Syntax> args;
    args.push_back(std::move(left));
    args.push_back(std::move(right));
    return call(name, offset, std::move(args));
  }

  template <class Operand>
  Syntax fold(std::initializer_list<std::string_view> operators, Operand operand) {
    Syntax left = operand();
    while (at_any(operators)) {
      const Token& token = lexer_.take();
      left = binary(token.text, token.offset, std::move(left), operand());
    }
    return left;
  }

  std::vector<Syntax> operands(bool lists) {
    std::vector<Syntax> items{sum()};
    while (lists && lexer_.accept(",")) items.push_back(sum());
    return items;
  }

  // In `1 <= a <= 5, 1 <= b <= 9`, the comma would make a list of 5 and 1.
  void refuse_run_on(const std::vector<Syntax>& list, bool chain_goes_on) const {
    if (list.size() < 2 || std::ranges::count_if(list, is_constant) < (chain_goes_on ? 1 : 2))
      return;
    fail_at(lexer_.snippet(), list[1].offset, "a comma lists names, as in 1 <= r, c <= N",
            "join two constraints with `and`, and write numbers as 1000 or 0.5");
  }

  Syntax chain(bool lists) {
    std::vector<Syntax> left = operands(lists);
    std::vector<Syntax> parts;
    refuse_run_on(left, false);
    while (at_comparison()) {
      const Token& token = lexer_.take();
      std::vector<Syntax> right = operands(lists && token.text != "in");
      refuse_run_on(right, at_comparison());
      for (const Syntax& a : left) {
        for (const Syntax& b : right) {
          parts.push_back(binary(token.text, token.offset, a, b));
          if (parts.size() > kMaxNodes) call("and", token.offset, parts);
        }
      }
      left = std::move(right);
    }
    if (parts.empty() && left.size() > 1)
      lexer_.unexpected("a comparison", "a list is used as in 1 <= r, c <= N");
    if (parts.size() <= 1) return parts.empty() ? left[0] : parts[0];
    const std::size_t offset = parts[0].offset;
    return call("and", offset, std::move(parts));
  }

  Syntax unary() {
    const Lexer::Nested nested(lexer_);
    const std::size_t offset = lexer_.peek().offset;
    if (lexer_.accept("-")) return binary("-", offset, {SyntaxKind::Number, "0", offset}, unary());
    Syntax base = primary();
    if (!lexer_.at("^")) return base;
    const std::size_t caret = lexer_.take().offset;
    if (!lexer_.accept("{")) return binary("^", caret, std::move(base), unary());
    Syntax exponent = sum();
    lexer_.expect("}", "close the exponent, as in 10^{5}");
    return binary("^", caret, std::move(base), std::move(exponent));
  }

  std::vector<Syntax> arguments(std::string_view closer) {
    std::vector<Syntax> args{disjunction(false)};
    while (lexer_.accept(",")) args.push_back(disjunction(false));
    lexer_.expect(closer, "separate items with commas, and close the bracket");
    return args;
  }

  Syntax primary() {
    const Token& token = lexer_.peek();
    if (lexer_.accept("(")) {
      Syntax inner = disjunction(true);
      lexer_.expect(")", "close the bracket");
      return inner;
    }
    if (lexer_.accept("|"))
      fail_at(lexer_.snippet(), token.offset, "bars are not read",
              "write abs(x) for a number, and len(s) for a string");
    if (lexer_.accept("{")) return call("", token.offset, arguments("}"), SyntaxKind::Set);
    SyntaxKind kind = SyntaxKind::Name;
    switch (token.kind) {
      case TokenKind::Name: break;
      case TokenKind::Number: kind = SyntaxKind::Number; break;
      case TokenKind::Text: kind = SyntaxKind::Text; break;
      case TokenKind::Class: kind = SyntaxKind::Class; break;
      default: lexer_.unexpected("a number or a name", "a constraint looks like 1 <= n <= 10^5");
    }
    lexer_.take();
    if (kind == SyntaxKind::Name && lexer_.accept("("))
      return call(token.text, token.offset, arguments(")"));
    std::vector<Syntax> subscripts;
    while (kind == SyntaxKind::Name && lexer_.accept("[")) {
      const Lexer::Nested nested(lexer_);
      subscripts.push_back(sum());
      lexer_.expect("]", "a subscript is written a[i + 1], or g[r][c]");
    }
    Syntax named = call(token.text, token.offset, std::move(subscripts), kind);
    return kind == SyntaxKind::Name && lexer_.accept(".length")
               ? call("len", token.offset, {std::move(named)})
               : named;
  }

  Lexer& lexer_;
};

}  // namespace

bool is_constant(const Syntax& syntax) {
  return syntax.kind != SyntaxKind::Name && std::ranges::all_of(syntax.args, is_constant);
}

Syntax parse_arithmetic(Lexer& lexer) { return Parser(lexer).sum(); }

Syntax parse_expression(const Snippet& snippet) {
  Lexer lexer(snippet, Lexer::Mode::Constraint);
  Syntax syntax = Parser(lexer).disjunction(true);

  if (lexer.peek().kind != TokenKind::End)
    lexer.unexpected("an operator", "multiplication needs a *, as in 2 * n");
  return syntax;
}

}  // namespace crosscheck
