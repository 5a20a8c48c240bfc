#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "formats.hpp"

namespace planted {
namespace {

const bool kStaleCopy = planted("stale-copy");
const bool kInnerLoopWrites = planted("inner-loop-writes");
const bool kLeakedNamespace = planted("leaked-namespace");

using View = std::string_view;

struct Scanner {
  View rest;

  bool eat(View word) {
    if (rest.substr(0, word.size()) != word) return false;
    rest.remove_prefix(word.size());
    return true;
  }

  View run(char least, char most, std::size_t longest = View::npos) {
    std::size_t count = 0;
    while (count < std::min(rest.size(), longest) && rest[count] >= least && rest[count] <= most)
      ++count;
    const View found = rest.substr(0, count);
    rest.remove_prefix(count);
    return found;
  }
};

struct Term {
  bool negated = false;
  int variable = -1;  // Or -1 for a constant.
  std::uint32_t constant = 0;
};

struct Statement {
  enum Kind { kLet, kPrint, kRepeat } kind = kLet;
  int target = 0;
  std::vector<Term> sum;
  std::vector<Statement> body;
};

using Block = std::vector<Statement>;
using Facts = std::array<std::optional<Term>, 4>;  // What each variable is known to equal.

int read_variable(Scanner& in) {
  const View name = in.run('a', 'd', 1);
  return name.empty() ? -1 : name[0] - 'a';
}

bool read_sum(Scanner& in, std::vector<Term>& sum) {
  bool negated = false;
  do {
    Term term{negated, read_variable(in), 0};
    if (term.variable < 0) {
      const View digits = in.run('0', '9', 9);
      if (digits.empty()) return false;
      for (const char c : digits) term.constant = term.constant * 10 + (c - '0');
    }
    sum.push_back(term);
    negated = in.eat("-");
  } while (negated || in.eat("+"));
  return true;
}

bool read_block(Scanner& in, Block& block, int depth) {
  while (depth == 0 ? !in.rest.empty() : !in.eat("}")) {
    Statement& next = block.emplace_back();
    if (in.eat("let ")) {
      next.target = read_variable(in);
      if (next.target < 0 || !in.eat("=") || !read_sum(in, next.sum) || !in.eat(";")) return false;
    } else if (in.eat("print ")) {
      next.kind = Statement::kPrint;
      if (!read_sum(in, next.sum) || !in.eat(";")) return false;
    } else {
      next.kind = Statement::kRepeat;
      if (depth == 8 || !in.eat("repeat ") || !read_sum(in, next.sum) || !in.eat("{") ||
          !read_block(in, next.body, depth + 1))
        return false;
    }
  }
  return true;
}

struct Machine {
  std::array<std::uint32_t, 4> variables{1, 2, 3, 4};
  std::vector<std::uint32_t> output;
  int fuel = 200;

  void run(const Block& block) {
    for (const Statement& statement : block) {
      if (--fuel < 0) return;
      std::uint32_t value = 0;
      for (const Term& term : statement.sum) {
        const std::uint32_t operand = term.variable < 0 ? term.constant : variables[term.variable];
        value = term.negated ? value - operand : value + operand;
      }
      if (statement.kind == Statement::kLet)
        variables[statement.target] = value;
      else if (statement.kind == Statement::kPrint)
        output.push_back(value);
      else
        for (; value > 0 && --fuel >= 0; --value) run(statement.body);
    }
  }
};

void forget(Facts& facts, int variable) {
  facts[variable].reset();
  if (kStaleCopy) return;
  for (auto& fact : facts)
    if (fact && fact->variable == variable) fact.reset();
}

void forget_written(Facts& facts, const Block& block) {
  for (const Statement& statement : block) {
    if (statement.kind == Statement::kLet) forget(facts, statement.target);
    if (!kInnerLoopWrites) forget_written(facts, statement.body);
  }
}

void propagate(Block& block, Facts facts) {
  for (Statement& statement : block) {
    for (Term& term : statement.sum) {
      if (term.variable < 0) continue;
      if (const auto& fact = facts[term.variable])
        term = {term.negated, fact->variable, fact->constant};
    }
    if (statement.kind == Statement::kLet) {
      forget(facts, statement.target);
      if (statement.sum.size() == 1 && statement.sum[0].variable != statement.target)
        facts[statement.target] = statement.sum[0];
    } else if (statement.kind == Statement::kRepeat) {
      forget_written(facts, statement.body);
      propagate(statement.body, facts);
    }
  }
}

struct Name {
  View prefix, local;
};

using Bindings = std::vector<std::pair<View, View>>;  // Prefixes and their namespaces.

struct Tag {
  enum Kind { kStart, kEmpty, kEnd } kind = kStart;
  Name name;
  Bindings bindings;
  int parent = -1;
};

bool read_name(Scanner& in, Name& name) {
  name = {"", in.run('a', 'z')};
  if (!name.local.empty() && in.eat(":")) name = {name.local, in.run('a', 'z')};
  return !name.local.empty();
}

bool read_tag(Scanner& in, Tag& tag) {
  if (!in.eat("<")) return false;
  if (in.eat("/")) tag.kind = Tag::kEnd;
  if (!read_name(in, tag.name)) return false;
  if (tag.kind == Tag::kEnd) return in.eat(">");
  while (in.eat(" ")) {
    Name key;
    if (!read_name(in, key) || !in.eat("=\"")) return false;
    const View value = in.run('#', '~');
    if (!in.eat("\"")) return false;
    if (key.prefix == "xmlns") tag.bindings.emplace_back(key.local, value);
    if (key.prefix.empty() && key.local == "xmlns") tag.bindings.emplace_back("", value);
  }
  if (in.eat("/")) tag.kind = Tag::kEmpty;
  return in.eat(">");
}

bool read_document(Scanner in, std::vector<Tag>& tags) {
  int open = -1;
  do {
    Tag& tag = tags.emplace_back();
    tag.parent = open;
    if (!read_tag(in, tag)) return false;
    if (tag.kind == Tag::kStart) open = static_cast<int>(tags.size()) - 1;
    if (tag.kind == Tag::kEnd) {
      if (open < 0 || tags[open].name.prefix != tag.name.prefix ||
          tags[open].name.local != tag.name.local)
        return false;
      open = tags[open].parent;
    }
    in.run('a', 'z');
  } while (open >= 0);
  return in.rest.empty();
}

std::optional<View> look_up(const Bindings& bindings, View prefix) {
  for (auto at = bindings.rbegin(); at != bindings.rend(); ++at)
    if (at->first == prefix) return at->second;
  return std::nullopt;
}

View inherited(const std::vector<Tag>& tags, const Tag& tag) {
  for (const Tag* owner = &tag;; owner = &tags[owner->parent]) {
    if (const auto found = look_up(owner->bindings, tag.name.prefix)) return *found;
    if (owner->parent < 0) return "";
  }
}

}  // namespace

// Programs such as "let a=b+1;repeat a{print a;}": propagating copies leaves the output alone.
bool optimizer_keeps_output(const std::string& text) {
  Scanner in{text};
  Block program;
  if (!read_block(in, program, 0)) return true;
  Machine plain, optimized;
  plain.run(program);
  propagate(program, {});
  optimized.run(program);
  return plain.output == optimized.output;
}

// XML elements with xmlns attributes: a stack of bindings agrees with a search of the ancestors.
bool namespaces_match_ancestors(const std::string& text) {
  std::vector<Tag> tags;
  if (!read_document({text}, tags)) return true;
  Bindings scope;
  std::vector<std::size_t> marks;
  for (const Tag& tag : tags) {
    if (tag.kind == Tag::kEnd) {
      scope.resize(marks.back());
      marks.pop_back();
      continue;
    }
    const std::size_t mark = scope.size();
    scope.insert(scope.end(), tag.bindings.begin(), tag.bindings.end());
    if (look_up(scope, tag.name.prefix).value_or("") != inherited(tags, tag)) return false;
    if (tag.kind == Tag::kStart)
      marks.push_back(mark);
    else if (!kLeakedNamespace)
      scope.resize(mark);
  }
  return true;
}

}  // namespace planted
