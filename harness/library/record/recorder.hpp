// Stands between RapidCheck's generators and their random numbers, to give them choices and to
// record the ones that they make.
//
// An rc::Random that comes from a recorder is a position in its tree. To split it is to go on to
// the next child, and its numbers are those nodes' values. So a generator that is run twice, as
// lazy ones are, gets the same numbers twice. Any other rc::Random works as it always does.
#pragma once

#include <rapidcheck/Random.h>

#include <span>

#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/odometer.hpp"
#include "harness/core/os/shared.hpp"

namespace crosscheck::library {

// Empty if the functions in stand_ins/ have taken the place of RapidCheck's.
const std::string& why_not_recorded();
inline bool can_record() { return why_not_recorded().empty(); }

// The range of RapidCheck's integers of so many bits, at this size.
Choice integer_at(int size, int bits, bool is_signed);

class Recorder {
 public:
  // Thrown through the generator, which edited choices may keep from ever ending.
  struct TooLarge {};

  struct Extent {
    std::uint32_t nodes = 0;
    std::uint32_t depth = 0;
  };

  // Among the children of a node. 0 is before the first.
  struct Cursor {
    std::uint32_t node = 0;
    std::uint32_t last_child = 0;
  };

  Recorder();
  Recorder(const Recorder&) = delete;
  ~Recorder();

  // Starts a case, and returns the position at the root. Earlier ones become ordinary. A style
  // other than Uniform may go only some way past the given choices, or past the largest uniform
  // case.
  rc::Random start(const Choices& given, Style style, std::uint64_t seed);
  // Only one recorder is heard at a time, in each thread.
  void listen() { listening = this; }

  // While it has one, that gives every number which the given choices lack.
  Odometer* odometer = nullptr;
  // For the odometer: the values of the next number that differ in effect.
  std::vector<Wide> among;
  // While it is Same, generators may only read numbers again. One that gets another value for a
  // number, or that could have got one which it could not before, is stopped by TooLarge.
  enum class Rereading : std::uint8_t { Off, Same, Narrower, Wider };
  Rereading rereading = Rereading::Off;
  bool has_thrown_too_large() const { return limit_.nodes == 0; }

  // These are in shared memory, so they can be read after a fork has crashed.
  Choices choices() const;
  std::size_t volume() const { return state_->used.nodes; }
  // Whether a generator is being tried at a large size, before it makes its draw.
  bool& is_probing() const { return state_->probing; }

  // For our own generators, which need no rc::Random between themselves and the tree.
  static Recorder* owner_of(const rc::Random& random);  // Null for an ordinary one.
  static Cursor cursor_at(const rc::Random& random);
  static std::uint64_t key_at(const rc::Random& random);
  std::uint64_t seed() const { return seed_; }
  std::uint32_t next_child(const Cursor& cursor);
  rc::Random random_at(std::uint32_t node, std::uint64_t key) const;
  // `wanted` has the kind and the range. A number that is drawn anew keeps to `usual`.
  Wide value_at(std::uint32_t node, Choice wanted, Interval usual);
  // Only if `to` would be drawn anew.
  void suggest_copy(std::uint32_t from, std::uint32_t to);

  // That node and all below it have made this character.
  void note_letter(std::uint32_t node, char letter, std::uint64_t alphabet);

  // For the stand-ins.
  static constinit thread_local Recorder* listening;  // It may be null.
  // The kind and the range of the next number, if the generator has said what it is for.
  struct Purpose {
    std::uint64_t most;
    Choice::Kind kind;
  };
  static constexpr Purpose kUnknown{UINT64_MAX, Choice::Kind::Raw};
  static constinit thread_local Purpose announced;
  static void announce_if_counting(Purpose purpose);
  static bool owns(const rc::Random& random);
  static rc::Random split(rc::Random& random);
  // `wanted` has the kind and the range.
  static std::uint64_t next(rc::Random& random, Choice wanted);
  // As a split and a `next` for each of the numbers, and many times as quick. It fills them from
  // the first, and returns how many it had room to record.
  static std::size_t next_run(rc::Random& random, Choice wanted, std::span<std::uint64_t> numbers);

 private:
  struct Node {
    // A Choice, which must not be constructed.
    alignas(Choice) std::array<std::byte, sizeof(Choice)> room;
    // Each is 0 for none.
    std::uint32_t first_child;
    std::uint32_t next_sibling;
    // These two are as in a Choice.
    std::uint16_t alphabet;
    std::uint8_t letter;
    bool used;
    bool read;

    Choice& choice() { return *reinterpret_cast<Choice*>(room.data()); }
    // By members. To copy a whole Choice just after one of its members was set stalls the
    // processor.
    void set(const Choice& from) {
      volatile Choice& to = choice();
      to.bits = from.bits;
      to.least = from.least;
      to.most = from.most;
      to.depth = from.depth;
      to.kind = from.kind;
    }
    // With no links, and not yet used.
    void start() {
      first_child = next_sibling = 0;
      alphabet = letter = 0;
      used = read = false;
    }
  };

  struct State {
    std::uint32_t count;
    Extent used;
    bool probing;
  };

  std::uint32_t add(const Choice& choice);
  std::uint32_t add_tree(std::span<const Choice> given);
  std::size_t read_given(std::uint32_t& last, Choice wanted, std::span<std::uint64_t> numbers);
  void check_rereading(Node& node, Choice wanted);
  std::uint32_t child_after(std::uint32_t parent, std::uint32_t last);

  Shared<Node> nodes_;
  Shared<State> state_;
  Filler filler_{{}, 0, Dice::from_bits(0)};
  Style style_;
  Extent limit_;
  Extent largest_uniform_;
  std::uint64_t seed_ = 0;
  std::uint64_t epoch_;
  std::vector<std::uint32_t> path_;
};

}  // namespace crosscheck::library
