// A lazy segment tree against a plain array, with rc::state.
// --gtest_also_run_disabled_tests shows a faulty one being caught.
#include <rapidcheck/state.h>

#include <crosscheck/gtest.hpp>
#include <numeric>

namespace {

// Adds to ranges, and sums them. A range includes `begin` and leaves out `end`.
class SegmentTree {
 public:
  SegmentTree(int size, bool faulty)
      : size_(size), faulty_(faulty), nodes_(4 * static_cast<std::size_t>(size)) {}

  void add(int begin, int end, std::int64_t amount) { visit(1, 0, size_, begin, end, amount); }
  std::int64_t sum(int begin, int end) { return visit(1, 0, size_, begin, end, 0); }

 private:
  struct Node {
    std::int64_t sum = 0;
    std::int64_t pending = 0;  // For each element below.
  };

  std::int64_t visit(std::size_t at, int low, int high, int begin, int end, std::int64_t amount) {
    if (end <= low || high <= begin) return 0;
    Node& node = nodes_[at];
    if (begin <= low && high <= end) {
      // The fault: an amount replaces one that is still pending.
      node.pending = (faulty_ && amount != 0 ? 0 : node.pending) + amount;
      return node.sum += amount * (high - low);
    }
    const int middle = (low + high) / 2;
    visit(2 * at, low, middle, low, middle, node.pending);
    visit(2 * at + 1, middle, high, middle, high, std::exchange(node.pending, 0));
    const std::int64_t sum = visit(2 * at, low, middle, begin, end, amount) +
                             visit(2 * at + 1, middle, high, begin, end, amount);
    node.sum = nodes_[2 * at].sum + nodes_[2 * at + 1].sum;
    return sum;
  }

  int size_;
  bool faulty_;
  std::vector<Node> nodes_;
};

using Array = std::vector<std::int64_t>;

struct OnRange : rc::state::Command<Array, SegmentTree> {
  explicit OnRange(const Array& array)
      : begin(*rc::gen::inRange<int>(0, static_cast<int>(array.size()))),
        end(1 + *rc::gen::inRange<int>(begin, static_cast<int>(array.size()))) {}

  int begin;
  int end;
};

struct Add : OnRange {
  explicit Add(const Array& array) : OnRange(array) {}

  void apply(Array& array) const override {
    for (int i = begin; i < end; ++i) array[i] += amount;
  }
  void run(const Array& /*array*/, SegmentTree& tree) const override {
    tree.add(begin, end, amount);
  }
  void show(std::ostream& out) const override {
    out << "add(" << begin << ", " << end << ", " << amount << ")";
  }

  int amount = *rc::gen::arbitrary<int>();
};

struct Sum : OnRange {
  explicit Sum(const Array& array) : OnRange(array) {}

  void run(const Array& array, SegmentTree& tree) const override {
    EXPECT_EQ(tree.sum(begin, end),
              std::accumulate(array.begin() + begin, array.begin() + end, std::int64_t{0}));
  }
  void show(std::ostream& out) const override { out << "sum(" << begin << ", " << end << ")"; }
};

void acts_as_an_array(bool faulty) {
  const int size = *rc::gen::inRange(1, 33).as("size");
  SegmentTree tree(size, faulty);
  rc::state::check(Array(size), tree, rc::state::gen::execOneOfWithArgs<Add, Sum>());
}

CROSSCHECK_PROPERTY(SegmentTree, ActsAsAnArray, ()) { acts_as_an_array(false); }

CROSSCHECK_PROPERTY(SegmentTree, DISABLED_ALostUpdateIsCaught, ()) { acts_as_an_array(true); }

}  // namespace
