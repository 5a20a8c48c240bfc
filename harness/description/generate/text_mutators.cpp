// Shapes of strings.

#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

// One string of the input.
struct Text {
  Cell cell;
  std::string old;
  std::string alphabet;
  std::size_t longest;

  bool allows(std::string_view text) const {
    return text.size() <= longest && text.find_first_not_of(alphabet) == std::string_view::npos;
  }
};

std::optional<Text> pick_text(Mutating& it) {
  const auto cell = pick_cell(it.dice, it.input, [&](Id variable) {
    return it.format().variables[variable].kind == VariableKind::Length &&
           it.spec().facts(variable).words.empty();
  });
  if (!cell) return std::nullopt;
  Text text{*cell, string_at(it.format(), it.input, cell->variable, cell->row), "",
            static_cast<std::size_t>(it.range(cell->variable).hi)};
  const VariableFacts& letters = it.spec().facts(cell->variable + 1);
  for (int code = 0; code < 256; ++code) {
    if (letters.range.has(code) &&
        (letters.choices.empty() || std::ranges::binary_search(letters.choices, code)))
      text.alphabet += static_cast<char>(code);
  }
  return text.alphabet.empty() ? std::nullopt : std::optional(text);
}

bool write(Mutating& it, Cell cell, const std::string& text) {
  return it.take(with_text(it.builder, it.input, cell, text, it.dice));
}

// Makes a mutator of a function that spells `length` letters.
template <std::string (*Spell)(Dice&, const std::string& alphabet, std::size_t length)>
bool spelled(Mutating& it) {
  const auto text = pick_text(it);
  if (!text) return false;
  const std::size_t length =
      it.dice.chance(50) ? text->old.size()
                         : 1 + it.dice.skewed(std::min<std::size_t>(text->longest, it.most_rows));
  return write(it, text->cell, Spell(it.dice, text->alphabet, length));
}

std::string few_letters(Dice& dice, const std::string& alphabet, std::size_t length) {
  std::string few(dice.between(1, 3), ' ');
  for (char& letter : few)
    letter = dice.chance(50)   ? dice.pick(alphabet)
             : dice.chance(50) ? alphabet.front()
                               : alphabet.back();
  if (dice.chance(30)) few += std::string(length, few[0]);
  std::string text(length, ' ');
  for (char& letter : text) letter = dice.pick(few);
  return text;
}

std::string palindrome(Dice& dice, const std::string& alphabet, std::size_t length) {
  std::string text = few_letters(dice, alphabet, length);
  for (std::size_t i = 0; i < length / 2; ++i) text[length - 1 - i] = text[i];
  if (length > 0 && dice.chance(30)) dice.pick(text) = dice.pick(alphabet);
  return text;
}

std::string short_period(Dice& dice, const std::string& alphabet, std::size_t length) {
  const std::string period = few_letters(dice, alphabet, 1 + dice.skewed(15));
  std::string text(length, ' ');
  for (std::size_t i = 0; i < length; ++i) text[i] = period[i % period.size()];
  if (length > 0 && dice.chance(50))
    (dice.chance(50) ? text.back() : dice.pick(text)) = dice.pick(alphabet);
  return text;
}

// It has the most borders that a string can have.
std::string fibonacci_word(Dice& dice, const std::string& alphabet, std::size_t length) {
  std::array<std::string, 2> last{std::string(1, dice.pick(alphabet)),
                                  std::string(1, dice.pick(alphabet))};
  while (last[1].size() < length) last = {last[1], last[1] + last[0]};
  return last[1].substr(0, length);
}

// Balanced brackets, deep or not. Without brackets, the first and the last letter stand in.
std::string nested(Dice& dice, const std::string& alphabet, std::size_t length) {
  std::vector<std::string> pairs{"()", "[]", "{}", "<>"};
  std::erase_if(pairs, [&](const std::string& pair) {
    return pair.find_first_not_of(alphabet) != std::string::npos;
  });
  if (pairs.empty()) pairs.push_back({alphabet.front(), alphabet.back()});
  const unsigned opening = dice.chance(50) ? 100 : 50;
  std::string text;
  std::string closers;
  while (text.size() < length) {
    if (closers.empty() || (text.size() + closers.size() + 2 <= length && dice.chance(opening))) {
      const std::string& pair = dice.pick(pairs);
      text += pair[0];
      closers += pair[1];
    } else {
      text += closers.back();
      closers.pop_back();
    }
  }
  return text;
}

bool known_word(Mutating& it) {
  const auto text = pick_text(it);
  if (!text || it.dictionary.words.empty()) return false;
  for (int tries = 0; tries < 16; ++tries) {
    const std::string word = it.dictionary.word(it.dice);
    if (!text->allows(word)) continue;
    if (it.dice.chance(50)) return write(it, text->cell, word);
    std::string mixed = text->old;
    const std::size_t at = it.dice.chance(30) ? mixed.size() : it.dice.below(mixed.size());
    return write(it, text->cell, mixed.replace(at, it.dice.below(2) * word.size(), word));
  }
  return false;
}

// Another string is this one, or a part of it, or has it as a part.
bool related_strings(Mutating& it) {
  const auto from = pick_text(it);
  const auto to = pick_text(it);
  if (!from || !to) return false;
  const std::string& old = from->old;
  const std::size_t cut = it.dice.below(old.size() + 1);
  const std::array forms{old,
                         old.substr(0, cut),
                         old.substr(cut),
                         old.substr(cut) + old.substr(0, cut),
                         old + old.substr(cut),
                         old + to->old,
                         std::string(old.rbegin(), old.rend())};
  return write(it, to->cell, it.dice.pick(forms));
}

std::array<std::string, 2> hash_enemies(Mutating& it, const Text& text) {
  const char first = text.alphabet[0];
  const std::vector<std::int64_t>& numbers = it.dictionary.numbers;
  if (numbers.empty() || it.dice.chance(25))
    return thue_morse_strings(text.longest >= 1024 && it.dice.chance(70) ? 1024 : 128, first);
  const std::int64_t base = it.dice.pick(numbers);
  // With a base below the alphabet's width, two letters are enough.
  const char low = it.dice.pick(text.alphabet);
  if (base > 0 && low + base < 128 && it.dice.chance(50))
    return {std::string{first, static_cast<char>(low + base)},
            std::string{static_cast<char>(first + 1), low}};
  const std::int64_t modulus = it.dice.chance(20) ? std::int64_t{1} << 32 : it.dice.pick(numbers);
  if (modulus <= std::max<std::int64_t>(base, 1000)) return {};
  std::array pair = colliding_strings(base, modulus, first);
  if (it.dice.chance(30)) {
    for (std::string& one : pair) std::ranges::reverse(one);
  }
  return pair;
}

// The two go in two strings, or one after the other in one, with their length where it fits.
bool colliding_hashes(Mutating& it) {
  const auto text = pick_text(it);
  std::array<std::string, 2> pair;
  const auto suits = [&] {
    return !pair[0].empty() && text->allows(pair[0]) && text->allows(pair[1]);
  };
  for (int tries = 0; text && tries < 8 && !suits(); ++tries) pair = hash_enemies(it, *text);
  if (!text || !suits() || (pair[0].size() > 64 && it.dice.chance(50))) return false;
  const auto other = pick_text(it);
  if (other && (other->cell.variable != text->cell.variable || other->cell.row != text->cell.row))
    return write(it, text->cell, pair[0]) &&
           other->cell.row < it.input.columns[other->cell.variable].size() &&
           write(it, other->cell, pair[1]);
  if (it.dice.chance(30)) std::ranges::reverse(pair[1]);
  if (!write(it, text->cell, pair[0] + pair[1])) return false;
  const auto window =
      pick_cell(it.dice, it.input, [&](Id variable) { return it.is_amount(variable); });
  return !window || it.take(with_value(it.builder, it.input, *window, pair[0].size(), it.dice));
}

constexpr std::array kTextMutators{Mutator{"few letters", 2, spelled<few_letters>},
                                   Mutator{"a palindrome", 1, spelled<palindrome>},
                                   Mutator{"a short period", 2, spelled<short_period>},
                                   Mutator{"a Fibonacci word", 1, spelled<fibonacci_word>},
                                   Mutator{"nested brackets", 1, spelled<nested>},
                                   Mutator{"a known word", 6, known_word},
                                   Mutator{"related strings", 2, related_strings},
                                   Mutator{"colliding hashes", 3, colliding_hashes}};

}  // namespace

std::span<const Mutator> text_mutators() { return kTextMutators; }

}  // namespace crosscheck
