// The same properties under CROSSCHECK_PROPERTY and under stock RapidCheck. drawn.py runs them.
#include <numeric>
#include <set>

#include "crosscheck/gtest.hpp"
// It needs GoogleTest's header first.
#include <rapidcheck/gtest.h>

#define BOTH(Name)                                \
  CROSSCHECK_PROPERTY(Ours, Name, ()) { Name(); } \
  RC_GTEST_PROP(Stock, Name, ()) { Name(); }

namespace {

namespace gen = rc::gen;
using List = std::vector<int>;
using Lists = std::vector<List>;

void passes() {
  List list = *gen::arbitrary<List>();
  std::ranges::sort(list);
  RC_ASSERT(std::ranges::is_sorted(list));
}

// Nearly all of its time is the framework's.
void passes_at_once() { RC_ASSERT(*gen::inRange(0, 100) < 100); }

// The rest are the Shrinking Challenge. A minimum counts in any order, and with either sign.
void claim(bool holds, bool is_least) {
  if (!holds) RC_FAIL(std::string(is_least ? "at the " : "above the ") + "minimum");
}

std::int64_t weight(const List& list) {
  std::int64_t total = 0;
  for (const int value : list) total += std::abs(std::int64_t{value});
  return total;
}

List flat(const Lists& lists) {
  List all;
  for (const List& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

std::size_t different(const List& list) { return std::set(list.begin(), list.end()).size(); }

void reverse() {
  const List list = *gen::arbitrary<List>();
  claim(std::equal(list.begin(), list.end(), list.rbegin()), list.size() == 2 && weight(list) == 1);
}

void distinct() {
  const List list = *gen::arbitrary<List>();
  claim(different(list) < 3, list.size() == 3 && weight(list) <= 3);
}

void lengthlist() {
  const List list = *gen::container<List>(*gen::inRange(1, 101), gen::inRange(0, 1001));
  claim(std::ranges::max(list) < 900, list == List{900});
}

void deletion() {
  const List list = *gen::arbitrary<List>();
  const std::size_t at = *gen::inRange(0, 11);
  RC_PRE(at < list.size());
  claim(std::ranges::count(list, list[at]) == 1, list == List{0, 0} && at == 0);
}

void coupling() {
  const List list = *gen::container<List>(gen::inRange(0, 11));
  RC_PRE(std::ranges::all_of(list, [&](int value) { return value < std::ssize(list); }));
  bool coupled = false;
  for (int i = 0; i < std::ssize(list); ++i) coupled |= list[i] != i && list[list[i]] == i;
  claim(!coupled, list == List{1, 0});
}

void nested_lists() {
  const Lists lists = *gen::arbitrary<Lists>();
  claim(flat(lists).size() <= 10, lists == Lists{List(11)});
}

void large_union_list() {
  const Lists lists = *gen::arbitrary<Lists>();
  claim(different(flat(lists)) < 5,
        lists.size() == 1 && lists[0].size() == 5 && weight(lists[0]) == 6);
}

void bound5() {
  const auto sum = [](const List& list) {
    return static_cast<std::int16_t>(std::accumulate(list.begin(), list.end(), 0));
  };
  const auto small =
      gen::suchThat(gen::scale(0.1, gen::container<List>(gen::resize(
                                        100, gen::cast<int>(gen::arbitrary<std::int16_t>())))),
                    [=](const List& list) { return sum(list) < 256; });
  const List all = flat(*gen::container<Lists>(5, small));
  claim(sum(all) < 5 * 256, all.size() == 2 && weight(all) == 32769);
}

void difference(int least, int most) {
  const std::int64_t a = *gen::positive<int>();
  const std::int64_t b = *gen::positive<int>();
  claim(a < 10 || std::abs(a - b) < least || std::abs(a - b) > most, a == 10 && b == 10 - most);
}

void difference_zero() { difference(0, 0); }
void difference_small() { difference(1, 4); }
void difference_one() { difference(1, 1); }

BOTH(passes)
BOTH(passes_at_once)
BOTH(reverse)
BOTH(distinct)
BOTH(lengthlist)
BOTH(deletion)
BOTH(coupling)
BOTH(nested_lists)
BOTH(large_union_list)
BOTH(bound5)
BOTH(difference_zero)
BOTH(difference_small)
BOTH(difference_one)

}  // namespace
