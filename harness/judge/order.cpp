#include "harness/judge/order.hpp"

#include <charconv>
#include <cmath>

#include "harness/run/method.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Numbers go by value, so that those within a tolerance of each other line up.
struct Sorter {
  bool deep;
  bool ignore_case;

  static std::optional<double> number_in(const Item& item) {
    double value = 0;
    const auto [end, error] =
        std::from_chars(item.text.data(), item.text.data() + item.text.size(), value);
    return error == std::errc() && end == item.text.data() + item.text.size() && !std::isnan(value)
               ? std::optional(value)
               : std::nullopt;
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

void put_in_order(Order order, bool ignore_case, Observation& expected, Observation& actual) {
  const Sorter sorter{order == Order::AnyAtEveryLevel, ignore_case};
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
  for (std::size_t i = 0; i < 2; ++i) {
    const bool own = items[0] && items[1];
    Item sorted = own ? *items[i] : from_text(sides[i]->answer, flat);
    sorter.sort(sorted);
    // With only text to go by on one side, nesting cannot be told.
    sides[i]->returned = own ? std::optional(Returned{json_of(sorted), ""}) : std::nullopt;
    sides[i]->answer = text_of(json_of(sorted));
  }
}

}  // namespace crosscheck
