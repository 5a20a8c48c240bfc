#include "harness/library/record/recorder.hpp"

#include <rapidcheck.h>
#include <span>

#include "crosscheck/detail/ranges.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/library/record/size_probe.hpp"

namespace crosscheck::library {
namespace {

// Past this, a generator gets ordinary random numbers.
constexpr std::uint32_t kMostNodes = 1 << 20;
constexpr Recorder::Extent kLeastRoom{20'000, 100};
constexpr std::uint64_t kMark = 0x6372'6f73'7363'686b;

// What we keep in the bytes of an rc::Random. If RapidCheck's own code gets to use one, it finds a
// key that depends only on the seed and the position, and its counters then tell us to let go.
struct [[gnu::may_alias]] Position {
  std::array<std::uint64_t, 4> key;
  std::uint64_t epoch;
  std::uint32_t node;
  std::uint32_t last_child;
  std::uint64_t has_read;
  std::uint64_t unused;
  std::uint64_t bits;
  std::uint64_t counter;
  std::uint8_t splits;
};
static_assert(sizeof(Position) == sizeof(rc::Random));

Position& position_of(rc::Random& random) { return reinterpret_cast<Position&>(random); }

// Each case has an epoch of its own, whose high bits tell its recorder from any other.
constexpr int kBitsForCases = 40;
std::atomic<std::uint64_t> recorders = 0;

}  // namespace

constinit thread_local Recorder* Recorder::listening = nullptr;
constinit thread_local Recorder::Purpose Recorder::announced = kUnknown;

Recorder::Recorder() : nodes_(kMostNodes), epoch_(++recorders << kBitsForCases) {}

Recorder::~Recorder() {
  if (listening == this) listening = nullptr;
}

// At any other time such a number stays raw, as saved choices have it.
void Recorder::announce_if_counting(Purpose purpose) {
  if (listening != nullptr && listening->odometer != nullptr) announced = purpose;
}

inline std::uint32_t Recorder::add(const Choice& choice) {
  Node& node = nodes_[state_->count];
  node.set(choice);
  node.start();
  return state_->count++;
}

// Returns their greatest depth. `path_` has the latest node at each depth above the current one.
std::uint32_t Recorder::add_tree(std::span<const Choice> given) {
  std::uint32_t last_depth = 0;
  std::uint32_t most_depth = 0;
  Node* const nodes = &nodes_[0];
  add(given[0]);
  for (std::uint32_t index = 1; index < given.size(); ++index) {
    nodes[index].choice() = given[index];
    nodes[index].start();
    const std::uint32_t depth = given[index].depth;
    if (depth == last_depth) {
      nodes[index - 1].next_sibling = index;
    } else if (depth < last_depth) {
      nodes[path_[depth]].next_sibling = index;
    } else {
      most_depth = std::max(most_depth, depth);
      if (depth > path_.size()) path_.resize(depth);
      path_[last_depth] = index - 1;
      nodes[index - 1].first_child = index;
    }
    last_depth = depth;
  }
  state_->count = given.size();
  return most_depth;
}

rc::Random Recorder::start(const Choices& given, Style style, std::uint64_t seed) {
  if (style_.kind == Style::Kind::Uniform)
    largest_uniform_ = {std::max(largest_uniform_.nodes, state_->used.nodes),
                        std::max(largest_uniform_.depth, state_->used.depth)};
  state_[0] = {};
  const std::span taken = std::span(given).first(std::min<std::size_t>(given.size(), kMostNodes));
  const Extent largest{std::max<std::uint32_t>(largest_uniform_.nodes, taken.size() - 1),
                       std::max(largest_uniform_.depth, add_tree(taken))};
  limit_ = style.kind == Style::Kind::Uniform
               ? Extent{UINT32_MAX, UINT32_MAX}
               : Extent{2 * largest.nodes + kLeastRoom.nodes, largest.depth + kLeastRoom.depth};
  style_ = style;
  seed_ = seed;
  filler_.start_again(style, size_of(given), Dice::from_bits(seed));
  listen();
  rc::Random root;
  position_of(root) = {.key = {kMark, seed}, .epoch = ++epoch_};
  return root;
}

Choices Recorder::choices() const {
  Choices made{nodes_[0].choice()};
  made.reserve(std::min(state_->used.nodes, kMostNodes) + 1);
  // A crashing case may have written anywhere, so links are followed only forwards.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> waiting;
  const auto follow = [&](std::uint32_t from, std::uint32_t to, std::uint32_t depth) {
    if (to > from && to < kMostNodes && nodes_[to].used) waiting.emplace_back(to, depth);
  };
  for (follow(0, nodes_[0].first_child, 1); !waiting.empty() && made.size() < kMostNodes;) {
    const auto [index, depth] = waiting.back();
    waiting.pop_back();
    Node& node = nodes_[index];
    made.push_back(node.read ? node.choice() : Choice());
    made.back().depth = depth;
    made.back().letter = node.letter;
    made.back().alphabet = node.alphabet;
    follow(index, node.next_sibling, depth);
    follow(index, node.first_child, depth + 1);
  }
  mark_lengths(made);
  return made;
}

// 0 if there is no room for it.
[[gnu::always_inline]] inline std::uint32_t Recorder::child_after(std::uint32_t parent,
                                                                  std::uint32_t last) {
  std::uint32_t& child = last == 0 ? nodes_[parent].first_child : nodes_[last].next_sibling;
  if (child == 0 && state_->count == kMostNodes) return 0;
  if (child == 0) child = add({.depth = nodes_[parent].choice().depth + 1});
  Node& node = nodes_[child];
  if (node.used) return child;
  Extent& used = state_->used;
  if (used.nodes >= limit_.nodes || node.choice().depth > limit_.depth) {
    // A generator that tries again must not get far.
    limit_ = {};
    throw TooLarge{};
  }
  ++used.nodes;
  used.depth = std::max(used.depth, node.choice().depth);
  node.used = true;
  return child;
}

void Recorder::check_rereading(Node& node, Choice wanted) {
  const Choice& first = node.choice();
  wanted.bits = first.bits;
  if (rereading == Rereading::Same &&
      (!node.read || (first.range() & wanted.range()) != wanted.range()))
    rereading = Rereading::Wider;
  if (rereading == Rereading::Same && wanted.value() != first.value())
    rereading = Rereading::Narrower;
  if (rereading != Rereading::Same) throw TooLarge{};
}

bool Recorder::owns(const rc::Random& random) {
  const auto& at = reinterpret_cast<const Position&>(random);
  return at.key[0] == kMark && at.counter == 0 && at.splits == 0 && listening != nullptr &&
         at.epoch == listening->epoch_;
}

rc::Random Recorder::split(rc::Random& random) {
  Position& at = position_of(random);
  const std::uint32_t node = listening->child_after(at.node, at.last_child);
  rc::Random child = random;
  position_of(child) = {{kMark, mix(at.key[1], 1)}, node == 0 ? 0 : at.epoch, node};
  at = {{kMark, mix(at.key[1], 2)}, node == 0 ? 0 : at.epoch, at.node, node, 1};
  return child;
}

std::uint64_t Recorder::next(rc::Random& random, Choice wanted) {
  Recorder& self = *listening;
  Position& at = position_of(random);
  // The first number is the node's own, and each later one is a child's.
  const bool is_first = at.has_read == 0;
  const bool in_stream = at.has_read == 2;
  const std::uint32_t index = is_first ? at.node : self.child_after(at.node, at.last_child);
  at = {{kMark, mix(at.key[1], 2)}, index == 0 ? 0 : at.epoch, at.node, is_first ? 0 : index, 2};
  wanted.bits = at.key[1];
  if (index != 0) {
    Node& node = self.nodes_[index];
    if (self.rereading != Rereading::Off) self.check_rereading(node, wanted);
    Choice& choice = node.choice();
    wanted.depth = choice.depth;
    // A generator may reject numbers in a loop, which would never end if they were all the
    // simplest.
    if (choice.has_value())
      wanted.bits = choice.bits;
    else if (self.odometer != nullptr)
      self.odometer->fill(wanted, {});
    else if (!in_stream || self.style_.kind != Style::Kind::Simplest || wanted.has_known_range())
      self.filler_.fill(wanted);
    if (!std::exchange(node.read, true)) node.set(wanted);
  }
  return static_cast<std::uint64_t>(wanted.value());
}

// Reads the siblings after `last`, as far as they are given numbers that lie in a row. That is all
// of them in an edited text. Returns how many it read, and moves `last` on.
std::size_t Recorder::read_given(std::uint32_t& last, const Choice wanted,
                                 std::span<std::uint64_t> numbers) {
  Node* const nodes = &nodes_[0];
  const std::size_t room = limit_.nodes - std::min(limit_.nodes, state_->used.nodes);
  const std::size_t most = std::min(numbers.size(), room);
  std::size_t done = 0;
  std::uint32_t at = last;
  for (; done < most && nodes[at].next_sibling == at + 1; ++done) {
    Node& node = nodes[at + 1];
    Choice& choice = node.choice();
    if (node.used || !choice.has_value()) break;
    node.used = node.read = true;
    choice.least = wanted.least;
    choice.most = wanted.most;
    choice.kind = wanted.kind;
    numbers[done] = choice.bits_in_range();
    ++at;
  }
  last = at;
  state_->used.nodes += done;
  return done;
}

std::size_t Recorder::next_run(rc::Random& random, Choice wanted,
                               std::span<std::uint64_t> numbers) {
  Recorder& self = *listening;
  Position& at = position_of(random);
  if (self.odometer != nullptr || self.rereading != Rereading::Off) return 0;
  wanted.depth = self.nodes_[at.node].choice().depth + 1;
  std::size_t done = at.last_child == 0 ? 0 : self.read_given(at.last_child, wanted, numbers);
  for (std::uint32_t child = 0;
       done < numbers.size() && (child = self.child_after(at.node, at.last_child)) != 0; ++done) {
    Node& node = self.nodes_[at.last_child = child];
    if (node.choice().has_value())
      wanted.bits = node.choice().bits;
    else
      self.filler_.fill(wanted);
    numbers[done] = wanted.bits_in_range();
    if (!std::exchange(node.read, true)) node.set(wanted);
  }
  at.key[1] = mix(at.key[1], done);
  return done;
}

Recorder* Recorder::owner_of(const rc::Random& random) {
  return owns(random) ? listening : nullptr;
}

Recorder::Cursor Recorder::cursor_at(const rc::Random& random) {
  const auto& at = reinterpret_cast<const Position&>(random);
  return {at.node, at.last_child};
}

std::uint64_t Recorder::key_at(const rc::Random& random) {
  return reinterpret_cast<const Position&>(random).key[1];
}

std::uint32_t Recorder::next_child(const Cursor& cursor) {
  const std::uint32_t child = child_after(cursor.node, cursor.last_child);
  if (child == 0) throw TooLarge{};
  return child;
}

rc::Random Recorder::random_at(std::uint32_t node, std::uint64_t key) const {
  rc::Random random;
  position_of(random) = {{kMark, key}, epoch_, node};
  return random;
}

Wide Recorder::value_at(std::uint32_t node, Choice wanted, Interval usual) {
  const std::vector<Wide> values = std::exchange(among, {});
  if (rereading != Rereading::Off) check_rereading(nodes_[node], wanted);
  Choice& choice = nodes_[node].choice();
  wanted.depth = choice.depth;
  if (choice.has_value()) {
    wanted.bits = choice.bits;
  } else if (odometer != nullptr) {
    odometer->fill(wanted, values);
  } else {
    filler_.fill(wanted, usual);
  }
  const Wide value = wanted.value();
  wanted.bits = static_cast<std::uint64_t>(value);
  if (!std::exchange(nodes_[node].read, true)) nodes_[node].set(wanted);
  return value;
}

void Recorder::suggest_copy(std::uint32_t from, std::uint32_t to) {
  Choice& copy = nodes_[to].choice();
  if (style_.kind == Style::Kind::Simplest || copy.has_value() || nodes_[to].first_child != 0)
    return;
  const std::uint32_t depth = copy.depth;
  if (nodes_[from].read) copy = nodes_[from].choice();
  copy.depth = depth;
  std::uint32_t* link = &nodes_[to].first_child;
  for (std::uint32_t child = nodes_[from].first_child;
       child != 0 && nodes_[child].used && state_->count < kMostNodes;
       child = nodes_[child].next_sibling) {
    *link = add({.depth = depth + 1});
    suggest_copy(child, *link);
    link = &nodes_[*link].next_sibling;
  }
}

void Recorder::note_letter(std::uint32_t node, char letter, std::uint64_t alphabet) {
  nodes_[node].letter = static_cast<std::uint8_t>(letter);
  nodes_[node].alphabet = static_cast<std::uint16_t>(1 + alphabet % UINT16_MAX);
}

Choice integer_at(int size, int bits, bool is_signed) {
  const Wide count = Wide{1} << (std::min(size, rc::kNominalSize) * bits + rc::kNominalSize / 2) /
                                    rc::kNominalSize;
  const Wide least = is_signed ? -(count / 2) : 0;
  return {.least = static_cast<std::int64_t>(least),
          .most = static_cast<std::uint64_t>(least + count - 1),
          .kind = Choice::Kind::Number};
}

const std::string& why_not_recorded() {
  static const std::string reason = []() -> std::string {
    // gen::exec splits inside RapidCheck's library.
    const auto values = rc::gen::exec([] {
      return std::tuple{*rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<int>(),
                        *rc::gen::arbitrary<std::string>(), *rc::gen::inRange(0, 1000)};
    });
    Recorder* const outer = Recorder::listening;
    Recorder recorder;
    rc::Random root = recorder.start(*parse_choices("100((1 -77 (2 111 107) 5000))"), {}, 0);
    const rc::Random first = root.split();
    const bool is_linked = Recorder::owns(first);
    const bool same =
        is_linked && values(first, rc::kNominalSize).value() == std::tuple{true, -77, "ok", 999};
    Recorder::listening = outer;
    if (!is_linked) return "the program was linked without crosscheck's two object files";
    return same && recorder.volume() == 8
               ? ""
               : "RapidCheck is a shared library that does not let a program replace its functions";
  }();
  return reason;
}

}  // namespace crosscheck::library

bool crosscheck::detail::is_recorded(const rc::Random& random) {
  return library::Recorder::owns(random);
}

std::size_t crosscheck::detail::draw_integers(rc::Random& random, int size, int bits,
                                              bool is_signed, std::vector<std::uint64_t>& numbers) {
  library::note_size(size);
  return is_recorded(random) ? library::Recorder::next_run(
                                   random, library::integer_at(size, bits, is_signed), numbers)
                             : 0;
}

void crosscheck::detail::note_letter(const rc::Random& item, char letter) {
  using library::Recorder;
  if (Recorder* recorder = Recorder::owner_of(item))
    recorder->note_letter(Recorder::cursor_at(item).node, letter, 0);
}

void crosscheck::detail::announce_range(std::uint64_t most, bool is_length) {
  if (is_length) library::note_size(static_cast<int>(most));
  library::Recorder::announce_if_counting(
      {.most = most, .kind = is_length ? Choice::Kind::Length : Choice::Kind::Number});
}
