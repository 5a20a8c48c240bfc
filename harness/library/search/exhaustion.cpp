#include "harness/library/search/exhaustion.hpp"

#include <fmt/format.h>
#include <cmath>

#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::int64_t kMostWalkedCases = 100'000'000;
constexpr int kLeastSurveyed = 8;
constexpr int kMostSurveyed = 100;
// One case may lie on so many more branches than the whole walk may have cases.
constexpr double kMostUnevenness = 1e6;

class Walker {
 public:
  Walker(CaseRunner& runner, std::size_t worker, std::size_t workers)
      : runner_(runner), workers_(workers), odometer_(worker, workers, runner.params().maxSize) {}
  Walker(const Walker&) = delete;
  ~Walker() { recorder_.odometer = nullptr; }

  // A few random cases show at once if there are too many.
  bool survey() {
    double sum = 0;
    for (; surveyed_ < kMostSurveyed && (surveyed_ < kLeastSurveyed || surveyed_ < sum / surveyed_);
         ++surveyed_) {
      odometer_.start_at_random(surveyed_);
      if (!run(size_, false)) return false;
      sum += odometer_.width();
      if (sum / kMostSurveyed > most_) return refuse_size(sum / (surveyed_ + 1));
    }
    return sum / surveyed_ <= most_ || refuse_size(sum / surveyed_);
  }

  // What the generators make at a smaller size, the same choices must make at the walk's.
  bool ignores_size() {
    for (int i = 0; i < surveyed_; ++i) {
      odometer_.start_at_random(kMostSurveyed + i);
      if (!run(i * size_ / surveyed_, true)) return false;
      const std::vector<Draw> smaller = std::move(runner_.latest_draws);
      Choices choices = recorder_.choices();
      resize(choices, size_);
      recorder_.odometer = nullptr;
      if (!runner_.run_uncounted(std::move(choices), true)) return false;
      const auto shown = [](const Draw& draw) {
        return draw.json.empty() ? draw.shown : draw.json;
      };
      if (!std::ranges::equal(smaller, runner_.latest_draws, {}, shown, shown))
        return refuse(
            "a generator makes other values at other sizes, as gen::withSize does; put gen::resize "
            "around it");
    }
    return true;
  }

  Walk walk(Knowledge& known) {
    odometer_.start_at_first();
    double cases = 0;
    do {
      if (!run(size_, false)) return {};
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
    return refuse(
        fmt::format("there are {}, and the limit is {}. {}",
                    std::isfinite(cases) ? fmt::format("about {:.1g}", cases) : "over 1e+308",
                    with_commas(static_cast<std::uint64_t>(most_)),
                    odometer_.has_cut_lists ? "Give a smaller max_size(n), or narrower generators"
                                            : "Give narrower generators, with RC_PRE in place of "
                                              "any gen::suchThat, or a greater cases(n)"));
  }

  bool is_sound() {
    if (odometer_.met_unknown_range)
      return refuse(
          "a draw's range is unknown, as that of gen::oneOf, gen::weightedElement or rc::state is; "
          "use gen::element, gen::inRange or any<T>()");
    if (odometer_.is_unsteady)
      return refuse(
          "the same first draws were followed by other ones, so the property keeps state");
    return !recorder_.has_thrown_too_large() || refuse("one of them is too large to record");
  }

  bool run(int size, bool describes) {
    recorder_.odometer = &odometer_;
    return runner_.run_uncounted(no_choices(size), describes) && is_sound();
  }

  CaseRunner& runner_;
  Recorder& recorder_ = *runner_.worker.recorder;
  std::size_t workers_;
  Odometer odometer_;
  const int size_ = std::max(runner_.params().maxSize, rc::kNominalSize);
  const double most_ =
      static_cast<double>(runner_.subject().property->options.cases.value_or(kMostWalkedCases));
  int surveyed_ = 0;
};

}  // namespace

Walk walk_all_cases(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers) {
  if (runner.worker.recorder == nullptr) {
    runner.refuse(
        "exhaustive() needs the generators' choices, which cannot be recorded in this program");
    return {};
  }
  Walker walker(runner, worker, workers);
  if (!walker.survey() || !walker.ignores_size()) return {};
  return walker.walk(known);
}

}  // namespace crosscheck::library
