// A guess at how inputs are laid out: which lines come when, and what counts them. It says nothing
// yet of types or bounds.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace crosscheck {

using Tokens = std::vector<std::string_view>;
using Lines = std::vector<Tokens>;

// No line has more single values than this, and no layout more than kMostSlots in all.
constexpr std::size_t kMostScalars = 10;
constexpr std::size_t kMostSlots = 64;

// A number of items, from the single values in slots `a` and `b`.
struct Count {
  enum class Form {
    Value,
    OneLess,
    OneMore,
    Twice,
    Pairs,
    PowerOfTwo,
    Product,
    Sum,
    Fixed,  // `a` is the number itself.
    Free,   // As many as the line holds.
  };
  Form form;
  std::size_t a = 0;
  std::size_t b = a;

  bool reads_slots() const { return form != Form::Fixed && form != Form::Free; }
};

struct Statement {
  enum class Kind {
    Line,    // `before` single values, then an array if there is a count, then `after` more.
    Text,    // A line of words.
    Choice,  // A line whose first token says what follows.
    Repeat,
    Until,  // Repeats until `end_line`, or the end of the input if that is empty.
    End,    // Of the innermost Repeat or Until.
  };
  Kind kind;
  std::size_t slot = 0;  // Of its first single value.
  std::size_t before = 0;
  std::size_t after = 0;
  std::optional<Count> count = {};
  Tokens end_line = {};

  bool opens() const { return kind == Kind::Repeat || kind == Kind::Until; }
};

// The last loops may still be open.
using Layout = std::vector<Statement>;

// The value in each slot, or -1 if it is no whole number from 0 up.
using Slots = std::vector<std::int64_t>;

// -1 if it has no value.
std::int64_t value_of(const Count& count, const Slots& slots);

// The place of the End that closes the loop at `open`, or the layout's size.
std::size_t end_of(const Layout& layout, std::size_t open);

// What one statement matched, in all the inputs.
struct Matched {
  std::vector<const Tokens*> lines;
  // For each of the first tokens of a line, a bit for each slot that always held its length.
  std::vector<std::uint64_t> lengths = std::vector<std::uint64_t>(kMostScalars, ~std::uint64_t{0});
};

// Where an input stands once a layout has been followed to its end.
struct Position {
  enum class State { Mismatch, Skipped, Reached };  // Skipped: an open loop had no round.
  State state;
  std::size_t line = 0;
  Slots slots = {};
};

// An open loop is followed for its first round only. `matched` has an entry for each statement.
Position follow_layout(const Layout& layout, const Lines& lines,
                       std::vector<Matched>* matched = nullptr);

// layout_search.cpp: the simplest layout that all the inputs follow to their ends.
std::optional<Layout> find_layout(const std::vector<Lines>& inputs);

// What a token looks like.
bool is_whole_number(std::string_view token);
bool is_number(std::string_view token);

}  // namespace crosscheck
