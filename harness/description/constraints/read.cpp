#include "harness/description/constraints/read.hpp"

#include <fmt/format.h>

#include <charconv>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/constraints/evaluate.hpp"
#include "harness/description/constraints/pasted.hpp"
#include "harness/description/constraints/scanner.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

// Whether a line can be the first line of a branch, going by its literals.
bool fits_branch(const std::vector<Node>& branch, const std::vector<std::string_view>& tokens,
                 bool count_tokens) {
  std::size_t at = 0;
  bool fixed = true;  // No item of unknown length has come yet.
  for (const Node& node : branch) {
    if (node.kind == NodeKind::EndLine) break;
    if (node.kind == NodeKind::Literal) {
      while (!fixed && at < tokens.size() && tokens[at] != node.text) ++at;
      if (at >= tokens.size() || tokens[at] != node.text) return false;
    }
    const bool one_token = node.kind == NodeKind::Literal || node.kind == NodeKind::Value ||
                           node.kind == NodeKind::String;
    fixed &= one_token;
    at += one_token ? 1 : 0;
  }
  return !count_tokens || !fixed || at == tokens.size();
}

class Reader {
 public:
  // Without a spec, no count is checked.
  Reader(const Format& format, const Spec* spec, std::string_view text, const std::string& file)
      : spec_(spec),
        format_(format),
        text_(text),
        file_(file),

        scanner_(text),
        input_(format_),
        evaluator_(format_, input_) {
    for (Id axis = 1; axis < format_.axes.size(); ++axis) input_.starts[axis] = {0};
  }

  // Makes read() fail with `message` on reaching that value, which is how its line is found.
  void stop_at(Id variable, Row row, std::string message) {
    stop_ = {variable, row};
    stop_message_ = std::move(message);
  }

  Input read() {
    if (format_.verbatim) {
      store_string(format_.body[0], 0, text_);
      return std::move(input_);
    }
    block(format_.body, 0);
    if (const auto extra = scanner_.token(); !extra.empty())
      fail(fmt::format("expected the end of the input, found {}", quote(extra)));
    return std::move(input_);
  }

  [[noreturn]] void fail(const std::string& message) const {
    throw InvalidInput(
        fmt::format("{}:{}: {}", file_, std::max<std::size_t>(scanner_.line_number(), 1), message));
  }

 private:
  [[noreturn]] void expected(const std::string& wanted, std::string_view found) const {
    fail(fmt::format("expected {}, found {}", wanted, found.empty() ? end_found() : quote(found)));
  }

  const char* end_found() const {
    return scanner_.line_is_open() ? "the end of the line" : "the end of the input";
  }

  const std::string& name(Id variable) const { return format_.variables[variable].name; }

  void block(const std::vector<Node>& nodes, std::size_t depth) {
    for (const Node& node : nodes) {
      switch (node.kind) {
        case NodeKind::Value: value(node.variable); break;
        case NodeKind::String: string(node, depth); break;
        case NodeKind::Characters: characters(node, depth); break;
        case NodeKind::Literal:
          if (const auto token = scanner_.token(); token != node.text)
            expected(quote(node.text), token);
          break;
        case NodeKind::EndLine:
          scanner_.skip_blank_line();
          if (const auto extra = scanner_.end_line(); !extra.empty())
            expected("the end of the line", extra);
          break;
        case NodeKind::Loop: loop(node, depth); break;
        case NodeKind::Until: until(node, depth); break;
        case NodeKind::Row: row(node, depth); break;
        case NodeKind::Choice: choice(node, depth);
      }
    }
  }

  // The rows of an axis under the current row. The first loop over the axis settles them.
  Rows enter(Id axis, std::size_t depth) {
    std::vector<Row>& starts = input_.starts[axis];
    if (starts.size() == cursor_[depth] + std::size_t{1}) {
      const Wide count = evaluator_.value(format_.axes[axis].count, cursor_).value_or(-1);
      if (count < 0) fail("a count that follows from this line is negative");
      if (count + starts.back() > Wide{kMaxRows})
        fail(fmt::format("this promises more than the {} items that an input may have",
                         with_commas(kMaxRows)));
      starts.push_back(starts.back() + static_cast<Row>(count));
    }
    return input_.children(axis, cursor_[depth]);
  }

  void store(Id variable, std::int64_t value) {
    check_interrupt();
    Column& column = input_.columns[variable];
    if (stop_ == std::pair(variable, static_cast<Row>(column.size()))) fail(stop_message_);
    column.push_back(value);
  }

  // A count is checked as soon as it is read, before anything is done that many times.
  void check_count(Id variable) {
    for (const Rule& rule : spec_->rules()) {
      const Expr& condition = rule.condition;
      if (condition.needs != variable + 1 || condition.axis != format_.axis_of(variable)) continue;
      bool ready = true;
      for_each_node(condition, [&](const Expr& node) {
        ready &= node.over == kNone && node.op != Op::At && node.op != Op::Exists &&
                 node.op != Op::Pairs && node.op != Op::CountDistinct &&
                 node.op != Op::CommonDivisor &&
                 (node.variable == kNone ||
                  format_.variables[node.variable].kind != VariableKind::Repeats);
      });
      if (ready && !evaluator_.holds(condition, cursor_)) {
        fail(describe(format_, input_,
                      {&rule, condition.axis, cursor_[format_.depth(condition.axis)], nullptr}));
      }
    }
  }

  void value(Id id) {
    const Variable& variable = format_.variables[id];
    if (variable.kind == VariableKind::Nulls) return store(id, skip_nulls());
    const std::string_view token = scanner_.token();
    std::string complaint;
    const std::int64_t number = value_of_token(variable, token, complaint);
    if (!complaint.empty()) fail(token.empty() ? complaint + end_found() : complaint);
    store(id, number);
    if (spec_ != nullptr && spec_->facts(id).counts) check_count(id);
  }

  std::int64_t skip_nulls() {
    std::int64_t nulls = 0;
    for (; Scanner(scanner_).token() == "null"; ++nulls) scanner_.token();
    return nulls;
  }

  void string(const Node& node, std::size_t depth) {
    const bool whole_line = format_.variables[node.variable].whole_line;
    const bool may_be_empty =
        spec_ == nullptr ? whole_line : spec_->facts(node.variable).range.lo == 0;
    const auto text = whole_line ? scanner_.rest(!may_be_empty) : std::optional(scanner_.token());
    if (!may_be_empty && text.value_or("").empty())
      expected((whole_line ? "a line for " : "a word for ") + name(node.variable), "");
    store_string(node, depth, text.value_or(""));
  }

  void store_string(const Node& node, std::size_t depth, std::string_view text) {
    store(node.variable, std::ssize(text));
    enter(node.axis, depth);
    for (const char c : text) store(node.variable + 1, c & 0xff);
  }

  void row(const Node& node, std::size_t depth) {
    const bool may_be_empty = spec_ == nullptr || spec_->facts(node.variable).range.lo == 0;
    const Node& next = (&node)[1];
    const bool is_marked = next.kind == NodeKind::Literal;
    const auto words = split_words(Scanner(scanner_).rest(is_marked || !may_be_empty).value_or(""));
    store(node.variable,
          (is_marked ? std::ranges::find(words, next.text) : words.end()) - words.begin());
    loop(node, depth);
  }

  void loop(const Node& node, std::size_t depth) {
    const Rows rows = enter(node.axis, depth);
    for (cursor_[depth + 1] = rows.begin; cursor_[depth + 1] < rows.end; ++cursor_[depth + 1])
      block(node.body, depth + 1);
    if (scanner_.line_is_open() && node.body[0].kind == NodeKind::Value &&
        format_.variables[node.body[0].variable].kind == VariableKind::Nulls)
      skip_nulls();
  }

  void characters(const Node& node, std::size_t depth) {
    const Row count = enter(node.axis, depth).size();
    const std::string_view token = count == 0 ? std::string_view() : scanner_.token();
    if (token.size() == 1 && count > 1 && Scanner(scanner_).token().size() == 1)
      fail(
          fmt::format("expected {0} for {1} with no spaces between; for spaced ones, write "
                      "{1}[...]:string and len({1}) == 1",
                      counted(count, "character"), name(node.variable)));
    if (token.size() != count)
      expected(fmt::format("{} for {}", counted(count, "character"), name(node.variable)), token);
    for (const char c : token) store(node.variable, c & 0xff);
  }

  void until(const Node& node, std::size_t depth) {
    store(node.variable, 0);
    cursor_[depth + 1] = enter(node.axis, depth).begin;
    const std::vector<std::string_view> end_line = split_words(node.text);
    while (end_line.empty() ? !scanner_.exhausted() : scanner_.upcoming() != end_line) {
      const std::size_t before = scanner_.line_number();
      if (scanner_.exhausted()) expected("the end line " + quote(node.text), scanner_.token());
      ++input_.columns[node.variable].back();
      ++input_.starts[node.axis].back();
      block(node.body, depth + 1);
      if (scanner_.line_number() == before) expected("the end of the loop", scanner_.token());
      ++cursor_[depth + 1];
    }
    if (end_line.empty()) return;
    scanner_.rest(true);
    scanner_.end_line();
  }

  void choice(const Node& node, std::size_t depth) {
    const std::vector<std::string_view> tokens = scanner_.upcoming();
    // A line of the wrong length still goes to the branch that its literals name, for a better
    // error.
    for (const bool count_tokens : {true, false}) {
      for (std::size_t branch = 0; branch < node.body.size(); ++branch) {
        if (!fits_branch(node.body[branch].body, tokens, count_tokens)) continue;
        store(node.variable, static_cast<std::int64_t>(branch));
        return block(node.body, depth);
      }
    }
    std::vector<std::string> literals;
    for (const Node& branch : node.body) {
      literals.push_back(
          quote(std::find_if(branch.body.begin(), branch.body.end(), [](const Node& item) {
                  return item.kind == NodeKind::Literal;
                })->text));
    }
    expected("a line with " + join(literals, " or "), scanner_.rest(true).value_or(""));
  }

  const Spec* spec_;
  const Format& format_;
  std::string_view text_;
  const std::string& file_;

  Scanner scanner_;
  Input input_;
  Evaluator evaluator_;
  Cursor cursor_{};
  std::pair<Id, Row> stop_{kNone, 0};
  std::string stop_message_;
};

// The last value read of those that break a rule.
std::pair<Id, Row> culprit(const Format& format, const Input& input, const Violation& violation) {
  const Id last = violation.rule->condition.needs - 1;
  if (last == kNone) return {kNone, 0};
  const Id axis = format.axis_of(last);
  if (format.encloses(axis, violation.axis))
    return {last, cursor_at(format, input, violation.axis, violation.row)[format.depth(axis)]};
  if (!format.encloses(violation.axis, axis)) return {kNone, 0};
  return {last, rows_under(format, input, axis, violation.axis, violation.row).end - 1};
}

Input from_lines(const Spec& spec, std::string_view text, const std::string& file) {
  Input input = Reader(spec.format(), &spec, text, file).read();
  const auto violation = find_violation(spec.format(), spec.rules(), input);
  if (!violation) return input;

  const std::string message = describe(spec.format(), input, *violation);
  const auto [variable, row] = culprit(spec.format(), input, *violation);
  Reader again(spec.format(), &spec, text, file);
  again.stop_at(variable, row, message);
  again.read();
  again.fail(message);
}

Input from_pasted(const Spec& spec, std::string_view text, const std::string& file) {
  Pasted pasted = read_pasted(spec.format(), text, file);
  if (const auto violation = find_violation(spec.format(), spec.rules(), pasted.input)) {
    const auto [variable, row] = culprit(spec.format(), pasted.input, *violation);
    const bool placed = variable != kNone && row < pasted.offsets[variable].size();
    fail_in(text, file, placed ? pasted.offsets[variable][row] : 0,
            describe(spec.format(), pasted.input, *violation));
  }
  if (!spec.admits(pasted.input))
    fail_in(text, file, 0,
            "this input cannot be written as lines, as when a string ends in a space");
  return std::move(pasted.input);
}

// Text that is valid as lines is read so, unless it names a method's arguments. A method's values
// may also stand one to a line, with nothing to show that they are pasted.
Input in_either_form(const Format& format, std::string_view text, const auto& as_lines,
                     const auto& as_pasted) {
  try {
    if (!format.parameters.empty() && names_an_argument(text)) return as_pasted();
  } catch (const InvalidInput&) {
    // It may be a line that happens to have an = in it.
  }
  try {
    return as_lines();
  } catch (const InvalidInput& first) {
    const bool has_method = !format.parameters.empty();
    if (looks_pasted(format, text) || (has_method && has_any(text, {"\n[", "\n\""})))
      return as_pasted();
    try {
      if (has_method && split_words(text).size() == format.parameters.size()) return as_pasted();
    } catch (const InvalidInput&) {
      throw InvalidInput(first.what());
    }
    throw;
  }
}

}  // namespace

std::int64_t value_of_token(const Variable& variable, std::string_view token,
                            std::string& complaint) {
  const auto refuse = [&](const std::string& wanted) {
    complaint = fmt::format("expected {} for {}, found {}", wanted, variable.name,
                            token.empty() ? "" : quote(token));
    return 0;
  };
  if (variable.kind == VariableKind::Character)
    return token.size() == 1 ? token[0] & 0xff : refuse("one character");
  const auto refuse_number = [&] {
    return refuse(variable.decimals == 0
                      ? "an integer"
                      : fmt::format("a number with {}{}", variable.trimmed ? "at most " : "",
                                    counted(variable.decimals, "decimal")));
  };
  std::string_view digits =
      token.substr(token.starts_with('+') && !token.starts_with("+-") ? 1 : 0);
  std::string scaled;
  if (digits.starts_with("−") || digits.starts_with("–"))
    digits = scaled = "-" + std::string(digits.substr(3));
  if (variable.decimals > 0) {
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::string_view fraction = digits.substr(std::min(point + 1, digits.size()));
    while (variable.trimmed && fraction.ends_with('0')) fraction.remove_suffix(1);
    const std::ptrdiff_t missing = variable.decimals - std::ssize(fraction);
    if (point == 0 || digits == "-" || missing < 0 || (missing > 0 && !variable.trimmed))
      return refuse_number();
    scaled = fmt::format("{}{}{}", digits.substr(0, point), fraction, std::string(missing, '0'));
    digits = scaled;
  }
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error == std::errc::invalid_argument || end != digits.end()) return refuse_number();
  if (error != std::errc())
    complaint = fmt::format("{} for {} does not fit in 64 bits", quote(token), variable.name);

  return number;
}

Input read_input(const Spec& spec, std::string_view text, const std::string& file) {
  return in_either_form(
      spec.format(), text, [&] { return from_lines(spec, text, file); },
      [&] { return from_pasted(spec, text, file); });
}

Input read_layout(const Format& format, std::string_view text, const std::string& file) {
  return in_either_form(
      format, text, [&] { return Reader(format, nullptr, text, file).read(); },
      [&] { return read_pasted(format, text, file).input; });
}

Input as_written(const Format& format, Input input, std::string text) {
  if (!text.ends_with('\n')) text += '\n';
  try {
    if (format.verbatim || text == print_input(format, input) ||
        Reader(format, nullptr, text, "").read() != input)
      return input;
  } catch (const InvalidInput&) {
    return input;
  }
  input.written = std::move(text);
  input.written_for = hash_input(input);
  return input;
}

bool reads_back(const Spec& spec, const Input& input) {
  try {
    return Reader(spec.format(), &spec, print_input(spec.format(), input), "").read() == input;
  } catch (const InvalidInput&) {
    return false;
  }
}

}  // namespace crosscheck
