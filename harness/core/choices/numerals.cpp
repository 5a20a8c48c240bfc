#include "harness/core/choices/numerals.hpp"

#include <fmt/format.h>

#include <array>

#include "harness/core/choices/pieces.hpp"

namespace crosscheck {
namespace {

using Form = Numeral::Form;

// A length may leave out so many bytes of a header after it, or count so many before it.
constexpr Wide kHeaderBytes = 4;
constexpr std::size_t kLongestLength = 4;  // In digits.
constexpr char kGreatestCount = 15;

int digit_value(char c) {
  if (c >= '0' && c <= '9') return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : 16;
}

std::string binary_text(Wide value, std::size_t size, Form form) {
  std::string text;
  for (std::size_t i = 0; i < size; ++i)
    text += static_cast<char>(value >> 8 * (form == Form::LittleEndian ? i : size - 1 - i));
  return text;
}

std::string varint_text(std::uint64_t value) {
  std::string text;
  for (; value > 0x7f; value >>= 7) text += static_cast<char>(value | 0x80);
  return text + static_cast<char>(value);
}

std::uint64_t varint_value(std::string_view text) {
  std::uint64_t value = 0;
  for (auto byte = text.rbegin(); byte != text.rend(); ++byte) value = value << 7 | (*byte & 0x7f);
  return value;
}

void find_text(std::string_view bytes, std::string_view text, Form form,
               std::vector<Numeral>& found) {
  for (std::size_t at = bytes.find(text); at != bytes.npos; at = bytes.find(text, at + 1))
    found.push_back({at, text.size(), form});
}

// With or without a sign.
bool fits_in(std::int64_t value, std::size_t size) {
  return size == 8 || (value >= -(Wide{1} << (8 * size - 1)) && value < Wide{1} << 8 * size);
}

void find_binary(std::string_view bytes, std::int64_t value, std::size_t size,
                 std::vector<Numeral>& found) {
  for (const Form form : {Form::LittleEndian, Form::BigEndian}) {
    find_text(bytes, binary_text(value, size, form), form, found);
    if (size == 1) break;
  }
}

// Each takes in as many of the zeros before it as `wanted` needs, and one more to show its padding.
void find_digits(std::string_view bytes, std::uint64_t value, std::uint64_t wanted, Form form,
                 std::vector<Numeral>& found) {
  const int base = form == Form::Decimal ? 10 : 16;
  const auto digits_in = [&](std::uint64_t number) {
    std::size_t digits = 1;
    while ((number /= base) > 0) ++digits;
    return digits;
  };
  const std::size_t size = digits_in(value);
  const char last = "0123456789abcdef"[value % base];
  for (std::size_t end = size; end <= bytes.size(); ++end) {
    if ((bytes[end - 1] | 0x20) != last) continue;
    Numeral numeral{end - size, size, form};
    if (!std::ranges::all_of(bytes.substr(numeral.at, size),
                             [&](char c) { return digit_value(c) < base; }) ||
        numeral.value_in(bytes) != value)
      continue;
    for (; numeral.size <= std::max(size, digits_in(wanted)) && numeral.at > 0 &&
           bytes[numeral.at - 1] == '0';
         --numeral.at)
      ++numeral.size;
    found.push_back(numeral);
  }
}

}  // namespace

std::string decimal_text(Wide value) { return fmt::format("{}", value); }

Wide Numeral::value_in(std::string_view bytes) const {
  if (form == Form::Varint) return varint_value(bytes.substr(at, size));
  Wide value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const char c = bytes[form == Form::LittleEndian ? end() - 1 - i : at + i];
    value = saturate(times(value, base()) + (is_binary() ? c & 0xff : digit_value(c)));
  }
  return value;
}

Splice Numeral::rewritten(std::string_view bytes, Wide value) const {
  if (is_binary()) return {at, size, binary_text(value, size, form)};
  if (form == Form::Varint) return {at, size, varint_text(value)};
  if (form == Form::Decimal)
    return {at, size, fmt::format("{:0{}}", value, bytes[at] == '0' ? size : 1)};
  const bool is_lower = bytes.substr(at, size).find_first_of("abcdef") != bytes.npos;
  return {at, size,
          is_lower ? fmt::format("{:0{}x}", value, size) : fmt::format("{:0{}X}", value, size)};
}

std::vector<Numeral> digit_runs(std::string_view bytes, Form form) {
  std::vector<Numeral> runs;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (digit_value(bytes[at]) >= (form == Form::Decimal ? 10 : 16)) continue;
    if (runs.empty() || runs.back().end() < at) runs.push_back({at, 0, form});
    ++runs.back().size;
  }
  return runs;
}

Numeral pick_longer(const std::vector<Numeral>& numerals, Dice& dice) {
  const Numeral& one = dice.pick(numerals);
  const Numeral& other = dice.pick(numerals);
  return other.size > one.size ? other : one;
}

Numeral pick_numeral(std::string_view bytes, Dice& dice) {
  static constexpr std::array<std::size_t, 6> kUsualSizes{1, 1, 2, 2, 4, 8};
  const std::size_t size = std::min(bytes.size(), dice.pick(kUsualSizes));
  const Form form = dice.chance(50) ? Form::Decimal : Form::Hexadecimal;
  const std::vector<Numeral> runs = looks_like_text(bytes, dice) && dice.chance(75)
                                        ? digit_runs(bytes, form)
                                        : std::vector<Numeral>();
  if (runs.empty() && dice.chance(15)) {
    Numeral varint{dice.below(bytes.size()), 1, Form::Varint};
    while (varint.end() < bytes.size() && (bytes[varint.end() - 1] & 0x80) != 0) ++varint.size;
    return varint;
  }
  if (runs.empty())
    return {dice.below(bytes.size() - size + 1), size,
            dice.chance(50) ? Form::LittleEndian : Form::BigEndian};
  // A field of fixed width may be followed by more digits.
  Numeral run = pick_longer(runs, dice);
  if (run.size > 16 || dice.chance(40)) run.size = std::min(run.size, 2 * size);
  return run;
}

std::vector<Numeral> numerals_of(std::string_view bytes, std::int64_t held, std::int64_t wanted,
                                 std::size_t width) {
  std::vector<Numeral> found;
  const auto has_room = [&](std::size_t size) {
    return fits_in(held, size) && fits_in(wanted, size);
  };
  for (std::size_t size = width; size > 0; --size) {
    // A size from 5 to 7 is rare, and is tried only if they need it.
    if (has_room(size) && (size <= 4 || size == 8 || !has_room(size - 1)))
      find_binary(bytes, held, size, found);
  }
  if (const Wide value = unsigned_operand(held, width); value > UINT8_MAX)
    find_text(bytes, varint_text(value), Form::Varint, found);
  for (const Form form : {Form::Decimal, Form::Hexadecimal})
    find_digits(bytes, unsigned_operand(held, width), unsigned_operand(wanted, width), form, found);
  return found;
}

std::vector<Numeral> varints_of(std::string_view bytes, std::uint64_t value) {
  std::vector<Numeral> found;
  find_text(bytes, varint_text(value), Form::Varint, found);
  return found;
}

std::vector<Numeral> lengths_over(std::string_view bytes, const Splice& splice) {
  std::vector<Numeral> lengths;
  const auto counts = [&](const Numeral& numeral) {
    const Wide value = numeral.value_in(bytes);
    const Wide end = numeral.end() + value;
    return numeral.end() <= splice.at && value >= splice.removed && value <= bytes.size() &&
           end + kHeaderBytes >= splice.at + splice.removed &&
           end <= bytes.size() + 2 * kHeaderBytes;
  };
  for (std::size_t at = 0; at < splice.at; ++at) {
    Numeral digits{at, 0, Form::Decimal};
    while (digits.end() < bytes.size() && digit_value(bytes[digits.end()]) < 10) ++digits.size;
    const bool is_run = digits.size > 0 && digits.size <= kLongestLength &&
                        (at == 0 || digit_value(bytes[at - 1]) >= 10);
    // The other bytes of a wider length are 0 in a short case, and stay so.
    const Numeral byte{at, 1, Form::LittleEndian};
    if (is_run && counts(digits))
      lengths.push_back(digits);
    else if (counts(byte) && (bytes[at] != 0 || byte.end() == splice.at))
      lengths.push_back(byte);
  }
  return lengths;
}

std::vector<Numeral> some_lengths_over(std::string_view bytes, std::size_t from, std::size_t to,
                                       Dice& dice) {
  std::vector<Numeral> lengths = lengths_over(bytes, {to, 0, ""});
  std::erase_if(lengths, [&](const Numeral& one) { return one.end() > from || dice.chance(30); });
  return lengths;
}

std::vector<std::size_t> counts_before(std::string_view bytes, std::size_t place) {
  std::vector<std::size_t> counts;
  for (std::size_t at = 0; at < place; ++at) {
    if (bytes[at] > 0 && bytes[at] <= kGreatestCount) counts.push_back(at);
  }
  return counts;
}

std::string with_lengths_fitted(std::string_view bytes, const Splice& splice,
                                const std::vector<Numeral>& lengths) {
  std::string edited = splice.applied_to(std::string(bytes));
  for (auto length = lengths.rbegin(); length != lengths.rend(); ++length) {
    const Wide value = length->value_in(bytes) + edited.size() - bytes.size();
    edited = length->rewritten(bytes, value).applied_to(std::move(edited));
  }
  return edited;
}

}  // namespace crosscheck
