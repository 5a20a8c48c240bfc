// Changes to a whole input that give it a feature that problem setters try, such as collinear
// points or colliding hashes. Each is a small function, and a row in a table.
#pragma once

#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/dictionary.hpp"

namespace crosscheck {

// One input that is being changed.
struct Mutating {
  Builder& builder;
  Dice& dice;
  const Dictionary& dictionary;
  Input input;
  std::int64_t most_rows;  // That a count may be raised to.

  const Spec& spec() const { return builder.spec(); }
  const Format& format() const { return spec().format(); }
  Interval range(Id variable) const { return spec().facts(variable).range; }

  bool is_amount(Id variable) const {
    return format().variables[variable].kind == VariableKind::Number &&
           !is_size(spec(), variable) && !format().is_letters(variable);
  }

  // Both return whether there is a new, valid input.
  bool take(std::optional<Input> made) {
    if (made) input = std::move(*made);
    return made.has_value();
  }
  bool mend() { return take(mended(builder, input, Dice(rc::Random(dice.next())))); }
};

// A mutator returns false if it does not suit the input, which is then of no further use.
struct Mutator {
  const char* name;
  unsigned weight;
  bool (*apply)(Mutating&);
};

std::span<const Mutator> value_mutators();  // value_mutators.cpp
std::span<const Mutator> text_mutators();   // text_mutators.cpp

// shapes.cpp. The input after one mutator or more, if any suits it.
std::optional<Input> with_mutators(Mutating job);

// notable_numbers.cpp. A kind of notable number is drawn once, and gives many.
using NumberFamily = Wide (*)(Dice&, std::uint64_t most);
NumberFamily draw_number_family(Dice& dice);

// collisions.cpp. Each gives two strings of one length, over `letter` and the next, whose
// polynomial hashes are equal.

// For every odd base: at 128 letters modulo 2^32, and at 1,024 modulo 2^64.
std::array<std::string, 2> thue_morse_strings(std::size_t length, char letter);
// The first letter has the highest power. Both are empty if no pair is found.
std::array<std::string, 2> colliding_strings(std::int64_t base, std::int64_t modulus, char letter);

}  // namespace crosscheck
