// Answers whose items may come in any order.
#include <cmath>

#include "harness/check/judge/oracle.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/run/method.hpp"

namespace crosscheck {
namespace {

// Numbers go by value, so that those within a tolerance of each other line up.
struct Sorter {
  bool deep;
  bool ignore_case;

  static std::optional<double> number_in(const Item& item) {
    const auto value = read_number<double>(item.text);
    return value && !std::isnan(*value) ? value : std::nullopt;
  }

  bool operator()(const Item& a, const Item& b) const {
    if (a.kind != b.kind) return a.kind < b.kind;
    if (a.kind == Item::Kind::List)
      return std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(),
                                          b.items.end(), *this);
    if (number_in(a) != number_in(b)) return number_in(a) < number_in(b);
    return ignore_case ? lower_case(a.text) < lower_case(b.text) : a.text < b.text;
  }

  void sort(Item& item) const {
    for (Item& inner : item.items) {
      if (deep) sort(inner);
    }
    std::ranges::stable_sort(item.items, *this);
  }
};

// Within a tolerance, sorting may not line items up: (1.0001, 3) and (1, 5) against (1, 3) and
// (1.0001, 5). This pairs each item with one that it matches, by augmenting paths.
class Pairing {
 public:
  Pairing(const AnswerRules& rules, bool deep) : rules_(rules), deep_(deep) {}

  // Reorders `given` to line up with `wanted`. False if it cannot.
  bool align(const Item& wanted, Item& given) const {
    const std::size_t count = wanted.items.size();
    if (given.items.size() != count) return false;
    std::vector<std::size_t> partner(count, kUnpaired);  // Of each given item.
    std::vector<std::size_t> lonely;
    for (std::size_t i = 0; i < count; ++i) {
      if (matches(wanted.items[i], given.items[i]))
        partner[i] = i;
      else
        lonely.push_back(i);
    }
    for (const std::size_t i : lonely) {
      std::vector<bool> seen(count);
      if (!pair_up(wanted, given, i, partner, seen, 0)) return false;
    }
    std::vector<Item> lined_up(count);
    for (std::size_t at = 0; at < count; ++at) {
      matches(wanted.items[partner[at]], given.items[at]);
      lined_up[partner[at]] = std::move(given.items[at]);
    }
    given.items = std::move(lined_up);
    return true;
  }

 private:
  static constexpr std::size_t kUnpaired = SIZE_MAX;
  static constexpr int kLongestPath = 1000;

  bool matches(const Item& wanted, Item& given) const {
    if (wanted.kind != Item::Kind::List || given.kind != Item::Kind::List)
      return wanted.kind == given.kind && rules_.same(wanted.text, given.text);
    return deep_ ? align(wanted, given)
                 : std::ranges::equal(wanted.items, given.items,
                                      [&](const Item& a, Item& b) { return matches(a, b); });
  }

  // Both are sorted, so the search starts at the item's own place, and tries free items first.
  bool pair_up(const Item& wanted, Item& given, std::size_t item, std::vector<std::size_t>& partner,
               std::vector<bool>& seen, int length) const {
    for (const bool is_free : {true, false}) {
      for (std::size_t step = 0; step < 2 * seen.size() && length < kLongestPath; ++step) {
        const std::size_t at = step % 2 == 0 ? item + step / 2 : item - 1 - step / 2;
        if (at >= seen.size() || seen[at] || (partner[at] == kUnpaired) != is_free ||
            !matches(wanted.items[item], given.items[at]))
          continue;
        seen[at] = true;
        if (!is_free && !pair_up(wanted, given, partner[at], partner, seen, length + 1)) continue;
        partner[at] = item;
        return true;
      }
    }
    return false;
  }

  const AnswerRules& rules_;
  bool deep_;
};

// A list of lines of tokens, or if `flat` of all the tokens.
Item from_text(std::string_view text, bool flat) {
  Item all{Item::Kind::List};
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).empty()) continue;
    Item& list = flat ? all : all.items.emplace_back(Item{Item::Kind::List});
    for (const std::string_view token : split_words(line))
      list.items.push_back({Item::Kind::Text, std::string(token)});
  }
  return all;
}

}  // namespace

void put_in_order(Order order, const AnswerRules& rules, Observation& expected,
                  Observation& actual) {
  const Sorter sorter{order == Order::AnyAtEveryLevel, rules.ignore_case};
  std::array<std::optional<Item>, 2> items;
  const std::array sides{&expected, &actual};
  bool flat = false;
  for (std::size_t i = 0; i < 2; ++i) {
    if (!sides[i]->returned) continue;
    items[i] = item_of(sides[i]->returned->answer());
    flat |= !sides[i]->returned->answer().starts_with("[[");
  }
  // A program may print a plain list on one line, or an item to a line.
  for (const Observation* side : sides) {
    const std::vector<std::string_view> lines = split_lines(trim(side->answer));
    flat &= lines.size() < 2 || std::ranges::all_of(lines, [](std::string_view line) {
              return split_words(line).size() < 2;
            });
  }
  const bool own = items[0] && items[1];
  std::array<Item, 2> sorted;
  for (std::size_t i = 0; i < 2; ++i)
    sorter.sort(sorted[i] = own ? std::move(*items[i]) : from_text(sides[i]->answer, flat));
  if (rules.tolerance) Pairing(rules, sorter.deep).align(sorted[0], sorted[1]);
  for (std::size_t i = 0; i < 2; ++i) {
    // With only text to go by on one side, nesting cannot be told.
    sides[i]->returned = own ? std::optional(Returned{json_of(sorted[i]), ""}) : std::nullopt;
    sides[i]->answer = text_of(json_of(sorted[i]));
  }
}

}  // namespace crosscheck
