#include "harness/description/structures/automaton.hpp"

extern "C" {
#include <fa.h>
}

#include <map>
#include <memory>
#include <set>
#include <stdexcept>

#include "harness/core/os/supervise.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {
namespace {

using Owned = std::unique_ptr<fa, decltype([](fa* automaton) { fa_free(automaton); })>;

// An automaton can be exponentially larger than its pattern, and libfa knows no limit.
constexpr Limits kBuildLimits{3, 512, std::size_t{64} << 20};
constexpr std::size_t kMostStates = 20'000;

Owned compiled(const std::string& pattern) {
  fa* made = nullptr;
  if (fa_compile(pattern.data(), pattern.size(), &made) != 0) throw std::bad_alloc();
  return Owned(made);
}

}  // namespace

Automaton::Automaton(const std::string& pattern) {
  const std::string posix = as_posix(pattern);
  const Streams streams;
  const auto work = [&] {
    build(posix);
    lengths_ = find_lengths();
    write_all(streams.out.write.get(), pack(*this));
  };
  const Exit exit = supervise(Child::fork(work, {}), streams, kBuildLimits);
  if (!exit.clean())
    throw std::invalid_argument(
        "its automaton is too large; write * or + for a long counted repeat, and bound len(s) in "
        "another constraint");
  std::string_view bytes = exit.out;
  unpack_one(bytes, *this);
  if (lengths_.empty()) throw std::invalid_argument("no printable text matches it");
}

void Automaton::build(const std::string& posix) {
  Owned whole = compiled(posix);
  const Owned printable = compiled("[ -~]*");
  if (fa_minimize(whole.get()) == 0) whole.reset(fa_intersect(whole.get(), printable.get()));
  if (!whole || fa_minimize(whole.get()) != 0) throw std::bad_alloc();
  // States are numbered as they are met, so that no address decides anything.
  std::vector<state*> met{fa_state_initial(whole.get())};
  std::map<state*, State> numbers{{met[0], 0}};
  for (std::size_t at = 0; at < met.size(); ++at) {
    if (at == kMostStates) throw std::bad_alloc();
    std::map<int, state*> moves;
    for (std::size_t i = 0; i < fa_state_num_trans(met[at]); ++i) {
      state* to = nullptr;
      unsigned char first = 0;
      unsigned char last = 0;
      fa_state_trans(met[at], i, &to, &first, &last);
      for (int letter = first; letter <= last; ++letter) moves[letter] = to;
    }
    accepting_.push_back(fa_state_is_accepting(met[at]) ? 1 : 0);
    next_.emplace_back().fill(kDead);
    for (const auto& [letter, to] : moves) {
      const auto [entry, is_new] = numbers.emplace(to, met.size());
      if (is_new) met.push_back(to);
      next_.back().at(letter - ' ') = entry->second;
    }
  }
}

bool Automaton::accepts(std::span<const std::int64_t> word) const {
  State at = 0;
  for (const std::int64_t letter : word) at = next(at, letter);
  return accepts(at);
}

std::vector<std::int64_t> Automaton::alphabet() const {
  std::vector<std::int64_t> letters;
  for (int letter = ' '; letter <= '~'; ++letter) {
    if (std::ranges::any_of(next_, [&](const auto& moves) { return moves[letter - ' '] != kDead; }))
      letters.push_back(letter);
  }
  return letters;
}

// A way with more steps than there are states has a loop in it.
Interval Automaton::find_lengths() const {
  std::vector<std::set<State>> targets;
  targets.reserve(states());
  for (const auto& moves : next_) targets.emplace_back(moves.begin(), moves.end());
  Interval found = Interval::none();
  std::set<State> reached{0};
  for (std::size_t length = 0; !reached.empty(); ++length) {
    if (length > states()) return {found.lo, found.empty() ? found.hi : kInfinity};
    std::set<State> further;
    for (const State at : reached) {
      if (accepts(at)) found = found | Interval::point(length);
      further.insert(targets[at].begin(), targets[at].end());
    }
    further.erase(kDead);
    if (further == reached && !found.empty()) return {found.lo, kInfinity};
    reached = std::move(further);
  }
  return found;
}

}  // namespace crosscheck
