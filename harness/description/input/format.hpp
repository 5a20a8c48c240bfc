// The shape of a problem's input.
//
// An input is a tree of tables. Each repeat, array dimension, string and `one of` branch is an
// axis, with some number of rows under each row of its parent axis. Each variable is a column of
// integers on one axis. Later stages work on axes and columns alone, and so handle every construct.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/core/support/snippet.hpp"
#include "harness/description/input/expr.hpp"

namespace crosscheck {

constexpr std::size_t kMaxDepth = 12;

// Loops with the same parent and count share an axis, which is how a[n] and b[n] line up.
struct Axis {
  Id parent = kNone;
  std::size_t depth = 0;
  Expr count = constant(1);
  bool branch = false;
};

enum class VariableKind {
  Number,
  Character,
  Length,    // Of a string. Its characters are the next variable.
  Repeats,   // The T of `repeat T until`.
  Selector,  // Which branch of a `one of`.
  Nulls,     // How many come before a node of a :tree. Its value is the next variable.
};

struct Variable {
  std::string name;
  VariableKind kind = VariableKind::Number;
  Id axis = 0;
  Id cover = 0;  // An aggregate starts afresh on each row of this axis.
  int decimals = 0;
  bool trimmed = false;  // It is written without zeros at the end of its decimals.
  bool whole_line = false;
  bool big = false;        // The string is an integer in decimal.
  std::size_t offset = 0;  // In the format's text.
};

enum class NodeKind {
  Value,
  String,
  Characters,  // A row of characters with no spaces between.
  Literal,
  EndLine,
  Loop,
  Until,   // A Loop ended by the line `text`, or by the end of the input if that is empty.
  Row,     // A Loop that the end of the line ends, or a Literal that is the next node.
  Choice,  // Its body is one Loop for each branch.
};

// How the columns are laid out as text.
struct Node {
  NodeKind kind;
  Id variable = kNone;
  Id axis = kNone;
  std::string text = {};
  std::vector<Node> body = {};
};

// One argument of a method.
struct Parameter {
  enum class Type { Plain, Bool, ListNode, TreeNode };

  std::string name;
  std::vector<Id> variables;  // Several if branches share the name, or if it is a list of tuples.
  bool tuple = false;
  Type type = Type::Plain;
};

// A method of a class, which a branch of a `one of` calls.
struct Call {
  std::string name;
  Id axis;
  std::vector<Parameter> parameters;
};

struct Format {
  Snippet source;
  std::vector<Axis> axes{Axis{}};
  std::vector<Variable> variables;
  std::vector<Node> body;
  // How an input is passed to a method, and so how it can be pasted. With calls, `parameters` are
  // the constructor's.
  std::vector<Parameter> parameters;
  std::string class_name;
  std::vector<Call> calls;
  char gap = ' ';         // Between two tokens on a line.
  bool verbatim = false;  // Nothing is known of it, and its one string is the whole text.

  // The source of a rule that follows from the format.
  Snippet implying(std::string text) const {
    return {std::move(text), source.origin, source.line, true};
  }
  // Whether `outer` is `inner` or one of its ancestors.
  bool encloses(Id outer, Id inner) const {
    while (axes[inner].depth > axes[outer].depth) inner = axes[inner].parent;
    return inner == outer;
  }
  Id axis_of(Id variable) const { return variables[variable].axis; }
  std::size_t depth(Id axis) const { return axes[axis].depth; }

  // Whether the variable is the characters of a string.
  bool is_letters(Id variable) const {
    return variable > 0 && variables[variable - 1].kind == VariableKind::Length;
  }

  // If the input is one count and then a loop of so many rounds, as tests are, the loop's axis.
  // Otherwise kNone.
  Id outer_loop() const;

  // The first variable with this name, or kNone.
  Id find(std::string_view name) const;
  // Whether a constraint can name it.
  bool is_named(Id variable) const {
    return variables[variable].kind != VariableKind::Selector &&
           variables[variable].kind != VariableKind::Nulls;
  }
  // All that the name stands for: several when branches share it. A string is its length.
  std::vector<Id> meanings(std::string_view name) const;
  std::vector<std::string> names() const;

  // "n", or "len(s)" for a string's length.
  std::string label(Id variable) const;

  Expr read(Id variable) const;

  // An operation on values of the same row. The arguments' axes must enclose one another.
  Expr apply(Op op, std::vector<Expr> args) const;
  Expr apply(Arithmetic arithmetic, std::vector<Expr> args) const;

  // How many rows of `over` lie under one row of `cover`.
  Expr rows(Id over, Id cover) const;

  // The axis that each subscript of a variable runs along, outermost first.
  std::vector<Id> dimensions(Id variable) const;
};

}  // namespace crosscheck
