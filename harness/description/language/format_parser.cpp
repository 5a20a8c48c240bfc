// Parses the `input` text of a problem.toml into axes, variables and a layout.
#include <fmt/format.h>

#include <algorithm>

#include "harness/core/support/text.hpp"
#include "harness/description/language/parse.hpp"
#include "harness/description/language/resolve.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMaxVariables = 200;
constexpr const char* kItemHint = "a line holds items such as n, a[n], s:string or \"word\"";

using Nodes = std::vector<Node>;

class FormatParser {
 public:
  FormatParser(const Snippet& source, const Promotions& promotions)
      : lexer_(source, Lexer::Mode::Format), promotions_(promotions) {
    format_.source = source;
  }

  Format parse() {
    format_.body = block(0);
    if (lexer_.peek().kind != TokenKind::End) lexer_.unexpected("an input line", kItemHint);
    return std::move(format_);
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& message,
                         const std::string& hint) const {
    fail_at(format_.source, offset, message, hint);
  }

  bool at_block_end() const {
    return lexer_.peek().kind == TokenKind::End || lexer_.at("}") || lexer_.at("|");
  }
  bool at_line_end() const { return at_block_end() || lexer_.peek().kind == TokenKind::Newline; }

  void skip_newlines() {
    while (lexer_.peek().kind == TokenKind::Newline) lexer_.take();
  }

  Nodes block(Id axis) {
    const Lexer::Nested nested(lexer_);
    Nodes nodes;
    for (skip_newlines(); !at_block_end(); skip_newlines()) line(axis, nodes);
    if (nodes.empty()) lexer_.unexpected("an input line", kItemHint);
    return nodes;
  }

  void line(Id axis, Nodes& nodes) {
    for (bool first = true; !at_line_end(); first = false) {
      const Token& token = lexer_.peek();
      if (lexer_.at("repeat")) {
        if (!first)
          fail(token.offset, "a repeat starts on a line of its own",
               "for n items on one line, write a[n]");
        return nodes.push_back(repeat(axis));
      }
      if (lexer_.at("one") && lexer_.peek(1).text == "of") return nodes.push_back(choice(axis));
      if (token.kind == TokenKind::Text && token.text.empty() && first) {
        lexer_.take();
        if (!at_line_end()) lexer_.unexpected("the end of the line", R"("" is an empty line)");
      } else if (token.kind == TokenKind::Text) {
        for (const auto word : split_words(literal()))
          nodes.push_back({.kind = NodeKind::Literal, .text = std::string(word)});
      } else if (item(axis, first, nodes)) {
        return;
      }
    }
    nodes.push_back({NodeKind::EndLine});
  }

  const std::string& literal() {
    if (lexer_.peek().kind != TokenKind::Text || trim(lexer_.peek().text).empty()) {
      lexer_.unexpected("some text in quotes",
                        "for example \"0 0\"; an until loop may also end at eof");
    }
    return lexer_.take().text;
  }

  Id add_axis(Id parent, Expr count, bool branch = false) {
    for (Id id = 1; id < format_.axes.size(); ++id) {
      if (format_.axes[id].parent == parent && format_.axes[id].count == count) return id;
    }
    if (format_.depth(parent) + 1 >= kMaxDepth) {
      fail(lexer_.peek().offset, "this is nested too deeply",
           fmt::format("repeats, arrays and branches nest {} deep at most", kMaxDepth - 1));
    }
    format_.axes.push_back({parent, format_.depth(parent) + 1, std::move(count), branch});
    return format_.axes.size() - 1;
  }

  Id counted_axis(Id parent) {
    const Syntax syntax = parse_arithmetic(lexer_);
    Expr count = resolve_count(format_, format_.source, syntax, parent);
    for (const Id open : open_loops_) {
      if (mentions(count, open))
        fail(syntax.offset, "this count is not known until its loop ends",
             "use a number that the input gives");
    }
    return add_axis(parent, std::move(count));
  }

  // A scalar's aggregates cover the innermost repeat around it.
  Id scalar_cover(Id axis) const {
    while (format_.axes[axis].branch) axis = format_.axes[axis].parent;
    return axis == 0 ? 0 : format_.axes[axis].parent;
  }

  // Whether two axes lie in different branches of one `one of`.
  bool exclusive(Id a, Id b) const {
    for (Id x = a; x != 0; x = format_.axes[x].parent) {
      for (Id y = b; y != 0; y = format_.axes[y].parent) {
        const Axis& left = format_.axes[x];
        const Axis& right = format_.axes[y];
        if (x != y && left.branch && right.branch && left.count.args[0] == right.count.args[0])
          return true;
      }
    }
    return false;
  }

  const Token& new_name(Id axis) {
    if (lexer_.peek().kind != TokenKind::Name) lexer_.unexpected("a name", kItemHint);
    const Token& name = lexer_.take();
    if (name.text == "or" || name.text == "and" || name.text == "in") {
      fail(name.offset, quote(name.text) + " is a reserved word", "choose another name");
    }
    for (const Variable& other : format_.variables) {
      if (other.name == name.text && !exclusive(axis, other.axis)) {
        fail(name.offset, quote(name.text) + " is already used",
             "only different branches of a `one of` may share a name");
      }
    }
    return name;
  }

  Id declare(Variable variable) {
    if (format_.variables.size() == kMaxVariables)
      fail(variable.offset, "too many variables", "use an array");
    format_.variables.push_back(std::move(variable));
    return format_.variables.size() - 1;
  }

  int decimals() {
    const std::string hint = "write the number of decimals, from 1 to 18, as in x:real(3)";
    lexer_.expect("(", hint);
    for (int count = 1; count <= 18; ++count) {
      if (lexer_.peek().text != std::to_string(count)) continue;
      lexer_.take();
      lexer_.expect(")", hint);
      return count;
    }
    lexer_.unexpected("a number of decimals", hint);
  }

  // Declares the variable with the type that follows, and returns the node that reads one value.
  Node typed(Variable variable, Id home) {
    Node node{NodeKind::Value};
    const bool plain = !lexer_.accept(":") || lexer_.accept("int");
    if (plain ? promotions_.trees.contains(variable.name) : lexer_.accept("tree")) {
      if (variable.axis == home)
        fail(variable.offset, "a tree is an array of its nodes", "as in root[n]");
      declare({.name = "the nulls in " + variable.name,
               .kind = VariableKind::Nulls,
               .axis = variable.axis,
               .cover = home,
               .offset = variable.offset});
    } else if (plain ? promotions_.bigints.contains(variable.name) : lexer_.accept("bigint")) {
      variable.kind = VariableKind::Length;
      variable.big = true;
    } else if (!plain) {
      if (lexer_.at("real") || lexer_.at("decimal")) {
        variable.trimmed = lexer_.take().text == "decimal";
        variable.decimals = decimals();
      } else if (lexer_.accept("char")) {
        variable.kind = VariableKind::Character;
      } else if (lexer_.at("string") || lexer_.at("line")) {
        variable.kind = VariableKind::Length;
        variable.whole_line = lexer_.take().text == "line";
      } else {
        lexer_.unexpected("a type",
                          suggest(lexer_.peek().text, {"int", "bigint", "tree", "real", "decimal",
                                                       "char", "string", "line"}));
      }
    }
    node.variable = declare(variable);
    if (variable.kind == VariableKind::Length) {
      node.kind = NodeKind::String;
      node.axis = variable.axis = add_axis(variable.axis, format_.read(node.variable));
      variable.kind = VariableKind::Character;
      variable.cover = home;
      declare(variable);
    }
    return node;
  }

  // The T of `T until`.
  Id unstated_count(Id parent) {
    const Token name = lexer_.peek(1).text == "until"
                           ? new_name(parent)
                           : Token{TokenKind::Name, "the number of repeats", lexer_.peek().offset};
    lexer_.take();
    return declare({.name = name.text,
                    .kind = VariableKind::Repeats,
                    .axis = parent,
                    .cover = scalar_cover(parent),
                    .offset = name.offset});
  }

  // Returns whether the item ends its own lines, as a grid does.
  bool item(Id home, bool first, Nodes& nodes) {
    const Token& name = new_name(home);
    std::vector<Id> dimensions;
    Id length = kNone;  // Of an array that runs to the end of the line.
    std::string end_mark;
    while (length == kNone && lexer_.accept("[")) {
      if (dimensions.empty() && lexer_.peek(1).text == "until") {
        length = unstated_count(home);
        if (lexer_.peek().kind == TokenKind::Text)
          end_mark = literal();
        else
          lexer_.expect("eol", R"(an array with no count is a[k until eol], or a[k until "0"])");
        if (split_words(end_mark).size() > 1)
          fail(name.offset, "a list on one line ends at one word", R"(as in a[k until "0"])");
        if (format_.variables[length].name == name.text)
          fail(name.offset, quote(name.text) + " is already used", "give the count another name");
      }
      dimensions.push_back(length != kNone
                               ? add_axis(home, format_.read(length))
                               : counted_axis(dimensions.empty() ? home : dimensions.back()));
      lexer_.expect("]", "an array is written a[n]");
    }
    const bool scalar = dimensions.empty();
    Node node = typed({.name = name.text,
                       .axis = scalar ? home : dimensions.back(),
                       .cover = scalar ? scalar_cover(home) : home,
                       .offset = name.offset},
                      home);
    const Variable& variable = format_.variables[node.variable];
    const bool lines = dimensions.size() > (variable.whole_line ? 0 : 1);
    if ((lines && !first) || ((lines || variable.whole_line) && !at_line_end())) {
      fail(name.offset, quote(name.text) + " takes whole lines", "give it a line of its own");
    }

    if (length != kNone) {
      if (variable.whole_line || !at_line_end() || node.variable != length + 1)
        fail(name.offset, quote(name.text) + " takes the rest of the line",
             "put it last, with items that are numbers or words");
      nodes.push_back(
          {.kind = NodeKind::Row, .variable = length, .axis = dimensions[0], .body = {node}});
      if (!end_mark.empty()) nodes.push_back({.kind = NodeKind::Literal, .text = end_mark});
      return false;
    }
    if (variable.kind == VariableKind::Character && !scalar) {
      node.kind = NodeKind::Characters;
      node.axis = dimensions.back();
      dimensions.pop_back();
    } else if (!variable.whole_line && !scalar) {
      const Id before = node.variable - 1;
      node = {.kind = NodeKind::Loop, .axis = dimensions.back(), .body = {node}};
      if (before != kNone && format_.variables[before].kind == VariableKind::Nulls)
        node.body.insert(node.body.begin(), {NodeKind::Value, before});
      dimensions.pop_back();
    }
    Nodes body{node};
    if (lines) body.push_back({NodeKind::EndLine});
    for (; !dimensions.empty(); dimensions.pop_back()) {
      body = {Node{.kind = NodeKind::Loop, .axis = dimensions.back(), .body = body}};
    }
    nodes.push_back(body[0]);
    return lines;
  }

  Node repeat(Id parent) {
    lexer_.take();
    Node node{NodeKind::Loop};
    if (lexer_.peek(1).text == "until" || (lexer_.at("until") && format_.find("until") == kNone)) {
      node.kind = NodeKind::Until;
      node.variable = unstated_count(parent);
      node.axis = add_axis(parent, format_.read(node.variable));
      if (!lexer_.accept("eof")) node.text = literal();
      open_loops_.push_back(node.variable);
    } else {
      node.axis = counted_axis(parent);
    }
    skip_newlines();
    lexer_.expect("{", "a loop is written repeat n { ... }");
    node.body = block(node.axis);
    lexer_.expect("}", "close the repeat");
    if (node.kind == NodeKind::Until) open_loops_.pop_back();
    return node;
  }

  Node choice(Id parent) {
    const std::size_t offset = lexer_.take().offset;
    lexer_.take();
    const std::string hint = R"(a choice is written one of { "1" i x | "2" l r })";
    lexer_.expect("{", hint);
    Node node{NodeKind::Choice};
    node.variable = declare({.name = "one of",
                             .kind = VariableKind::Selector,
                             .axis = parent,
                             .cover = scalar_cover(parent),
                             .offset = offset});
    do {
      const Id axis = add_axis(
          parent,
          format_.apply(Op::Equal, {format_.read(node.variable), constant(node.body.size())}),
          true);
      skip_newlines();
      const std::size_t start = lexer_.peek().offset;
      Nodes body = block(axis);
      const auto told = std::find_if(body.begin(), body.end(), [](const Node& item) {
        return item.kind == NodeKind::Literal || item.kind == NodeKind::EndLine;
      });
      if (told == body.end() || told->kind != NodeKind::Literal) {
        fail(start, "nothing tells this branch from the others",
             "put a literal such as \"1\" in its first line");
      }
      node.body.push_back({.kind = NodeKind::Loop, .axis = axis, .body = std::move(body)});
    } while (lexer_.accept("|"));
    lexer_.expect("}", hint);
    if (!at_line_end())
      lexer_.unexpected("the end of the line", "move these items into each branch");
    return node;
  }

  Lexer lexer_;
  const Promotions& promotions_;
  Format format_;
  std::vector<Id> open_loops_;
};

}  // namespace

Format parse_format(const Snippet& source, const Promotions& promotions) {
  return FormatParser(source, promotions).parse();
}

}  // namespace crosscheck
