#include <algorithm>
#include <array>

#include "planted.hpp"

namespace planted {
namespace {

const bool kVarintThreshold = planted("varint-threshold");
const bool kVarintNineBytes = planted("varint-nine-bytes");
const bool kCarryThrough = planted("carry-through");
const bool kLastCarry = planted("last-carry");
const bool kLeastInt = planted("least-int");
const bool kDigitCount = planted("digit-count");
const bool kEveryCentury = planted("every-century");
const bool kYearEnd = planted("year-end");
const bool kNegativeTie = planted("negative-tie");
const bool kLateReduction = planted("late-reduction");

void put_varint(Bytes& out, std::int64_t value) {
  std::uint64_t rest = static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? ~0ULL : 0);
  for (; kVarintThreshold ? rest > 0x80 : rest >= 0x80; rest >>= 7) out.push_back(rest | 0x80);
  out.push_back(rest);
}

std::int64_t take_varint(const Bytes& in, std::size_t& at) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < (kVarintNineBytes ? 63 : 70) && at < in.size(); shift += 7) {
    value |= std::uint64_t{in[at] & 0x7fU} << shift;
    if (in[at++] < 0x80) break;
  }
  return static_cast<std::int64_t>(value >> 1 ^ (0 - (value & 1)));
}

Limbs add(Limbs a, Limbs b) {
  a.resize(std::max(a.size(), b.size()));
  b.resize(a.size());
  std::uint32_t carry = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const std::uint32_t sum = a[i] + b[i] + carry;
    carry = sum < a[i] || (!kCarryThrough && carry != 0 && sum == a[i]) ? 1 : 0;
    a[i] = sum;
  }
  a.push_back(kLastCarry ? 0 : carry);
  return a;
}

std::string decimal(std::int32_t value) {
  std::uint32_t rest = value < 0 ? 0U - value : value;
  if (kLeastInt) rest &= INT32_MAX;
  std::size_t digits = 1;
  for (std::uint64_t limit = 10; kDigitCount && digits == 7 ? rest > limit : rest >= limit;
       limit *= 10)
    ++digits;
  std::string text(digits, '0');
  for (; digits > 0; rest /= 10) text[--digits] = static_cast<char>('0' + rest % 10);
  return value < 0 ? "-" + text : text;
}

struct Date {
  int year, month, day;
};

// Day 0 is 1 March of the year 0.
int days_of(Date date) {
  const int year = date.year - (date.month < 3 ? 1 : 0);
  return year * 365 + year / 4 - year / 100 + year / 400 + (153 * ((date.month + 9) % 12) + 2) / 5 +
         date.day - 1;
}

Date date_of(int days) {
  const int in_era = days % 146'097;
  const int years =
      (in_era - in_era / 1460 + in_era / 36'524 - (kEveryCentury ? 0 : in_era / 146'096)) / 365;
  const int in_year = in_era - (365 * years + years / 4 - years / 100);
  const int months = (5 * in_year + 2) / 153;
  const int month = (months + 2) % 12 + 1;
  return {years + days / 146'097 * 400 + (month < (kYearEnd ? 2 : 3) ? 1 : 0), month,
          in_year - (153 * months + 2) / 5 + 1};
}

std::int64_t rounded(std::int64_t thousandths) {
  const std::int64_t whole = thousandths / 1000;
  const std::int64_t part = std::abs(thousandths % 1000);
  const bool odd = kNegativeTie ? whole % 2 == 1 : whole % 2 != 0;
  return part > 500 || (part == 500 && odd) ? whole + (thousandths < 0 ? -1 : 1) : whole;
}

// The sums are reduced once in a block, which must be short enough for them to fit 16 bits.
int fletcher(const Bytes& data) {
  const std::size_t block = kLateReduction ? 23 : 20;
  std::uint16_t low = 0;
  std::uint16_t high = 0;
  for (std::size_t start = 0; start < data.size(); start += block) {
    for (std::size_t i = start; i < std::min(start + block, data.size()); ++i)
      high += low += data[i];
    low %= 255;
    high %= 255;
  }
  return high << 8 | low;
}

}  // namespace

bool varints_round_trip(const std::vector<std::int64_t>& values) {
  Bytes bytes;
  for (const std::int64_t value : values) put_varint(bytes, value);
  std::vector<std::int64_t> back;
  for (std::size_t at = 0; at < bytes.size();) back.push_back(take_varint(bytes, at));
  return back == values;
}

bool sums_match_bytewise(const Limbs& a, const Limbs& b) {
  const Limbs sum = add(a, b);
  const auto byte = [](const Limbs& limbs, std::size_t at) {
    return at / 4 < limbs.size() ? limbs[at / 4] >> at % 4 * 8 & 255 : 0;
  };
  std::uint32_t total = 0;
  for (std::size_t at = 0; at < 4 * sum.size(); ++at) {
    total = total / 256 + byte(a, at) + byte(b, at);
    if (total % 256 != byte(sum, at)) return false;
  }
  return true;
}

bool decimals_match_printf(std::int32_t value) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "%d", value);
  return decimal(value) == text.data();
}

bool dates_round_trip(int days) { return days_of(date_of(days)) == days; }

bool rounding_is_to_even(std::int64_t thousandths) {
  const std::int64_t whole = rounded(thousandths);
  const std::int64_t error = std::abs(whole * 1000 - thousandths);
  return error < 500 || (error == 500 && whole % 2 == 0);
}

bool checksums_match_plain(const Bytes& data) {
  int low = 0;
  int high = 0;
  for (const int byte : data) high = (high + (low = (low + byte) % 255)) % 255;
  return fletcher(data) == (high << 8 | low);
}

}  // namespace planted
