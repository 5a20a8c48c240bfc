// The same properties under CROSSCHECK_PROPERTY and under stock RapidCheck. drawn.py runs them.
#include <deque>
#include <numeric>
#include <set>

#ifdef STOCK
#include <gtest/gtest.h>
// It needs GoogleTest's header first.
#include <rapidcheck/gtest.h>
#include <rapidcheck/state.h>
#define BOTH(Name) \
  RC_GTEST_PROP(Stock, Name, ()) { Name(); }
#else
#include "crosscheck/gtest.hpp"
#define BOTH(Name) \
  CROSSCHECK_PROPERTY(Ours, Name, ()) { Name(); }
#endif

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

// A queue against its model, under rc::state.
using Command = rc::state::Command<List, std::deque<int>>;

struct Push : Command {
  int value = *gen::arbitrary<int>();
  void apply(List& model) const override { model.push_back(value); }
  void run(const List& /*model*/, std::deque<int>& queue) const override { queue.push_back(value); }
};

struct Pop : Command {
  void checkPreconditions(const List& model) const override { RC_PRE(!model.empty()); }
  void apply(List& model) const override { model.erase(model.begin()); }
  void run(const List& model, std::deque<int>& queue) const override {
    RC_ASSERT(queue.front() == model.front());
    queue.pop_front();
  }
};

void passes_with_state() {
  std::deque<int> queue;
  rc::state::check(List(), queue, rc::state::gen::execOneOfWithArgs<Push, Pop>());
}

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

// A number, or a sum or a quotient of two expressions.
struct Expression {
  char operation;
  int number;
  std::vector<Expression> operands;
};

rc::Gen<Expression> expressions() {
  const auto number = gen::map<int>([](int value) { return Expression{0, value, {}}; });
  const auto of = [](char operation) {
    return gen::map(
        gen::scale(0.5, gen::container<std::vector<Expression>>(2, gen::lazy(expressions))),
        [=](std::vector<Expression> two) {
          return Expression{operation, 0, std::move(two)};
        });
  };
  return gen::withSize(
      [=](int size) { return size == 0 ? number : gen::oneOf(number, of('+'), of('/')); });
}

bool divides_by_literal_zero(const Expression& e) {
  return (e.operation == '/' && e.operands[1].operation == 0 && e.operands[1].number == 0) ||
         std::ranges::any_of(e.operands, divides_by_literal_zero);
}

std::optional<std::int64_t> evaluate(const Expression& e) {
  if (e.operation == 0) return e.number;
  const auto a = evaluate(e.operands[0]);
  const auto b = evaluate(e.operands[1]);
  if (!a || !b || (e.operation == '/' && *b == 0)) return std::nullopt;
  return e.operation == '+' ? *a + *b : *a / *b;
}

std::string spelled(const Expression& e) {
  if (e.operation == 0) return std::to_string(e.number);
  return "(" + spelled(e.operands[0]) + e.operation + spelled(e.operands[1]) + ")";
}

void calculator() {
  const Expression e = *expressions();
  RC_PRE(!divides_by_literal_zero(e));
  claim(evaluate(e).has_value(), spelled(e) == "(0/(0+0))");
}

struct Node;
using Heap = std::shared_ptr<const Node>;
struct Node {
  int key;
  Heap left;
  Heap right;
};

rc::Gen<Heap> heaps(int least, int depth) {
  return gen::exec([=]() -> Heap {
    if (depth == 0 || *gen::weightedElement<bool>({{1, true}, {3, false}})) return nullptr;
    const int key = *gen::inRange(least, 1000);
    const Heap left = *heaps(key, depth - 1);
    return std::make_shared<Node>(Node{key, left, *heaps(key, depth - 1)});
  });
}

Heap merged(const Heap& a, const Heap& b) {
  if (!a || !b) return a ? a : b;
  if (a->key > b->key) return merged(b, a);
  return std::make_shared<Node>(Node{a->key, merged(a->right, b), a->left});
}

void list_keys(const Heap& heap, List& keys) {
  if (!heap) return;
  keys.push_back(heap->key);
  list_keys(heap->right, keys);
  list_keys(heap->left, keys);
}

// The fault is to list the merged children as they lie, and not by taking the least each time.
void binheap() {
  const Heap heap = *heaps(0, 5);
  List keys;
  if (heap) keys = {heap->key};
  if (heap) list_keys(merged(heap->left, heap->right), keys);
  claim(std::ranges::is_sorted(keys), keys.size() == 4 && weight(keys) == 1);
}

BOTH(passes)
BOTH(passes_at_once)
BOTH(passes_with_state)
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
BOTH(calculator)
BOTH(binheap)

}  // namespace
