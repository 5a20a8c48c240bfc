#include "harness/library/generators/making.hpp"

#include <fmt/format.h>

#include <climits>

#include "harness/library/generators/reals.hpp"
#include "harness/library/values/codecs.hpp"
#include "harness/library/values/names.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Recipe;
using detail::Shape;
using detail::Value;

constexpr std::size_t kSampledBytes = 20'000;
// The lists inside a list share this many times its room.
constexpr int kInnerRoom = 10;
constexpr int kLeastInnerRoom = 4;
constexpr int kRoomBesideRecursion = 8;
constexpr int kBitsOfLimb = 32;
constexpr int kShortWord = 6;
constexpr unsigned kPercentNearAnEnd = 20;

Interval range_of(int digits, bool is_signed) {
  return {is_signed ? -(Wide{1} << digits) : 0, (Wide{1} << digits) - 1};
}

// As in RapidCheck, a small case has small numbers.
int digits_at(int size, int digits) {
  return (std::min(size, rc::kNominalSize) * digits + rc::kNominalSize / 2) / rc::kNominalSize;
}

// No type tells a user's Arbitrary for a standard type from RapidCheck's own. One combinator may
// have made both, from other parts, so they are also sampled at rising sizes.
bool is_replaced(const Recipe& recipe) {
  const auto sample = [](const detail::Supply& supply, int size) -> std::optional<std::string> {
    try {
      return text_of(supply.gen(rc::Random(size), size).value());
    } catch (...) {  // As a set may, if its items have few values.
      return std::nullopt;
    }
  };
  const detail::Supply own = recipe.arbitrary();
  const detail::Supply stock = recipe.stock();
  if (own.combinator != stock.combinator) return true;
  // RapidCheck's generator of an integer has undefined behaviour when it takes more than 64 bits.
  const int greatest = recipe.has_int128 ? rc::kNominalSize / 2 : rc::kNominalSize;
  std::size_t bytes = 0;
  for (int size = 1; size <= greatest && bytes < kSampledBytes; size += 1 + size / 8) {
    const std::optional<std::string> text = sample(own, size);
    if (text != sample(stock, size)) return true;
    bytes += text ? text->size() : kSampledBytes / 4;
  }
  return false;
}

// Null if it is made from its parts.
const detail::Supply* arbitrary_of(const Recipe& recipe) {
  if (recipe.arbitrary == nullptr) return nullptr;
  static std::map<const Recipe*, std::optional<detail::Supply>> known;
  // A recursive type asks again while it is being sampled, and is then made from its parts.
  const auto [place, is_new] = known.try_emplace(&recipe);
  if (is_new && (recipe.stock == nullptr || is_replaced(recipe)))
    place->second = recipe.arbitrary();
  return place->second ? &*place->second : nullptr;
}

// Adds a digit in base 2^32 to a number in base 10^9, whose lowest digit is the first.
void push_limb(std::vector<std::uint64_t>& number, std::uint64_t limb) {
  constexpr std::uint64_t kBase = 1'000'000'000;
  for (std::size_t i = 0; i < number.size() || limb > 0; ++i) {
    if (i == number.size()) number.push_back(0);
    limb += number[i] << kBitsOfLimb;
    number[i] = limb % kBase;
    limb /= kBase;
  }
}

class Maker {
 public:
  Value make(Source& source, const Recipe& recipe, int room) {
    if (const detail::Supply* arbitrary = arbitrary_of(recipe))
      return given_by(*arbitrary, source.random(), source.whole_size());
    Value value(recipe.shape());
    const Shape& shape = *value.shape;
    if (value.kind == Kind::Real) {
      value.real = make_real(
          source, shape, recipe.is_finite ? finite_range(shape) : RealRange{.has_nan = keys_ == 0});
    } else if (value.kind == Kind::Integer && shape.digits <= 64) {
      value.whole = integer(source, shape);
    } else {
      Source own = source.part();
      fill(own, recipe, room, value);
    }
    return value;
  }

  // The source is the value's own.
  void fill(Source& source, const Recipe& recipe, int room, Value& value) {
    switch (value.kind) {
      case Kind::Integer: return fill_wide(source, value);
      case Kind::Text: return fill_text(source, room, value);
      case Kind::Optional: return fill_optional(source, recipe, room, value);
      case Kind::Variant: return fill_variant(source, recipe, room, value);
      case Kind::Record: return fill_record(source, recipe, room, value);
      default: return fill_list(source, recipe, room, value);
    }
  }

 private:
  static Wide integer(Source& source, const Shape& shape) {
    if (shape.form == Form::Enum && !enumerators(shape).empty()) {
      const auto& named = enumerators(shape);
      // The first that is not negative is the simplest.
      const auto negative = std::distance(named.begin(), named.lower_bound(0));
      const Wide index = source.number({0, Wide{named.size()} - 1});
      return std::next(named.begin(),
                       static_cast<std::ptrdiff_t>((index + negative) % named.size()))
          ->first;
    }
    if (shape.form == Form::Bool) return source.number({0, 1});
    if (shape.form == Form::Character && shape.bytes == 1)
      return source.number({0, 255}, {0, 255}, Choice::Kind::Letter);
    const Interval all = range_of(shape.digits, shape.is_signed);
    const Interval usual = range_of(digits_at(source.size(), shape.digits), shape.is_signed);
    if (shape.form != Form::Character) return source.number(all, usual);
    const bool is_ascii = usual.hi > 127 && source.dice().chance(50);
    return source.number(all, is_ascii ? Interval{0, 127} : usual, Choice::Kind::Letter);
  }

  static void fill_wide(Source& source, Value& value) {
    const Shape& shape = *value.shape;
    const bool is_negative = shape.is_signed && source.number({0, 1}) == 1;
    const int most = shape.digits == INT_MAX ? std::max(1, source.size() / 10)
                                             : (shape.digits + kBitsOfLimb - 1) / kBitsOfLimb;
    std::vector<std::uint64_t> limbs;
    // Near an end of its type, so many limbs at the top have every bit set.
    const std::uint64_t full = shape.digits != INT_MAX && source.dice().chance(kPercentNearAnEnd)
                                   ? most - 1 - source.dice().skewed(most - 2)
                                   : 0;
    const Interval more =
        full > 0 ? Interval::point(most - 1) : Interval{0, digits_at(source.size(), most - 1)};
    Source list = source.part();
    list.list(1, most - 1, more, [&](std::size_t count) {
      // The first of a full list has only the bits that the type has left.
      const bool is_top = limbs.empty() && shape.digits != INT_MAX && std::cmp_equal(count, most);
      const int bits = is_top ? shape.digits - (most - 1) * kBitsOfLimb : kBitsOfLimb;
      const Interval all = range_of(bits, false);
      const Interval usual =
          full == 0
              ? range_of(count == 1 ? digits_at(source.size(), bits) : bits, false)
              : Interval::point(all.hi - (limbs.size() < full ? 0 : list.dice().skewed(all.hi)));
      limbs.push_back(static_cast<std::uint64_t>(list.number(all, usual)));
    });
    detail::UnsignedWhole bits = 0;
    std::vector<std::uint64_t> decimal{0};
    for (const std::uint64_t limb : limbs) {
      bits = bits << kBitsOfLimb | limb;
      push_limb(decimal, limb);
    }
    // With every bit flipped, and not negated, the least value can be reached too.
    value.whole = static_cast<detail::Whole>(is_negative ? ~bits : bits);
    if (shape.form != Form::BigInteger) return;
    value.text = fmt::format("{}{}", is_negative && decimal.back() > 0 ? "-" : "", decimal.back());
    for (std::size_t i = decimal.size() - 1; i > 0; --i)
      value.text += fmt::format("{:09}", decimal[i - 1]);
  }

  // In some cases all texts have the same few letters, and some are short, so one occurs in
  // another.
  static void fill_text(Source& source, int room, Value& value) {
    constexpr std::array<int, 5> kLetters{0, 0, 2, 2, 3};
    const int few = kLetters[source.mood(Mood::FewLetters, kLetters.size())];
    const Interval all{value.shape->form == Form::CString ? 1 : 0, 255};
    const Interval usual = few == 0 ? all : Interval{'a', 'a' + few - 1};
    const int longest = few > 0 && source.dice().chance(50) ? std::min(room, kShortWord) : room;
    source.list(0, source.size(), {0, longest}, [&](std::size_t) {
      value.text += static_cast<char>(source.number(all, usual, Choice::Kind::Letter));
    });
  }

  void fill_optional(Source& source, const Recipe& recipe, int room, Value& value) {
    // A recursion goes on for about as long as it has room.
    const bool goes_on = source.dice().below(room + 1) > 0;
    const Interval usual = !recipe.is_recursive ? Interval{0, 3}
                           : goes_on            ? Interval{1, 3}
                                                : Interval{0, 0};
    source.keep_to([] { return std::vector<Wide>{0, 1}; });
    if (source.number({0, 3}, usual) > 0)
      value.parts.push_back(make(source, recipe.parts[0](), room));
  }

  void fill_variant(Source& source, const Recipe& recipe, int room, Value& value) {
    const Interval all{0, Wide{value.shape->part_count} - 1};
    const auto recurs = [&](Wide index) { return recipe.parts[index]().is_recursive; };
    Wide suggested = source.dice().below(value.shape->part_count);
    for (int tries = 0; tries < (room > 1 ? 1 : 8) && recurs(suggested) != (room > 1); ++tries)
      suggested = source.dice().below(value.shape->part_count);
    value.whole = source.number(all, recipe.is_recursive ? Interval::point(suggested) : all);
    value.parts.push_back(make(source, recipe.parts[value.whole](), room));
  }

  void fill_record(Source& source, const Recipe& recipe, int room, Value& value,
                   bool starts_with_key = false) {
    const std::span parts(recipe.parts, value.shape->part_count);
    const auto branches = static_cast<int>(
        std::ranges::count_if(parts, [](const auto part) { return part().is_recursive; }));
    value.parts.reserve(parts.size());
    for (const auto part : parts) {
      const int is_key = starts_with_key && value.parts.empty() ? 1 : 0;
      keys_ += is_key;
      value.parts.push_back(make(source, part(),
                                 branches == 0 ? room
                                 : part().is_recursive
                                     ? std::max(0, room - 1) / branches
                                     : std::min(source.size(), kRoomBesideRecursion)));
      keys_ -= is_key;
    }
  }

  Value make_item(Source& source, const Shape& list, const Recipe& item, int room) {
    if (list.is_map && item.arbitrary == nullptr) {
      Value entry(item.shape());
      Source own = source.part();
      fill_record(own, item, room, entry, true);
      return entry;
    }
    const int is_key = list.has_keys || list.is_unordered ? 1 : 0;
    keys_ += is_key;
    Value value = make(source, item, room);
    keys_ -= is_key;
    return value;
  }

  void fill_list(Source& source, const Recipe& recipe, int room, Value& value) {
    const Recipe& item = recipe.parts[0]();
    const auto add = [&](std::size_t count) {
      const auto items = static_cast<int>(count);
      value.parts.reserve(count);
      value.parts.push_back(
          make_item(source, *value.shape, item,
                    item.is_recursive
                        ? std::max(0, room - items) / items
                        : std::min(room, std::max(kLeastInnerRoom, kInnerRoom * room / items))));
      if (recipe.lacks_zero && value.parts.back().whole == 0) value.parts.back().whole = 1;
    };
    const std::size_t length = value.shape->length;
    if (length == detail::kAnyLength)
      return source.list(
          0, source.size(),
          {0, item.is_recursive ? static_cast<int>(source.dice().skewed(room)) : room}, add);
    for (std::size_t i = 0; i < length; ++i) add(length);
  }

  int keys_ = 0;  // That it is inside of. A NaN there would break the order of its container.
};

}  // namespace

Value make_value(Source& source, const Recipe& recipe, int room) {
  return Maker().make(source, recipe, room);
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

bool is_left_to_arbitrary(const Recipe& recipe) { return arbitrary_of(recipe) != nullptr; }

rc::Gen<Any> draws_of(const Recipe& recipe, const DrawnType& type) {
  return rc::gen::map(values_of(recipe), [&type](const Made& made) { return type.build(*made); });
}

rc::Gen<Made> values_of(const Recipe& recipe) {
  return generator([&recipe](Source& source) {
    Value value(recipe.shape());
    if (value.kind <= Kind::Real || is_left_to_arbitrary(recipe))
      return make_value(source, recipe, source.size());
    Maker().fill(source, recipe, source.size(), value);
    return value;
  });
}

}  // namespace crosscheck::detail
