#include "harness/gtest/command.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "harness/os/environment.hpp"
#include "harness/run/pool.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {

std::string current_test() {
  const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
  return test == nullptr ? "no-test" : fmt::format("{}.{}", test->test_suite_name(), test->name());
}

std::string corpus_folder() {
  const std::string named = environment("CROSSCHECK_CORPUS");
  return named.empty() ? "corpus" : named;
}

bool heed_in_process() {
  if (const std::string asked = environment("CROSSCHECK_IN_PROCESS");
      !asked.empty() && asked != "0")
    stay_in_process();
  return stays_in_process();
}

std::string command_for_test(const std::string& params) {
  std::string settings = "RC_PARAMS=" + shell_word(trim(params + " " + environment("RC_PARAMS")));
  for (const char* name : {"CROSSCHECK_TIME_LIMIT", "CROSSCHECK_MEMORY_LIMIT"}) {
    if (!environment(name).empty())
      settings += fmt::format(" {}={}", name, shell_word(environment(name)));
  }
  // A test runner may have started the program in another folder.
  return fmt::format(
      "{} CROSSCHECK_CORPUS={} {} {}{}", settings,
      shell_word(fs::absolute(corpus_folder()).string()), shell_word(own_executable().string()),
      shell_word("--gtest_filter=" + current_test()),
      has_any(current_test(), {"DISABLED_"}) ? " --gtest_also_run_disabled_tests" : "");
}

}  // namespace crosscheck
