// The best failing input so far, and the one gate that every smaller candidate goes through.
#pragma once

#include <bit>
#include <unordered_set>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/description/input/print.hpp"
#include "harness/programs/run/tracer.hpp"

namespace crosscheck {

// An input of one shape, at any scale.
using Resize = std::function<std::optional<Case>(std::int64_t scale)>;

struct ShrinkGoal {
  std::function<bool(const Case&)> fails;  // In the same kind of way as the original.
  double deadline;
  bool runs_programs = false;  // A run costs far more than making a candidate.
  Tracer* tracer = nullptr;
  std::vector<Resize> shapes = {};  // To try at other scales, if the input is large.
  std::optional<Birth> birth = {};
  bool patient = false;  // Costly runs are worth a slim chance.
  // If removing rows by halves leaves more tokens than this, no further pass is run.
  std::size_t most_tokens = SIZE_MAX;
};

class Shrinker {
 public:
  // Ends a pass that has had its runs on a large input.
  struct OutOfRuns {};

  Shrinker(const LoadedProblem& problem, Spec spec, Input failing, ShrinkGoal goal);

  // Mends the draft, and takes it if it is then smaller, new, and fails.
  bool consider(Input draft);
  bool consider_valid(const Case& candidate);

  bool is_new(const Input& input) const { return !tried_.contains(hash_input(input)); }
  // Whether it is in every class that all the failing inputs so far have been in.
  bool is_likely(const Case& candidate) const {
    return (candidate.classes() & shared_classes_) == shared_classes_;
  }
  void check_time() const;

  // Work on each row or value of a large input would never end. So while it is large, a pass has
  // only so many misses in a row, and all passes only so many runs, both of which grow with the
  // logarithm of the size.
  bool is_large() const { return volume(best()) > kLargeValues; }
  void start_pass() { misses_ = 0; }
  const std::optional<Birth>& birth() const { return goal_.birth; }
  const std::vector<Resize>& shapes() const { return goal_.shapes; }

  const Case& best_case() const { return best_; }
  const Input& best() const { return best_.input(); }
  const Size& size() const { return size_; }
  bool is_within_reach() const { return size_.tokens <= goal_.most_tokens; }
  std::uint64_t runs() const { return runs_; }
  std::uint64_t steps() const { return steps_; }
  Tracer* tracer() const { return goal_.tracer; }
  bool runs_programs() const { return goal_.runs_programs; }
  bool is_frugal() const { return goal_.runs_programs && !goal_.patient; }

  const LoadedProblem& problem() const { return problem_; }
  const Format& format() const { return problem_.format(); }
  const Spec& spec() { return generator_.builder().spec(); }
  Generator& generator() { return generator_; }

  // Passes give up sooner until this is set, so that cheap progress of every sort comes first.
  bool thorough = false;
  bool likely_only = false;        // Candidates that are not likely wait for a later stage.
  std::size_t regenerated_at = 0;  // The size at which regenerate_smaller last gave up early.
  std::size_t rebalanced_at = 0;   // Likewise.
  int polishes = 0;

 private:
  static constexpr std::size_t kLargeValues = 1500;

  const LoadedProblem& problem_;
  Generator generator_;
  ShrinkGoal goal_;
  Case best_;
  Size size_;
  std::uint64_t shared_classes_;
  std::unordered_set<std::uint64_t> tried_;
  std::uint64_t runs_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t misses_ = 0;
  std::uint64_t bits_ = std::bit_width(volume(best()));
};

// The valid, smaller inputs that one stage of the schedule would try. Nothing past the last stage.
std::optional<std::vector<Input>> shrinks_of(const LoadedProblem& problem, const Spec& spec,
                                             const Input& input, std::size_t stage);

// Runs every pass until none helps. Returns false if time ran out first.
bool minimise(Shrinker& shrinker);

}  // namespace crosscheck
