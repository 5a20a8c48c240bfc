#include "harness/library/search/exhaustion.hpp"

#include <fmt/format.h>
#include <cmath>
#include <unordered_set>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::int64_t kMostWalkedCases = 100'000'000;
constexpr int kLeastSurveyed = 8;
constexpr int kMostSurveyed = 100;
// One case may lie on so many more branches than the whole walk may have cases.
constexpr double kMostUnevenness = 1e6;

// Sees that a draw's choices make the same value at each smaller size that has them. A walk at one
// size would miss the other values of a generator that looks at its size, as gen::withSize does.
class SizeCheck {
 public:
  SizeCheck(Recorder& recorder, int size, std::size_t arguments)
      : recorder_(recorder), size_(size), arguments_(arguments) {}

  bool has_failed = false;

  void inspect(std::size_t draw, const rc::Gen<detail::Any>& gen, const rc::Random& random,
               const detail::Any& value) {
    const std::string text = comparable_text(value);
    const std::uint64_t key = hash_text(text, draw);
    if (checked_.contains(key)) return;
    if (draw < arguments_ && runs_ < kMostRunsAtAllSizes) checked_.insert(key);
    for (int left = runs_ < kMostRunsAtAllSizes ? size_ : 1; left > 0 && !has_failed; --left) {
      recorder_.rereading = Recorder::Rereading::Same;
      try {
        has_failed =
            comparable_text(gen(random, static_cast<int>(runs_++ % size_)).value()) != text;
      } catch (...) {
        has_failed = recorder_.rereading == Recorder::Rereading::Wider;
      }
      recorder_.rereading = Recorder::Rereading::Off;
    }
  }

 private:
  // After so many, each draw is made again at only one size.
  static constexpr std::uint64_t kMostRunsAtAllSizes = 200'000;

  static std::string comparable_text(const detail::Any& value) {
    std::string code = code_for(value);
    return code.empty() ? steadily_shown(value) + json_of(value) : code;
  }

  Recorder& recorder_;
  int size_;
  std::size_t arguments_;
  std::uint64_t runs_ = 0;
  std::unordered_set<std::uint64_t>
      checked_;  // Values of the arguments, whose generators stay the same.
};

class Walker {
 public:
  Walker(CaseRunner& runner, std::size_t worker, std::size_t workers)
      : runner_(runner),
        workers_(workers),
        odometer_(worker, workers, size_, runner.params().maxSize) {
    recorder_.odometer = &odometer_;
  }
  Walker(const Walker&) = delete;
  ~Walker() { recorder_.odometer = nullptr; }

  // A few random cases show at once if there are too many.
  bool survey() {
    double sum = 0;
    int surveyed = 0;
    for (; surveyed < kMostSurveyed && (surveyed < kLeastSurveyed || surveyed < sum / surveyed);
         ++surveyed) {
      odometer_.start_at_random(surveyed);
      if (!run(nullptr)) return false;
      sum += odometer_.width();
      if (sum / kMostSurveyed > most_) return refuse_size(sum / (surveyed + 1));
    }
    return sum / surveyed <= most_ || refuse_size(sum / surveyed);
  }

  Walk walk(Knowledge& known) {
    odometer_.start_at_first();
    const Drawer::Inspector inspect = std::bind_front(&SizeCheck::inspect, &size_check_);
    double cases = 0;
    do {
      if (!run(&inspect)) return {};
      if (odometer_.width() > most_ * kMostUnevenness ||
          ++cases > 2 * most_ / static_cast<double>(workers_) + kMostUnevenness / 100) {
        refuse_size(std::max(odometer_.width(), most_));
        return {};
      }
      if (!odometer_.is_own()) continue;
      if (known.add_edges(std::span(runner_.trace->sites).first(runner_.trace->site_count)))
        runner_.growth.emplace_back(cases, known.edges.size());
      runner_.count_latest();
    } while (odometer_.advance());
    return {is_sound(), odometer_.has_cut_lists};
  }

 private:
  bool refuse(const std::string& reason) {
    runner_.refuse("exhaustive() cannot try every case: " + reason);
    return false;
  }

  bool refuse_size(double cases) {
    constexpr double kMostSpelled = 1e12;
    return refuse(fmt::format(
        "there are {}, and the limit is {}. Give {}narrower generators, or a greater cases(n). A "
        "generator that filters, as gen::suchThat, gen::nonZero and gen::nonEmpty do, has a case "
        "for each retry; use RC_PRE in its place",
        cases < kMostSpelled ? "about " + with_commas(std::llround(cases)) : "over a trillion",
        with_commas(static_cast<std::uint64_t>(most_)),
        odometer_.has_cut_lists ? "a smaller max_size(n), " : ""));
  }

  bool is_sound() {
    if (odometer_.met_unknown_range)
      return refuse(
          "a draw's range is unknown, as that of gen::oneOf, gen::weightedElement or rc::state is; "
          "use gen::element, gen::inRange or any<T>()");
    if (size_check_.has_failed)
      return refuse(
          "a generator makes other values at other sizes, as gen::withSize does; put gen::resize "
          "around it");
    if (odometer_.is_unsteady)
      return refuse(
          "the same first draws were followed by other ones, so the property keeps state");
    return !recorder_.has_thrown_too_large() || refuse("one of them is too large to record");
  }

  bool run(const Drawer::Inspector* inspect) {
    return runner_.run_uncounted(size_, inspect) && is_sound();
  }

  CaseRunner& runner_;
  Recorder& recorder_ = *runner_.worker.recorder;
  std::size_t workers_;
  const int size_ = std::max(runner_.params().maxSize, rc::kNominalSize);
  Odometer odometer_;
  SizeCheck size_check_{recorder_, size_, runner_.subject().arguments.size()};
  const double most_ =
      static_cast<double>(runner_.subject().property->options.cases.value_or(kMostWalkedCases));
};

}  // namespace

Walk walk_all_cases(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers) {
  if (runner.worker.recorder == nullptr) {
    runner.refuse(
        "exhaustive() needs the generators' choices, which cannot be recorded in this program");
    return {};
  }
  Walker walker(runner, worker, workers);
  return walker.survey() ? walker.walk(known) : Walk();
}

}  // namespace crosscheck::library
