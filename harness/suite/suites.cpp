// Registers a problem's GoogleTest suites: one test for each solver and property, and saved case.
#include <gtest/gtest.h>

#include "crosscheck/problem.hpp"
#include "harness/judge/property.hpp"
#include "harness/run/workspace.hpp"
#include "harness/suite/trials.hpp"

namespace crosscheck {
namespace {

// Runs a trial, which returns what went wrong or "".
class Trial : public testing::Test {
 public:
  explicit Trial(std::function<std::string()> run) : run_(std::move(run)) {}

  void TestBody() override {
    const std::string complaint = run_();
    if (!complaint.empty()) ADD_FAILURE() << complaint;
  }

 private:
  std::function<std::string()> run_;
};

// A dash or a dot in a name would mean something to --gtest_filter.
std::string test_name(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char c) { return std::isalnum(c & 0xff) == 0 && c != '/'; },
      '_');
  return name;
}

void add(const Task& task, const std::string& suite, const std::string& name,
         const std::function<std::string()>& run) {
  testing::RegisterTest(test_name(task.name() + "/" + suite).c_str(), test_name(name).c_str(),
                        nullptr, nullptr, __FILE__, __LINE__,
                        [run]() -> Trial* { return new Trial(run); });
}

void register_saved_cases(const Task& task, const Options& options) {
  for (const SavedCase& saved : corpus_of(task, options).load()) {
    const Profile* profile = saved.damage.empty() ? task.manifest.admitting(saved.text) : nullptr;
    for (const std::string& solver : solver_names(task, false)) {
      if (profile != nullptr && !in_domain(task, *profile, saved, solver)) continue;
      add(task, "corpus", saved.id + "/" + solver, [=, &task] {
        return replay_trial(task, with_profile_of(task, options, {saved}), solver, saved);
      });
    }
  }
}

void register_suites(const Task& task, const Options& base) {
  for (const std::string& solver : solver_names(task, false)) {
    for (const Profile& profile : task.manifest.profiles) {
      Options options = base;
      options.profile = profile.name;
      add(task, "agrees with the oracle", solver + "/" + profile.name,
          [=, &task] { return property_trial(task, options, solver); });
    }
    for (const detail::Property& property : task.code.properties) {
      Options options = base;
      options.property = property.name;
      if (has_property(task, solver, property.name))
        add(task, property.name, solver,
            [=, &task] { return property_trial(task, options, solver); });
    }
  }
  for (const std::string& solver : solver_names(task, true))
    add(task, "catches", solver, [=, &task] { return faulty_trial(task, base, solver); });
  if (!task.class_names().empty())
    add(task, "generators", "reach every class", [&task] { return classes_trial(task); });
  register_saved_cases(task, base);
}

}  // namespace

int test_main(int argc, char** argv, const std::vector<AnyProblem>& problems) {
  if (argc > 1 && argv[1][0] != '-') return main(argc, argv, problems);
  Options options;
  options.program = program_name(argv[0]);
  options.command = "check";
  testing::InitGoogleTest(&argc, argv);
  std::deque<Task> tasks;
  try {
    for (const AnyProblem& problem : problems)
      register_suites(tasks.emplace_back(built_in_task(problem)), options);
  } catch (const Error& error) {
    std::cerr << error.what() << "\n";
    return error.status;
  }
  const int status = RUN_ALL_TESTS();
  close_workspace();
  return status;
}

}  // namespace crosscheck
