#include "harness/library/generators/recovering.hpp"

#include <cmath>

#include "harness/core/support/text.hpp"
#include "harness/library/generators/reals.hpp"
#include "harness/library/generators/texts.hpp"
#include "harness/library/record/recorder.hpp"
#include "harness/library/values/names.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Value;

constexpr int kMostLayouts = 24;

class Layout {
 public:
  // RapidCheck draws all of a map's keys before its values.
  explicit Layout(bool has_keys_first) : has_keys_first_(has_keys_first) {}

  Choices of(const Value& value) {
    choices_ = no_choices(0);
    add(value, 1);
    choices_[0].bits = std::max<std::size_t>(longest_, rc::kNominalSize);
    return choices_;
  }

  // Each part that is wrong in itself gets its next layout.
  void learn(const Value& wanted, const Value& made) {
    const bool has_parts = wanted.kind > Kind::Text;
    const bool is_same_real =
        wanted.kind == Kind::Real &&
        (wanted.real == made.real || (std::isnan(wanted.real) && std::isnan(made.real)));
    const bool is_same_whole =
        wanted.kind != Kind::Real &&
        (wanted.whole == made.whole || (has_parts && wanted.kind != Kind::Variant));
    if (!(is_same_real || is_same_whole) || wanted.text != made.text ||
        wanted.parts.size() != made.parts.size()) {
      Guess& guess = guesses_[&wanted];
      guess = {guess.number + 1, wanted.kind == Kind::Real ? 0 : made.whole,
               wanted.kind == Kind::Real ? std::abs(made.real) : 0};
      return;
    }
    for (std::size_t i = 0; i < wanted.parts.size(); ++i) learn(wanted.parts[i], made.parts[i]);
  }

 private:
  struct Guess {
    int number = 0;
    detail::Whole whole = 0;  // What the one before it gave, as is the next.
    long double magnitude = 0;
  };

  void add_number(Wide number, std::uint32_t depth) {
    choices_.push_back(
        {static_cast<std::uint64_t>(number), 0, UINT64_MAX, depth, Choice::Kind::Raw});
  }

  void add_length(std::size_t length, std::uint32_t depth) {
    longest_ = std::max(longest_, length);
    add_number(length, depth);
  }

  // A range counts from its start, which the choice 0 shows. Any other number may be an index.
  static Wide number_for(const Value& value, const Guess& guess) {
    if (value.shape->form == Form::Enum && guess.number == 0) {
      const auto& named = enumerators(*value.shape);
      const auto place = named.find(value.whole);
      if (place != named.end())
        return (std::distance(named.begin(), place) -
                std::distance(named.begin(), named.lower_bound(0)) + named.size()) %
               named.size();
    }
    const std::array<Wide, 4> first{value.whole, 0, value.whole - guess.whole, value.whole & 0xff};
    return guess.number < std::ssize(first) ? first[guess.number]
                                            : guess.number - std::ssize(first);
  }

  // Where it is a whole draw, a value of ours lies one level deeper than inside another. So `lay`
  // puts it in both places: its first number has all its numbers below it.
  void add_at_both_depths(std::uint32_t depth, const std::function<void(std::uint32_t)>& lay) {
    choices_.push_back({.depth = depth});
    const std::size_t first = choices_.size();
    lay(depth + 1);
    const Choices deeper = part_of(choices_, first, choices_.size(), depth + 2);
    replace(choices_, first + 1, first + 1, deeper);
  }

  void add_real(const Value& value, const Guess& guess, std::uint32_t depth) {
    // With a sign and without. Each is tried from 1, then at the start of its range, and then from
    // there.
    const int step = guess.number % 3;
    const long double real = step == 1 ? std::copysign(1.0L, value.real) : value.real;
    for (const Wide number : numbers_for_real(*value.shape, real, guess.number / 3 % 2 == 0,
                                              step == 2 ? guess.magnitude : 1))
      add_number(number, depth);
  }

  void add_wide(const Value& value, std::uint32_t depth) {
    constexpr int kBitsOfLimb = 32;
    const bool is_big = value.shape->form == Form::BigInteger;
    const bool is_negative =
        is_big ? value.text.starts_with('-') : value.shape->is_signed && value.whole < 0;
    auto bits = static_cast<detail::UnsignedWhole>(is_big        ? 0
                                                   : is_negative ? ~value.whole
                                                                 : value.whole);
    for (const char digit : value.text) bits = digit == '-' ? 0 : 10 * bits + (digit - '0');
    int limbs = 1;
    while (limbs < 4 && bits >> limbs * kBitsOfLimb != 0) ++limbs;
    if (value.shape->is_signed) add_number(is_negative ? 1 : 0, depth);
    choices_.push_back({.depth = depth});
    add_number(limbs - 1, depth + 1);
    while (limbs-- > 0)
      add_number(static_cast<std::uint32_t>(bits >> limbs * kBitsOfLimb), depth + 1);
  }

  void add_text(std::string_view text, int guess, std::uint32_t depth) {
    longest_ = std::max(longest_, text.size());
    if (const std::vector<Choices> ways =
            guess < 2 ? std::vector<Choices>() : ways_to_match(text, depth);
        !ways.empty())
      return replace(choices_, choices_.size(), choices_.size(), ways[(guess - 2) % ways.size()]);
    std::vector<Wide> letters;
    for (const bool by_characters = guess == 1 && is_utf8(text); !text.empty();) {
      const std::size_t length = by_characters ? utf8_length(text) : 1;
      letters.push_back(code_of(text.substr(0, length)));
      text.remove_prefix(length);
    }
    add_length(letters.size(), depth);
    for (const Wide letter : letters) add_number(letter, depth);
  }

  void add(const Value& value, std::uint32_t depth) {
    const Guess guess = guesses_[&value];
    if (value.kind == Kind::Real)
      return add_at_both_depths(depth, [&](std::uint32_t at) { add_real(value, guess, at); });
    if (value.kind == Kind::Integer && value.shape->digits > 64)
      return add_at_both_depths(depth, [&](std::uint32_t at) { add_wide(value, at); });
    if (value.kind == Kind::Integer) {
      for (const std::uint32_t at : {depth, depth + 1}) add_number(number_for(value, guess), at);
      return;
    }
    choices_.push_back({.depth = depth});
    if (value.kind == Kind::Text) return add_text(value.text, guess.number, depth + 1);
    if (value.kind == Kind::Variant) add_number(value.whole, depth + 1);
    if (value.kind == Kind::Optional ||
        (value.kind == Kind::List && value.shape->length == detail::kAnyLength))
      add_length(value.parts.size(), depth + 1);
    if (value.shape->is_map && has_keys_first_) {
      choices_.push_back({.depth = depth + 1});
      for (const Value& entry : value.parts) add(entry.parts.at(0), depth + 2);
      for (const Value& entry : value.parts) add(entry.parts.at(1), depth + 1);
      return;
    }
    for (const Value& part : value.parts) add(part, depth + 1);
  }

  bool has_keys_first_;
  std::map<const Value*, Guess> guesses_;
  Choices choices_;
  std::size_t longest_ = 0;
};

}  // namespace

std::optional<Choices> recover_choices(const rc::Gen<detail::Any>& gen, const detail::Any& wanted) {
  const std::optional<Value> parts = parts_of(wanted);
  const std::string json = json_of(wanted);
  if (!parts || json.empty() || !can_record()) return std::nullopt;
  Recorder recorder;
  for (const bool has_keys_first : {false, true}) {
    Layout layout(has_keys_first);
    for (int tries = 0; tries < kMostLayouts; ++tries) {
      const Choices given = layout.of(*parts);
      try {
        const detail::Any made = gen(recorder.start(given, {}, 0).split(), size_of(given)).value();
        if (json_of(made) == json) return recorder.choices();
        layout.learn(*parts, parts_of(made).value_or(Value()));
      } catch (...) {
        break;
      }
    }
  }
  return std::nullopt;
}

}  // namespace crosscheck::library
