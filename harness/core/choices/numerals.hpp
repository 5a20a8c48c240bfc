// The ways in which a number is written among bytes.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/dice.hpp"
#include "harness/core/support/interval.hpp"

namespace crosscheck {

// Some bytes give way to others.
struct Splice {
  std::size_t at;
  std::size_t removed;
  std::string added;

  std::string applied_to(std::string bytes) const {
    return std::move(bytes.replace(at, removed, added));
  }
};

struct Numeral {
  // A varint has seven bits in each byte, from the lowest, and the eighth set in all but the last.
  enum class Form : std::uint8_t { LittleEndian, BigEndian, Decimal, Hexadecimal, Varint };

  std::size_t at;
  std::size_t size;
  Form form;

  std::size_t end() const { return at + size; }
  bool is_binary() const { return form <= Form::BigEndian; }

  Wide base() const { return is_binary() ? 256 : form == Form::Decimal ? 10 : 16; }
  Wide most() const { return form == Form::Varint ? UINT64_MAX : power(base(), size) - 1; }

  // It has no sign.
  Wide value_in(std::string_view bytes) const;
  // A binary one keeps its size, and digits keep any zeros that they need to keep theirs.
  Splice rewritten(std::string_view bytes, Wide value) const;
};

std::string decimal_text(Wide value);

// The bits of an operand of `width` bytes, read with no sign.
inline Wide unsigned_operand(Wide operand, std::size_t width) {
  return floor_modulo(operand, Wide{1} << 8 * width);
}

// Each whole run of digits in that form.
std::vector<Numeral> digit_runs(std::string_view bytes,
                                Numeral::Form form = Numeral::Form::Decimal);

// Of any two. There must be at least one.
Numeral pick_longer(const std::vector<Numeral>& numerals, Dice& dice);

// Some bytes that could be a number, in any form. There must be at least one.
Numeral pick_numeral(std::string_view bytes, Dice& dice);

// Where the bytes spell `held` with room for `wanted`. Both are signed operands of `width` bytes.
std::vector<Numeral> numerals_of(std::string_view bytes, std::int64_t held, std::int64_t wanted,
                                 std::size_t width);

std::vector<Numeral> varints_of(std::string_view bytes, std::uint64_t value);

// The numerals before the splice that could count the bytes which it changes, from first to last.
std::vector<Numeral> lengths_over(std::string_view bytes, const Splice& splice);

// Most of those that lie before `from`, and could count bytes that are added at `to`.
std::vector<Numeral> some_lengths_over(std::string_view bytes, std::size_t from, std::size_t to,
                                       Dice& dice);

// The bytes before this place that could count records.
std::vector<std::size_t> counts_before(std::string_view bytes, std::size_t place);

// The bytes after the splice, with these lengths changed by as much as their size has.
std::string with_lengths_fitted(std::string_view bytes, const Splice& splice,
                                const std::vector<Numeral>& lengths);

}  // namespace crosscheck
