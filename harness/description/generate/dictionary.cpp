#include "harness/description/generate/dictionary.hpp"

#include <cmath>
#include <optional>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostEntries = 512;
constexpr std::size_t kLongestWord = 64;

template <class Value>
void insert_sorted(std::vector<Value>& values, Value value) {
  const auto at = std::ranges::lower_bound(values, value);
  if (values.size() < kMostEntries && (at == values.end() || *at != value))
    values.insert(at, std::move(value));
}

Wide value_of(std::string_view literal) {
  std::string digits(literal);
  std::erase_if(digits, [](char c) { return c == '_' || c == '\''; });
  const long double value = std::strtold(digits.c_str(), nullptr);
  return value < 1e30L ? static_cast<Wide>(value) : 0;
}

Wide combined(Wide left, std::string_view sign, Wide right) {
  if (sign == "+") return saturate(left + right);
  if (sign == "-") return saturate(left - right);
  if (sign == "*") return times(left, right);
  if (sign == "**") return power(left, right);
  return sign == "<<" ? times(left, power(2, right)) : right;
}

}  // namespace

void Dictionary::add_number(Wide number) {
  if (magnitude(number) > 2 && kInt64.has(number)) insert_sorted(numbers, kInt64.clamp(number));
}

void Dictionary::add_word(std::string word) {
  if (!word.empty() && word.size() <= kLongestWord) insert_sorted(words, std::move(word));
}

void Dictionary::read(std::string_view source) {
  std::optional<Wide> value;  // Of the numbers and operators just read.
  std::string between;
  while (!source.empty()) {
    const char first = source[0];
    std::size_t length = 1;
    if (first == '"' || first == '\'' || first == '`') {
      const std::size_t end = source.find_first_of(std::string{first, '\n'}, 1);
      if (end != std::string_view::npos && source[end] == first) {
        length = end + 1;
        const std::string text = replace_all(std::string(source.substr(1, end - 1)), "\\n", "");
        add_word(text);
        for (const std::string_view word : split_words(text)) add_word(std::string(word));
      }
      value.reset();
    } else if (is_name_part(first)) {
      const bool numeric = std::isdigit(static_cast<unsigned char>(first)) != 0;
      while (length < source.size() &&
             (is_name_part(source[length]) ||
              (numeric && (source[length] == '.' || source[length] == '\''))))
        ++length;
      const auto literal =
          numeric ? std::optional(value_of(source.substr(0, length))) : std::nullopt;
      value = value && literal ? combined(*value, between, *literal) : literal;
      add_number(literal.value_or(0));
      add_number(value.value_or(0));
      between.clear();
    } else if (!is_space(first) && first != '(' && first != ')') {
      between += first;
    }
    source.remove_prefix(length);
  }
}

Wide Dictionary::number(Dice& dice, Interval range) const {
  const Wide a = dice.pick(numbers);
  const Wide b = dice.pick(numbers);
  const auto reach =
      static_cast<std::uint64_t>(std::max<Wide>(1, absolute(range).hi / magnitude(a)));
  const Wide share = dice.between(2, 4);
  const std::array forms{a,
                         a,
                         a,
                         a,
                         a + 1,
                         a * dice.between(2, 4),
                         a * dice.skewed(reach),
                         a * reach,
                         a - b,
                         a + b,
                         times(a, b),
                         a / b,
                         a / share,
                         power(a, dice.between(2, 5)),
                         a < 63 && a > 0
                             ? Wide{1} << a
                             : static_cast<Wide>(std::sqrt(static_cast<double>(magnitude(a))))};
  return dice.pick(forms) + (dice.chance(55) ? 0 : dice.between(-1, 1));
}

std::string Dictionary::word(Dice& dice) const {
  const std::string& word = dice.pick(words);
  const std::size_t cut = dice.below(word.size());
  switch (dice.below(10)) {
    case 0: return word + word;
    case 1: return word + dice.pick(words);
    case 2: return word.substr(0, cut) + word;                     // A false start.
    case 3: return word + word.substr(cut);                        // Two that overlap.
    case 4: return word.substr(0, cut) + word + word.substr(cut);  // Removing one makes another.
    default: return word;
  }
}

}  // namespace crosscheck
