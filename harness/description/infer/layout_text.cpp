#include "harness/description/infer/layout_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <set>
#include <span>

#include "harness/core/support/text.hpp"
#include "harness/description/language/literals.hpp"

namespace crosscheck {
namespace {

using Kind = Statement::Kind;
using Form = Count::Form;
using Matches = std::vector<const Tokens*>;

constexpr std::size_t kLongestNumber = 18;

// Nothing unless it prints back as it is written.
std::optional<std::int64_t> integer_of(std::string_view token) {
  std::int64_t value = 0;
  std::from_chars(token.begin(), token.end(), value);
  return std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

Tokens column_of(const Matches& lines, std::size_t place) {
  Tokens column;
  for (const Tokens* line : lines) column.push_back((*line)[place]);
  return column;
}

// Ones and zeros in a row are seldom a number.
bool is_bit_string(const Tokens& column) {
  return std::ranges::all_of(
             column, [](auto token) { return token.find_first_not_of("01") == token.npos; }) &&
         std::ranges::any_of(column,
                             [](auto token) { return token.size() > 2 && token.rfind('1') > 0; });
}

// "" for an integer.
std::string type_of(const Tokens& column) {
  if (std::ranges::all_of(column, [](auto token) { return integer_of(token).has_value(); }))
    return is_bit_string(column) ? ":string" : "";
  std::set<std::size_t> decimals;
  std::size_t whole = 0;
  for (const std::string_view token : column) {
    const std::size_t point = std::min(token.find('.'), token.size());
    decimals.insert(token.size() - std::min(point + 1, token.size()));
    whole = std::max(whole, token.starts_with("0.") ? 0 : point);
  }
  if (const std::size_t most = *decimals.rbegin();
      std::ranges::all_of(column, is_number) && most > 0 && whole + most <= kLongestNumber)
    return fmt::format(":{}({})", decimals.size() == 1 ? "real" : "decimal", most);
  return std::ranges::all_of(column, [](auto token) { return token.size() == 1; }) ? ":char"
                                                                                   : ":string";
}

// Whether the first token looks like the kind of a query, though all the lines are as long. Each
// kind may then have its own rules.
bool has_kinds(const Matches& lines) {
  if (lines.empty() || lines[0]->size() < 2) return false;
  std::map<std::string_view, std::size_t> uses;
  std::int64_t greatest = 0;
  for (const Tokens* line : lines) {
    ++uses[line->front()];
    for (const std::string_view token : std::span(*line).subspan(1))
      greatest = std::max(greatest, integer_of(token).value_or(0));
  }
  if (uses.size() < 2 || uses.size() > 5 || lines.size() < 3 * uses.size()) return false;
  if (std::ranges::none_of(uses, [](const auto& entry) { return is_number(entry.first); }))
    return lines.size() >= 8 * uses.size();
  const std::int64_t last = integer_of(uses.rbegin()->first).value_or(9);
  return lines.size() >= 8 * uses.size() && last <= 4 && greatest > last + 1 &&
         std::ranges::all_of(uses, [](const auto& entry) { return entry.first.size() == 1; });
}

class LayoutWriter {
 public:
  LayoutWriter(const Layout& layout, const std::vector<Lines>& inputs)
      : layout_(layout), matched_(layout.size()) {
    for (const Lines& input : inputs) follow_layout(layout, input, &matched_);
    for (std::size_t index = 0; index < layout.size(); ++index) {
      const std::optional<Count>& count = layout[index].count;
      if (count && count->reads_slots())
        counts_ |= std::uint64_t{1} << count->a | std::uint64_t{1} << count->b;
      if (layout[index].kind == Kind::Line && !count) note_lengths(index);
    }
  }

  std::string text() {
    if (layout_.size() > 3 && layout_[1].kind == Kind::Repeat && layout_[0].before == 1 &&
        end_of(layout_, 1) + 1 == layout_.size() && layout_.size() > 4)
      names_[0] = fresh("t");
    block(0, layout_.size(), "");
    return text_;
  }

 private:
  // Finds the tokens whose length a single value states. For digits that may be chance.
  void note_lengths(std::size_t index) {
    for (std::size_t place = 0; place < layout_[index].before; ++place) {
      const Tokens column = column_of(matched_[index].lines, place);
      std::uint64_t slots = matched_[index].lengths[place] &
                            ((std::uint64_t{1} << (layout_[index].slot + place)) - 1) &
                            visible_from(index);
      const bool numeric = type_of(column).empty();
      if (column.empty() ||
          std::ranges::none_of(column,
                               [&](auto token) { return token.size() > (numeric ? 2 : 1); }) ||
          slots == 0 || (numeric && column.size() < 3) || type_of(column).ends_with(')'))
        continue;
      if ((slots & ~counts_) != 0) slots &= ~counts_;
      lengths_[layout_[index].slot + place] = std::countr_zero(slots);
      counts_ |= std::uint64_t{1} << std::countr_zero(slots);
    }
  }

  std::uint64_t visible_from(std::size_t last) const {
    std::uint64_t slots = 0;
    for (std::size_t index = 0; index <= last; ++index) {
      if (layout_[index].opens() && end_of(layout_, index) < last) index = end_of(layout_, index);
      for (std::size_t i = 0; i < layout_[index].before + layout_[index].after; ++i)
        slots |= std::uint64_t{1} << (layout_[index].slot + i);
    }
    return slots;
  }

  std::string fresh(std::string_view letters) {
    for (int round = 1;; ++round) {
      for (const char letter : letters) {
        std::string name = letter + (round == 1 ? "" : std::to_string(round));
        if (taken_.insert(name).second) return name;
      }
    }
  }

  std::string spelled(const Count& count) {
    if (count.form == Form::Fixed) return std::to_string(count.a);
    if (count.form == Form::Free) return fresh("nmq") + " until eol";
    static constexpr std::array kForms{
        "{0}",     "{0} - 1",   "{0} + 1",  "2 * {0}", "{0} * ({0} - 1) / 2",
        "2 ^ {0}", "{0} * {1}", "{0} + {1}"};
    return fmt::format(fmt::runtime(kForms.at(static_cast<std::size_t>(count.form))),
                       names_[count.a], names_[count.b]);
  }

  // `rows` is "[n]" if a loop around it is written as one more dimension.
  std::string scalar(std::size_t slot, const Tokens& column, bool in_list,
                     const std::string& rows = "") {
    if (lengths_.contains(slot))
      return fmt::format("{}{}[{}]:char", fresh(rows.empty() ? "spw" : "gh"), rows,
                         names_[lengths_[slot]]);
    if (names_.contains(slot)) return names_.at(slot);
    // What stands before a count, as n does in `n m`, is most often a size too.
    if ((counts_ >> slot & 1) != 0 ||
        (slot < last_slot_ && (counts_ >> slot & 2) != 0 && type_of(column).empty()))
      return names_[slot] = fresh("nmqk");
    return typed(column, in_list);
  }

  std::string typed(const Tokens& column, bool in_list) {
    const std::string type = type_of(column);
    return fresh(type == ":string" ? "spw"
                 : type == ":char" ? "cd"
                 : in_list         ? "uvwxyz"
                                   : "kxyz") +
           type;
  }

  std::string line(std::size_t index, bool in_list, const std::string& rows = "") {
    const Statement& statement = layout_[index];
    const Matches& lines = matched_[index].lines;
    std::vector<std::string> items;
    last_slot_ = statement.slot + statement.before - 1;
    for (std::size_t i = 0; i < statement.before; ++i)
      items.push_back(scalar(statement.slot + i, column_of(lines, i), in_list, rows));
    Tokens elements;
    Tokens last;
    for (const Tokens* tokens : lines) {
      const auto rest = std::span(*tokens).subspan(statement.before);
      elements.append_range(rest.first(rest.size() - statement.after));
      last.append_range(rest.last(statement.after));
    }
    if (statement.count) {
      const std::string type = type_of(elements);
      items.push_back(fmt::format("{}{}[{}]{}", fresh("abcdef"), rows, spelled(*statement.count),
                                  type == ":char" ? ":string" : type));
    }
    if (statement.after > 0)
      items.push_back(scalar(statement.slot + statement.before, last, in_list));
    return items.empty() ? "\"\"" : join(items, " ");
  }

  std::string choice(const Matches& lines, const std::string& indent) {
    std::map<std::string_view, Matches> kinds;
    for (const Tokens* tokens : lines) kinds[tokens->front()].push_back(tokens);
    std::vector<std::string> branches;
    for (const auto& [kind, its] : kinds) {
      std::string& branch = branches.emplace_back(text_literal(kind));
      for (std::size_t place = 1; place < its[0]->size(); ++place)
        branch += " " + typed(column_of(its, place), true);
    }
    return fmt::format("one of {{\n{0}    {1}\n{0}}}", indent,
                       join(branches, "\n" + indent + "  | "));
  }

  // Whether the loop holds one line, which is one array or one row of characters.
  bool is_grid(std::size_t open) const {
    const Statement& only = layout_[open + 1];
    return layout_[open].count && end_of(layout_, open) == open + 2 && only.kind == Kind::Line &&
           only.after == 0 &&
           (only.count ? only.before == 0 && only.count->form != Form::Free
                       : only.before == 1 && lengths_.contains(only.slot));
  }

  void block(std::size_t first, std::size_t last, const std::string& indent) {
    for (std::size_t index = first; index < last; ++index) {
      const Statement& statement = layout_[index];
      const bool in_list = first > 0 && last == first + 1;
      text_ += indent;
      if (statement.opens()) {
        loop(index, indent);
        index = end_of(layout_, index);
      } else if (statement.kind == Kind::Text) {
        text_ += fresh("spw") + ":line";
      } else if (statement.kind == Kind::Choice ||
                 (in_list && !statement.count && has_kinds(matched_[index].lines))) {
        text_ += choice(matched_[index].lines, indent);
      } else {
        text_ += line(index, in_list);
      }
      text_ += '\n';
    }
  }

  void loop(std::size_t open, const std::string& indent) {
    const Statement& head = layout_[open];
    const std::string rounds =
        head.count ? spelled(*head.count)
                   : fmt::format("{} until {}", fresh("T"),
                                 head.end_line.empty()
                                     ? "eof"
                                     : text_literal(fmt::to_string(fmt::join(head.end_line, " "))));
    if (is_grid(open)) {
      text_ += line(open + 1, false, "[" + rounds + "]");
      return;
    }
    text_ += fmt::format("repeat {} {{\n", rounds);
    block(open + 1, end_of(layout_, open), indent + "  ");
    text_ += indent + "}";
  }

  const Layout& layout_;
  std::vector<Matched> matched_;
  std::uint64_t counts_ = 0;  // A bit for each slot that counts something.
  std::map<std::size_t, std::size_t>
      lengths_;  // For a slot of characters, the slot that counts them.
  std::map<std::size_t, std::string> names_;
  std::size_t last_slot_ = 0;  // Of the line in hand.
  std::set<std::string> taken_;
  std::string text_;
};

}  // namespace

std::string text_of(const Layout& layout, const std::vector<Lines>& inputs) {
  return LayoutWriter(layout, inputs).text();
}

}  // namespace crosscheck
