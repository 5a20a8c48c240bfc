// What crosscheck needs from a test framework. Each framework's header has an adapter, which is
// compiled against the user's own copy of the framework. Not part of the public interface.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace crosscheck::detail {

// What a framework's assertions said during one case.
class Assertions {
 public:
  void add_failure(const char* file, int line, const std::string& message);
  // The framework would run its test again for each of these, which one case cannot do.
  void refuse(const char* macro);
  bool is_empty() const { return failures.empty() && !skip && refusal.empty(); }

  std::string failures;  // The first few, each starting with its file and line.
  std::string first_file;
  int first_line = 0;
  std::optional<std::string> skip;
  std::string refusal;

 private:
  std::mutex lock_;
  int count_ = 0;
};

// What the user wrote to tell a test from the others.
struct TestName {
  std::string text;        // As the framework prints it.
  std::string suite = {};  // If the text leaves that out.
  // Where the text has the number or the name of a parameter or a type, from the / before it.
  std::size_t parameter_start = 0;
  std::size_t parameter_size = 0;
  std::string parameter = {};              // As the framework prints its value.
  std::vector<std::string> sections = {};  // Those that have been entered and not left.
};

class Framework {
 public:
  virtual ~Framework() = default;

  virtual std::string name() const = 0;
  // Empty if none of its tests is running.
  virtual std::string current_test() const = 0;
  virtual TestName test_name() const = 0;
  // The arguments that run the current test alone.
  virtual std::vector<std::string> filter() const = 0;

  // Its options that choose tests or say where reports go, with spaces between. One that ends in *
  // is the start of several, and one that ends in = takes the next argument.
  virtual const char* run_options() const = 0;
  // Whether an argument that follows no option names a test.
  virtual bool takes_test_names() const { return false; }

  // Runs one case. Its assertions go to `heard`, and not to the test's own output. One watch
  // may run inside another, which then hears only what is said outside it.
  virtual void watch(const std::function<void()>& one_case, Assertions& heard) = 0;
  // This process is a fork that will only run cases, and never goes back to the test.
  virtual void become_worker() {}

  virtual void fail(const char* file, int line, const std::string& report) = 0;
  virtual void pass() {}
  virtual void record(const std::string& /*name*/, const std::string& /*value*/) {}
  virtual void skip(const char* /*file*/, int /*line*/, const std::string& /*reason*/) {}

  // Tells apart the repetitions of one test.
  virtual long long test_start() const { return 0; }
  // If so, it calls end_test after each test, and report_unused_folders at the end of a run.
  virtual bool lists_tests() const { return false; }
  // Whether it would break a long command in a failure's report.
  virtual bool wraps_lines() const { return false; }
  virtual bool handles_fatal_signals() const { return true; }
  // Whether a case can skip without the test being counted as skipped.
  virtual bool hides_skips() const { return false; }
  virtual bool has_death_tests() const { return false; }
  // Whether this process was started only to run one statement of a death test.
  virtual bool is_death_test_child() const { return false; }
};

// Returns false if one of that name is known already.
bool add_framework(Framework& framework);

// Call it before the first test. What is open for writing then may be a report, which workers leave
// alone.
void note_report_files();
// For a framework that cannot list its tests. A whole run leaves none of them out.
void note_run(bool is_whole);

// Accounts for the saved cases of the test that is ending. Returns what must fail it, if anything.
std::string end_test(bool has_run_whole);

// Warns of each folder of saved cases that belongs to none of these tests.
void report_unused_folders(const std::vector<TestName>& tests);

}  // namespace crosscheck::detail
