// Writes a test set: the fixed inputs, and random cases to make up the number.
#include <fmt/format.h>

#include <set>

#include "harness/check/search/fixed_inputs.hpp"
#include "harness/check/search/scheduler.hpp"
#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kDefaultCases = 20;
constexpr std::uint64_t kSmallest = 8;
constexpr std::uint64_t kMostMisses = 2000;

struct Test {
  std::string shape;
  Case input;
};

class TestSet {
 public:
  explicit TestSet(Setup& setup)
      : setup_(setup),
        large_(setup.scope, setup.oracle_scope),
        scheduler_(
            setup.problem, setup.scope,
            {.seed = setup.settings.seed, .checkable = setup.oracle_scope, .runs_programs = true}) {
  }

  // The search's own cases, until there are `count` in all. Its first are the smallest inputs.
  void add_drawn(std::uint64_t count) {
    for (std::uint64_t misses = 0; tests.size() < count && misses < kMostMisses; ++next_) {
      const Case& input = scheduler_.offer(next_);
      const std::string shape =
          scheduler_.proposer() == std::string_view(kFixedInputs) ? "smallest" : "drawn";
      misses = add(shape, input) ? 0 : misses + 1;
    }
    // Those of the first unit are all small.
    next_ = std::max(next_, kUnit + kUnit / 2);
  }

  // Returns how many of its large inputs there was no room for.
  std::size_t add_large(std::uint64_t count) {
    std::vector<Recipe> recipes = large_.alternating();
    std::ranges::stable_sort(recipes.begin() + std::min<std::ptrdiff_t>(std::ssize(recipes), 2),
                             recipes.end(), std::greater(), &Recipe::scale);
    RecipeCases cases(setup_.problem, setup_.scope, setup_.oracle_scope);
    std::size_t done = 0;
    for (; done < recipes.size() && tests.size() < count; ++done) {
      if (const auto made = cases.make(recipes[done]))
        add(recipes[done].name + (recipes[done].checkable ? " for the oracle" : ""), *made);
    }
    return recipes.size() - done;
  }

  std::uint64_t cases_for_all() const { return (large_.size() + kSmallest) * 5 / 4 + 1; }

  std::vector<Test> tests;

 private:
  bool add(const std::string& shape, const Case& input) {
    check_interrupt();
    if (!hashes_.insert(input.hash()).second || setup_.judges.objection(input)) return false;
    tests.push_back({shape, input});
    show_progress([&] { return "generating: " + counted(tests.size(), "case"); });
    return true;
  }

  Setup& setup_;
  LargeInputs large_;
  Scheduler scheduler_;
  std::uint64_t next_ = 0;
  std::set<std::uint64_t> hashes_;
};

std::vector<std::optional<std::string>> answers_to(Setup& setup, const std::vector<Test>& tests) {
  std::vector<std::optional<std::string>> answers(tests.size());
  Oracle& oracle = setup.judges.oracle();
  if (!oracle.exists()) return answers;
  std::size_t done = 0;
  run_pool({setup.settings.jobs, tests.size(),
            [&](const WorkUnit& unit) {
              unit.send(pack(oracle.answer(tests[unit.number].input)));
              return true;
            },
            [&](std::uint64_t unit, std::string_view message) {
              answers[unit] = unpack<std::optional<std::string>>(message);
              show_progress([&] { return "answering: " + counted(done, "case"); });
              ++done;
            }});
  return answers;
}

// Two sets in one folder would share their numbers.
void spare_other_sets(const fs::path& folder, const std::vector<std::string>& inputs,
                      std::size_t digits) {
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename();
    const std::size_t number = std::strtoul(name.c_str(), nullptr, 10);
    if (name.ends_with(".in") && name.find_first_not_of("0123456789") == digits && number >= 1 &&
        number <= inputs.size() && fs::path(inputs[number - 1]).filename() != name)
      throw UserError(
          fmt::format("{} exists and belongs to another test set, so it is left as it is; choose "
                      "another folder",
                      entry.path().string()));
  }
}

}  // namespace

ExitStatus generate(const Options& options, const Problems& problems) {
  Setup setup(problems[0], options);
  const std::uint64_t wanted = options.case_budget > 0 ? options.case_budget : kDefaultCases;
  TestSet set(setup);
  set.add_drawn(std::min(wanted / 4, kSmallest));
  const std::size_t left_out = set.add_large(wanted - wanted / 5);
  set.add_drawn(wanted);
  std::vector<Test>& tests = set.tests;
  if (tests.empty()) throw UserError("the validator rejected every input");
  std::ranges::stable_sort(tests, {}, [](const Test& test) { return volume(test.input.input()); });

  std::vector<std::string> inputs;
  std::vector<std::pair<fs::path, std::string>> files;
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(wanted).size());
  for (const Test& test : tests) {
    inputs.push_back(fs::path(options.out) / fmt::format("{:0{}}-{}.in", inputs.size() + 1, digits,
                                                         file_name_of(test.shape)));
    files.emplace_back(inputs.back(), test.input.text());
  }
  spare_other_sets(options.out, inputs, digits);
  const std::vector<std::optional<std::string>> answers = answers_to(setup, tests);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (const auto& answer = answers[i])
      files.emplace_back(fs::path(inputs[i]).replace_extension(".ans"), *answer);
  }
  write_new_files(files);

  for (const std::string& region : setup.scope.untestable()) warn("no input can have " + region);
  if (tests.size() < wanted)
    warn(fmt::format("found only {}", counted(tests.size(), "distinct input")));
  if (const std::size_t unanswered = 2 * tests.size() - files.size(); unanswered > 0)
    warn(fmt::format("no .ans for {} that the oracle cannot answer; a reference would answer them",
                     counted(unanswered, "input")));
  if (options.json) emit(json_text({{"seed", std::to_string(options.seed)}, {"files", inputs}}));
  if (!options.json)
    say(fmt::format(
        "wrote {} to {}; seed {}\n{}", counted(tests.size(), "case"), printable(options.out),
        options.seed,
        left_out == 0
            ? ""
            : fmt::format("{} large inputs did not fit; --cases {} would include them all\n",
                          left_out, set.cases_for_all())));
  return kAgreed;
}

}  // namespace crosscheck
