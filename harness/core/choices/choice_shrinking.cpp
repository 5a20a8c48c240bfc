#include "harness/core/choices/choice_shrinking.hpp"

#include <cmath>

#include "harness/core/choices/digit_shrinking.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/number_shrinking.hpp"
#include "harness/core/choices/piece_shrinking.hpp"
#include "harness/core/choices/smaller_search.hpp"
#include "harness/core/choices/tree_shrinking.hpp"
#include "harness/core/choices/wandering.hpp"

namespace crosscheck {
namespace {

constexpr double kValuesForAllPatience = 16;
constexpr double kShareForBlocks = 0.1;
constexpr double kShareForFields = 0.2;
constexpr double kShareForMeasures = 0.1;
constexpr double kShareForCopies = 0.1;
constexpr double kShareForTrades = 0.2;
constexpr double kShareForScans = 0.06;
constexpr double kShareForSamples = 0.4;
// Both are for a case that is all bytes. Wandering has less as a case has more bytes.
constexpr double kShareForGuided = 0.35;
constexpr double kLeastShareForWandering = 0.15;

constexpr int kMostRestarts = 12;
constexpr int kMostSamplings = 24;  // Each but the last has gained, perhaps by very little.
constexpr int kMostTies = 4;
constexpr Patience kPatienceAfterRestart{10'000};
// To lower the pairs of a longer case takes most of the time, and seldom shortens it.
constexpr std::size_t kMostNodesForPairs = 64;

bool takes_size(BestChoices& state, Wide size) {
  return state.takes_edit([&](Choices& choices) {
    resize(choices, static_cast<int>(size));
    return true;
  });
}

// It leaves room for lists to be joined, and for one number to take over from another.
void use_full_size(BestChoices& state) {
  state.takes_ties = true;
  takes_size(state, std::max<Wide>(state.trial.full_size, longest_list(state.choices())));
  state.takes_ties = false;
}

void lower_size(BestChoices& state) {
  first_where(longest_list(state.choices()), size_of(state.choices()) - 1,
              [&](Wide size) { return takes_size(state, size); });
}

constexpr std::array kCheapPasses{use_full_size, remove_spans, hoist,
                                  clear_spans,   lower_each,   lower_equals};
constexpr std::array kDearPasses{
    pour_lists,  remove_and_renumber, remove_into_next, sort_siblings,     lower_columns,
    lower_pairs, shrink_digits,       remove_few,       remove_from_twins, lower_size};

// It makes the case short first, and only then as simple as it can.
class ChoiceShrinker {
 public:
  ChoiceShrinker(Choices failing, const ChoiceTrial& trial) : state_(std::move(failing), trial) {}

  void run() {
    shorten();
    do {
      while (simplifying_shortens()) shorten();
    } while (leaping_helps());
    // A value may depend on the size alone.
    state_.takes_ties = true;
    lower_size(state_);
  }

 private:
  void shorten() {
    reach_local_minimum();
    if (state_.finds_checksums()) reach_local_minimum();
    while (gets_past_it()) reach_local_minimum();
  }

  // Two numbers that must stay close can fall by tiny steps for ever, so that is no progress.
  void reach_local_minimum() {
    while (round_shortens(best_.size() <= kMostNodesForPairs)) continue;
  }

  bool simplifying_shortens() {
    for (std::uint64_t before = UINT64_MAX; before != state_.gains();) {
      before = state_.gains();
      if (round_shortens(true)) return true;
    }
    return false;
  }

  // The least values may have nothing in common with the best so far.
  bool leaping_helps() {
    const std::uint64_t before = state_.gains();
    run_with_share(kShareForScans, [&] { scan_numbers(state_); });
    if (state_.gains() == before && samplings_++ < kMostSamplings)
      run_with_share(kShareForSamples, [&] { sample_numbers(state_, dice_); });
    return state_.gains() > before;
  }

  void run_with_share(double share, const std::function<void()>& pass) {
    const Patience whole = state_.trial.patience;
    state_.allow({static_cast<std::uint64_t>(static_cast<double>(whole.runs) * share),
                  whole.seconds * std::sqrt(share)});
    if (state_.goes_on()) pass();
    state_.allow({UINT64_MAX});
  }

  bool round_shortens(bool lowers_pairs) {
    if (!state_.goes_on()) return false;
    const std::size_t nodes = best_.size();
    for (const auto pass : kCheapPasses) pass(state_);
    if (best_.size() < nodes) return true;
    for (const auto pass : kDearPasses) {
      if (lowers_pairs || pass != lower_pairs) pass(state_);
    }
    return best_.size() < nodes;
  }

  // From 0 to 1. Only with a trace do they count.
  double share_of_bytes() const {
    if (!is_traced_) return 0;
    std::size_t bytes = 0;
    for (const ByteList& list : byte_lists(best_))
      bytes += std::count_if(&best_[list.first], best_.data() + list.end,
                             std::mem_fn(&Choice::has_value));
    return static_cast<double>(bytes) / static_cast<double>(count_values(best_));
  }

  void search_smaller() { (smaller_ ? *smaller_ : smaller_.emplace(state_, dice_)).run(); }

  // Each find gets a short shrink of its own. Once a few have tied with the best case, that is most
  // likely the least.
  void restart() {
    ChoiceTrial trial = state_.trial;
    trial.fails = [&](const Choices& choices) { return state_.fails_unrepaired(choices); };
    trial.improved = [](const Choices&) {};
    trial.in_time = [&] { return state_.goes_on(); };
    trial.patience = kPatienceAfterRestart;
    trial.restart = nullptr;
    for (int left = kMostRestarts, ties = 0; left > 0 && ties < kMostTies; --left) {
      std::optional<Choices> found = state_.finds_another();
      if (!found) continue;
      ChoiceShrinker other(std::move(*found), trial);
      other.shorten();
      const auto order = count_values(other.best_) <=> count_values(best_);
      ties += std::is_eq(order) ? 1 : 0;
      if (!std::is_lt(order)) continue;
      state_.allow({UINT64_MAX});
      return void(state_.takes(other.best_));
    }
  }

  // A case of few numbers has few smaller ones near it, and gets that much less patience. Each pass
  // may take all of its share, so the one that last helped goes first.
  bool gets_past_it() {
    if (state_.trial.patience.runs == 0 || count_values(best_) == 0) return false;
    use_full_size(state_);
    const std::uint64_t before = state_.gains();
    const double bulk = std::pow(
        std::min(1.0, static_cast<double>(count_values(best_)) / kValuesForAllPatience), 2);
    const double bytes = share_of_bytes();
    const std::array<std::pair<double, std::function<void()>>, 9> passes{
        {{bulk * kShareForMeasures, [&] { remove_and_lower(state_); }},
         {bulk * kShareForCopies, [&] { remove_from_copies(state_); }},
         {bulk * kShareForBlocks, [&] { remove_blocks(state_); }},
         {bulk * kShareForBlocks, [&] { remove_ends(state_); }},
         {bulk * kShareForFields, [&] { shrink_fields(state_); }},
         {bulk * kShareForTrades, [&] { trade_pieces(state_); }},
         {bulk * kShareForGuided * bytes, [&] { search_smaller(); }},
         {bulk * std::lerp(1, kLeastShareForWandering, bytes), [&] { wander(state_, dice_); }},
         {bytes, [&] { restart(); }}}};
    for (std::size_t left = passes.size(); left > 0; --left, ++pass_) {
      const auto& [share, pass] = passes[pass_ % passes.size()];
      run_with_share(share, pass);
      if (state_.gains() > before) return true;
    }
    return false;
  }

  BestChoices state_;
  const Choices& best_ = state_.choices();
  const bool is_traced_ = state_.trial.trace != nullptr && state_.trial.trace->site_count > 0;
  Dice dice_ = Dice::from_bits(0);
  std::optional<SmallerSearch> smaller_;
  int samplings_ = 0;
  std::size_t pass_ = 0;  // Of those that go past a local minimum.
};

}  // namespace

void shrink_choices(Choices failing, const ChoiceTrial& trial) {
  ChoiceShrinker(std::move(failing), trial).run();
}

}  // namespace crosscheck
