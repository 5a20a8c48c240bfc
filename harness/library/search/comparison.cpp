// crosscheck::compare: checks the variants at each size, and then times them in a worker.
#include <fmt/format.h>

#include "crosscheck/compare.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/timing/speed_table.hpp"
#include "harness/library/search/property_run.hpp"

namespace crosscheck::library {
namespace {

constexpr int kInputsPerSize = 8;
constexpr std::array kSizes{10, 100, 1000, 10'000};
constexpr double kSecondsPerSize = 0.5;
// At ten times the size, quadratic work takes a hundred times as long. So there is no larger size
// once making the inputs, or one pass over them, takes this long.
constexpr double kSlowPass = 0.005;

using Calls = std::vector<std::function<void(std::size_t)>>;

std::vector<int> sizes_to_time() {
  if (!is_in_rc_params("max_size")) return {kSizes.begin(), kSizes.end()};
  std::vector<int> sizes;
  for (int size = std::max(1, detail::process_params().maxSize);
       size > 0 && sizes.size() < kSizes.size(); size /= 10)
    sizes.insert(sizes.begin(), size);
  return sizes;
}

// Its answers have been checked, so an exception is one that all the variants throw.
double seconds_per_call(const Calls& calls, std::size_t variant) {
  const double start = now();
  for (const auto& call : calls) {
    try {
      call(variant);
    } catch (...) {
      continue;
    }
  }
  return (now() - start) / static_cast<double>(calls.size());
}

bool is_declined(const Calls::value_type& call, std::size_t variants) {
  for (std::size_t variant = 0; variant < variants; ++variant) {
    try {
      call(variant);
    } catch (...) {
      if (detail::is_discard()) return true;
    }
  }
  return false;
}

double peak_megabytes(const Calls& calls, std::size_t variant, const Limits& limits) {
  if (stays_in_process()) return 0;
  const Streams streams;
  return supervise(Child::fork([&] { seconds_per_call(calls, variant); }, {}), streams, limits)
      .megabytes;
}

struct Timed {
  SpeedTable::Size size;
  bool slow = false;
  static void fields(auto& self, auto visit) { visit(self.size, self.slow); }
};

// On the inputs that the search has just checked.
Timed time_size(const detail::Comparison& comparison, const Subject& subject, int size) {
  const std::size_t variants = comparison.agreement.variants.size() + 1;
  const double start = now();
  Calls calls;
  for (std::uint64_t number = 0; number < kInputsPerSize; ++number) {
    try {
      calls.push_back(comparison.prepare(DrawnCase{subject.seed, number}.seeded().split(), size));
    } catch (const rc::GenerationFailure&) {
      continue;
    }
  }
  // To refuse an input takes no time, and must not count as speed.
  std::erase_if(calls, [&](const auto& call) { return is_declined(call, variants); });
  if (calls.empty())
    throw UserError(
        fmt::format("the generator gave no input of size {} that all the variants take", size));
  Timed timed{{with_commas(size), static_cast<double>(size)}, now() - start > kSlowPass};
  for (std::size_t i = 0; i < variants; ++i)
    timed.size.megabytes.push_back(peak_megabytes(calls, i, subject.limits));
  timed.size.rounds =
      time_in_turns(variants, std::bind_front(seconds_per_call, std::cref(calls)), kSecondsPerSize);
  for (const Rounds& rounds : timed.size.rounds)
    timed.slow |= median(rounds) * kInputsPerSize > kSlowPass;
  return timed;
}

detail::Ending fill_table(const detail::Comparison& comparison, SpeedTable& table) {
  if (table.solvers.size() < 2) throw UserError("compare() takes two variants or more");
  if (std::ranges::count(comparison.types, comparison.types[0]) != std::ssize(comparison.types))
    throw UserError(
        "the variants of compare() must all return one type, and a predicate must take that type");
  PropertyRun run(comparison.agreement);
  if (std::optional<detail::Ending> given = run.run_given_case()) return *given;
  run.replay_corpus();
  run.search();
  for (const int size : sizes_to_time()) {
    if (!run.has_failed()) run.search_at(size, kInputsPerSize);
    if (run.has_failed()) return run.ending();
    Timed timed = in_worker<Timed>([&](const WorkUnit&) {
      become_worker(run.subject());
      return time_size(comparison, run.subject(), size);
    });
    table.sizes.push_back(std::move(timed.size));
    if (timed.slow) break;
  }
  return {detail::Ending::Type::Passed, table.text() + "the variants agreed on " + run.evidence()};
}

}  // namespace

}  // namespace crosscheck::library

namespace crosscheck {

Timings detail::run_comparison(const Comparison& comparison, const char* file, int line) {
  SpeedTable table{comparison.agreement.variants, 0, "size"};
  table.solvers.insert(table.solvers.begin(), comparison.agreement.oracle);
  Ending ending;
  try {
    ending = library::fill_table(comparison, table);
  } catch (const Error& error) {
    ending = {Ending::Type::Failed, printable(error.what())};
  }
  deliver(ending, file, line);
  const bool timed = ending.type == Ending::Type::Passed && !table.sizes.empty();
  return {table.solvers,
          timed ? table.sizes.back().rounds : std::vector<Rounds>(table.solvers.size())};
}

const std::vector<double>& Timings::rounds_of(const std::string& variant) const {
  const auto found = std::ranges::find(names_, variant);
  if (found == names_.end())
    throw std::invalid_argument(
        fmt::format("no variant is called {}; {}", quote(variant), suggest(variant, names_)));
  return rounds_[found - names_.begin()];
}

double Timings::seconds(const std::string& variant) const {
  return rounds_of(variant).empty() ? NAN : median(rounds_of(variant));
}

double Timings::ratio(const std::string& variant, const std::string& baseline) const {
  return std::isnan(seconds(variant) + seconds(baseline))
             ? NAN
             : ratio_of(rounds_of(variant), rounds_of(baseline)).value;
}

bool Timings::is_tie(const std::string& variant, const std::string& baseline) const {
  return !std::isnan(ratio(variant, baseline)) &&
         ratio_of(rounds_of(variant), rounds_of(baseline)).tie;
}

}  // namespace crosscheck
