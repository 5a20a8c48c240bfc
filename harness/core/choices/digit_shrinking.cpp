#include "harness/core/choices/digit_shrinking.hpp"

#include "harness/core/choices/byte_lists.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostNodesForMoves = 32;

// 0 if there is no number there, as a gain may have changed the tree.
Wide number_at(const BestChoices& best, Place place) {
  const Choices& choices = best.choices();
  return place < choices.size() && choices[place].kind == Choice::Kind::Number && best.goes_on()
             ? choices[place].value()
             : 0;
}

bool takes_number(BestChoices& best, Place place, Wide value) {
  return best.takes_edit([&](Choices& choices) {
    choices[place].set(value);
    return true;
  });
}

// For a number that matters by its remainder, or by its first digits.
void drop_digits(BestChoices& best, Place place) {
  for (const Wide base : {10, 2}) {
    for (Wide unit = base; unit < magnitude(number_at(best, place)); unit *= base) {
      if (!takes_number(best, place, number_at(best, place) % unit))
        takes_number(best, place, number_at(best, place) / unit);
    }
  }
}

// With one digit gone, or with a unit of one moved to a lower one, or with two swapped.
void move_digits(BestChoices& best, Place place) {
  for (Wide high = 10; high <= magnitude(number_at(best, place)); high *= 10) {
    for (Wide low = 1; low < high && high <= magnitude(number_at(best, place)); low *= 10) {
      const Wide value = number_at(best, place);
      const Wide sign = value < 0 ? -1 : 1;
      const Wide upper = magnitude(value) / high % 10;
      const Wide lower = magnitude(value) / low % 10;
      const auto moves = [&](Wide units) {
        return units > 0 && takes_number(best, place, value - sign * units * (high - low));
      };
      if (high == 10 * low && takes_number(best, place, value / high * low + value % low)) continue;
      if (!moves(upper - lower)) moves(std::min(upper, 9 - lower));
    }
  }
}

// 500 becomes 100.
void lower_each_digit(BestChoices& best, Place place) {
  for (Wide unit = 1; magnitude(number_at(best, place)) >= std::max<Wide>(unit, 10); unit *= 10) {
    const Wide value = number_at(best, place);
    const Wide digit = magnitude(value) / unit % 10;
    for (const Wide lower : {Wide{0}, Wide{1}, std::max<Wide>(1, digit - 1)}) {
      if (lower < digit &&
          takes_number(best, place, value - (value < 0 ? -1 : 1) * (digit - lower) * unit))
        break;
    }
  }
}

// "900" becomes "256". It stops at its first gain, which may move the list.
bool lower_a_digit_run(BestChoices& best, const ByteList& list) {
  const Choices start = best.choices();
  return std::ranges::any_of(digit_runs(list.bytes), [&](const Numeral& run) {
    const auto fails_at = [&](Wide value) {
      const auto edited =
          with_bytes(start, list, run.rewritten(list.bytes, value).applied_to(list.bytes), 0);
      return edited && best.takes(*edited);
    };
    const Wide value = run.value_in(list.bytes);
    return run.size > 1 && value > 0 && value < kInfinity && fails_at(value - 1) &&
           first_where(0, value - 2, fails_at) < value;
  });
}

}  // namespace

void shrink_digits(BestChoices& best) {
  for (Place place = 1; place < best.choices().size(); ++place) {
    drop_digits(best, place);
    lower_each_digit(best, place);
    if (best.choices().size() <= kMostNodesForMoves) move_digits(best, place);
  }
  for (const ByteList& list : byte_lists(best.choices())) {
    if (lower_a_digit_run(best, list)) break;
  }
}

}  // namespace crosscheck
