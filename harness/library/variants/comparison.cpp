// crosscheck::compare: checks the variants at each size, and then times them in a worker.
#include <fmt/format.h>

#include "crosscheck/compare.hpp"
#include "harness/core/isolation/call.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/timing/speed_table.hpp"
#include "harness/library/generators/source.hpp"
#include "harness/library/record/size_probe.hpp"
#include "harness/library/search/property_run.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/values/storage.hpp"
#include "harness/library/variants/agreement.hpp"

namespace crosscheck::library {
namespace {

constexpr int kInputsPerSize = 8;
constexpr std::array kSizes{10, 100, 1000, 10'000};
constexpr double kSecondsPerSize = 0.5;
// At ten times the size, quadratic work takes a hundred times as long. So there is no larger size
// once making the inputs, or one pass over them, takes this long.
constexpr double kSlowPass = 0.005;

constexpr double kDefaultTolerance = 1e-6;

using Input = std::vector<detail::Value>;

// One variant's calls, on all the inputs of a size.
class TimedCalls {
 public:
  // Views start on a page, so that no variant is slowed by chance.
  TimedCalls(const detail::Function& function, const std::vector<Input>& inputs)
      : inputs_(inputs),
        placements_(function.arguments.size() + 1, {0}),
        uses_up_inputs_(std::ranges::any_of(function.arguments, [](const detail::Argument& one) {
          return one.may_change || one.is_moved;
        })) {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      calls_.push_back(function.start(function.callable.get()));
    prepare();
  }

  // Its answers have been checked, so an exception is one that all the variants throw.
  double seconds_per_call() {
    const double start = now();
    for (const auto& call : calls_) {
      try {
        call->run(nullptr);
      } catch (...) {
        continue;
      }
    }
    const double seconds = now() - start;
    if (uses_up_inputs_) prepare();
    return seconds / static_cast<double>(calls_.size());
  }

 private:
  void prepare() {
    for (std::size_t i = 0; i < calls_.size(); ++i) {
      calls_[i]->clear();
      calls_[i]->prepare(inputs_[i].data(), placements_.data());
    }
  }

  const std::vector<Input>& inputs_;
  std::vector<detail::Placement> placements_;
  bool uses_up_inputs_;
  std::vector<std::unique_ptr<detail::Invocation>> calls_;
};

std::vector<int> sizes_to_time(const Subject& subject) {
  if (!subject.has_max_size) return {kSizes.begin(), kSizes.end()};
  std::vector<int> sizes;
  for (int size = std::max(1, subject.params.maxSize); size > 0 && sizes.size() < kSizes.size();
       size /= 10)
    sizes.insert(sizes.begin(), size);
  return sizes;
}

bool is_declined(const Input& input, const detail::Function* function) {
  const std::vector<detail::Placement> placements(function->arguments.size() + 1);
  return Caller(*function).call({input.data(), placements.data()}, nullptr, true) ==
         Caller::Ending::Refused;
}

// Those that the search has just checked, but for any that a generator could not make.
std::vector<Input> inputs_at(int size, const detail::Agreement& agreement, std::uint64_t seed) {
  std::vector<Input> inputs;
  for (std::uint64_t number = 0; number < kInputsPerSize; ++number) {
    rc::Random random = DrawnCase{seed, number}.seeded();
    Input input;
    try {
      for (const detail::Supply& supply : agreement.inputs)
        input.push_back(given_by(supply, random.split(), size));
    } catch (const rc::GenerationFailure&) {
      continue;
    } catch (const detail::CaseEnding& ending) {
      if (!detail::is_discard(ending)) throw;
      continue;
    }
    inputs.push_back(std::move(input));
  }
  return inputs;
}

// The variants have just passed on the same inputs, so one that now crashes or hangs is flaky.
template <class Result>
Result in_watched_worker(const Subject& subject, const auto& work) {
  return in_worker<Result>([&](const WorkUnit&) {
    if (!DirectCall::allowed() && !stays_in_process())
      throw UserError(
          "flaky: a variant passed on its inputs, and then failed while it was timed: " +
          describe_death(DirectCall::ending_before(), subject.limits));
    become_worker(subject);
    const CaseStorage storage;
    return work();
  });
}

// All the calls that `work` makes have the time limit of one case for each input.
auto within_limits(Limits limits, const auto& work) {
  limits.seconds *= kInputsPerSize;
  std::optional<DirectCall> watched;
  if (DirectCall::allowed()) watched.emplace(limits, 0);
  return work();
}

// For each input, whether all the variants take it. To refuse one takes no time, and must not count
// as speed.
std::vector<char> taken_inputs(const detail::Agreement& agreement, const AgreementCheck& check,
                               const Subject& subject, int size) {
  std::vector<char> taken;
  for (const Input& input : inputs_at(size, agreement, subject.seed))
    taken.push_back(static_cast<char>(
        std::ranges::none_of(check.functions(), [&](const detail::Function* function) {
          return within_limits(subject.limits, [&] { return is_declined(input, function); });
        })));
  if (!std::ranges::contains(taken, 1))
    throw UserError(
        fmt::format("the generator gave no input of size {} that all the variants take", size));
  return taken;
}

// A fork lacks the threads of a pool, so no variant may have run in this process yet.
double peak_megabytes(TimedCalls& calls, const Limits& limits) {
  if (stays_in_process() || thread_count() > 1) return 0;
  return megabytes_in_fork([&] { calls.seconds_per_call(); }, limits);
}

// Whether gen::scale would let values out of the bounds that they have at the usual size.
bool is_scaled(const detail::Agreement& agreement, const Subject& subject, int size) {
  const int usual = subject.params.maxSize;
  return size > usual && can_record() && in_watched_worker<bool>(subject, [&] {
           return std::ranges::any_of(agreement.inputs, [&](const detail::Supply& supply) {
             bool is_past_usual = false;
             return effect_of_size(supply.gen, usual, 2 * usual, steadily_shown, is_past_usual)
                 .is_scaled;
           });
         });
}

struct TimedSize {
  SpeedTable::Size size;
  bool slow = false;
  static void fields(auto& self, auto visit) { visit(self.size, self.slow); }
};

TimedSize time_size(const detail::Agreement& agreement, const AgreementCheck& check,
                    const Subject& subject, int size, const std::vector<char>& taken) {
  const double start = now();
  std::vector<Input> inputs;
  for (std::size_t i = 0; Input & input : inputs_at(size, agreement, subject.seed)) {
    if (taken.at(i++) != 0) inputs.push_back(std::move(input));
  }
  TimedSize timed{{with_commas(size), static_cast<double>(size)}, now() - start > kSlowPass};
  std::vector<TimedCalls> all;
  for (const detail::Function* function : check.functions()) all.emplace_back(*function, inputs);
  for (TimedCalls& calls : all)
    timed.size.megabytes.push_back(peak_megabytes(calls, subject.limits));
  timed.size.rounds = time_in_turns(
      all.size(),
      [&](std::size_t i) {
        return within_limits(subject.limits, [&] { return all[i].seconds_per_call(); });
      },
      kSecondsPerSize);
  for (const Rounds& rounds : timed.size.rounds)
    timed.slow |= median(rounds) * kInputsPerSize > kSlowPass;
  return timed;
}

void require_alike(const detail::Timed& first, const detail::Timed& other, bool has_predicate) {
  const auto refuse = [&](const std::string& why) {
    throw UserError(fmt::format("compare() cannot take both {} and {}: {}", quote(first.name),
                                quote(other.name), why));
  };
  if (first.draws != other.draws ||
      first.function.arguments.size() != other.function.arguments.size())
    refuse(
        "they take other arguments; pass a generator, or the first as an oracle before the list");
  if (has_predicate ? first.function.answer != other.function.answer
                    : !detail::can_compare(*first.answer, *other.answer))
    refuse(fmt::format("one returns {} and the other {}", type_name(first.answer->type),
                       type_name(other.answer->type)));
}

// The first that can run here is the baseline.
void take_listed(const std::vector<detail::Timed>& listed, detail::Agreement& agreement) {
  if (listed.size() < 2) throw UserError("compare() takes two variants or more");
  const auto first = std::ranges::find(listed, true, &detail::Timed::runs_here);
  const detail::Timed& baseline = first == listed.end() ? listed[0] : *first;
  agreement.oracle = baseline;  // NOLINT(cppcoreguidelines-slicing)
  if (!agreement.has_generator) agreement.inputs = baseline.supplies();
  for (const detail::Timed& other : listed) {
    require_alike(baseline, other, agreement.predicate != nullptr);
    if (&other != &baseline) agreement.variants.push_back(other);
  }
}

detail::Ending fill_table(const detail::Agreement& agreement, SpeedTable& table) {
  if (agreement.variants.empty()) throw UserError("compare() takes two variants or more");
  const AgreementCheck check(agreement);
  const detail::DrawnProperty& property = check.property();
  table.solvers = property.variants;
  table.solvers.insert(table.solvers.begin(), property.oracle);
  if (property.variants.empty()) return all_skipped(property.skipped);
  PropertyRun run(property);
  if (std::optional<detail::Ending> given = run.run_given_case()) return *given;
  run.check();
  for (const int size : sizes_to_time(run.subject())) {
    const Subject& subject = run.subject();
    if (run.has_failed() || is_scaled(agreement, subject, size)) break;
    run.search_at(size, kInputsPerSize);
    if (run.has_failed() || run.is_outgrown()) break;
    const auto taken = in_watched_worker<std::vector<char>>(
        subject, [&] { return taken_inputs(agreement, check, subject, size); });
    auto timed = in_watched_worker<TimedSize>(
        subject, [&] { return time_size(agreement, check, subject, size, taken); });
    table.sizes.push_back(std::move(timed.size));
    if (timed.slow) break;
  }
  run.leave_effects();
  Summary summary = run.summary();
  if (!run.has_failed() && !table.sizes.empty()) {
    summary.speed = table;
    if (!property.skipped.empty())
      summary.remarks += "skipped: " + printable(join(property.skipped, ", ")) + "\n";
  }
  return publish(std::move(summary));
}

}  // namespace

}  // namespace crosscheck::library

namespace crosscheck {

Timings detail::run_comparison(Agreement agreement, const std::vector<Timed>* listed) {
  if (!agreement.options.tolerance.is_set())
    agreement.options.add(relative(library::kDefaultTolerance));
  SpeedTable table{{}, 0, "size"};
  Ending ending;
  try {
    if (listed != nullptr) library::take_listed(*listed, agreement);
    ending = library::fill_table(agreement, table);
  } catch (const Error& error) {
    ending = library::ending_for(
        {.options = agreement.options, .file = agreement.line.file, .line = agreement.line.number},
        error);
  }
  deliver(ending, agreement.line.file, agreement.line.number);
  std::vector<std::string> names = table.solvers;
  const auto add_untimed = [&](const NamedFunction& one) {
    if (!std::ranges::contains(names, one.name)) names.push_back(one.name);
  };
  std::ranges::for_each(agreement.variants, add_untimed);
  if (listed != nullptr) std::ranges::for_each(*listed, add_untimed);
  const bool is_timed = ending.type == Ending::Type::Passed && !table.sizes.empty();
  std::vector<Rounds> rounds = is_timed ? table.sizes.back().rounds : std::vector<Rounds>();
  rounds.resize(names.size());
  return {std::move(names), std::move(rounds)};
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
