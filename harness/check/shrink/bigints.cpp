// Bisects the value of a :bigint, which no change to one digit does.
#include <boost/multiprecision/cpp_int.hpp>

#include "harness/check/shrink/passes.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

// Longer ones are left to the passes that remove and lower digits.
constexpr std::int64_t kMostDigits = 60;

void lower(Shrinker& shrinker, Id length, Row row) {
  if (shrinker.best().columns[length][row] > kMostDigits) return;
  const Big value(string_at(shrinker.format(), shrinker.best(), length, row));
  const auto works = [&](const Big& size, int sign) {
    Input draft = shrinker.best();
    if (row >= draft.columns[length].size()) return false;
    set_string(shrinker.format(), draft, length, row, (size * sign).str());
    return shrinker.consider(std::move(draft));
  };
  Big high = abs(value);
  if (high == 0 || (value < 0 && works(high, 1)) || !works(high - 1, value.sign())) return;
  --high;
  for (Big low = 0; low < high;) {
    const Big middle = (low + high) / 2;
    works(middle, value.sign()) ? high = middle : low = middle + 1;
  }
}

}  // namespace

void lower_bigints(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for (Id length = 0; length < format.variables.size(); ++length) {
    if (!format.variables[length].big || format.is_letters(length)) continue;
    for (Row row = 0; row < shrinker.best().columns[length].size(); ++row)
      lower(shrinker, length, row);
  }
}

}  // namespace crosscheck
