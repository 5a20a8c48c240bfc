// Joins crosscheck to GoogleTest. Not part of the public interface.
#pragma once

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <atomic>
#include <memory>
#include <utility>

#include "crosscheck/detail/framework.hpp"

namespace crosscheck::detail {

// A test that sets up its suite as the fixture does. Each case then gets a fixture of its own.
template <class Fixture>
class SuiteOf : public testing::Test {
 public:
  static void SetUpTestSuite() {
    if (const auto step = Resolver::GetSetUpCaseOrSuite(__FILE__, __LINE__)) step();
  }
  static void TearDownTestSuite() {
    if (const auto step = Resolver::GetTearDownCaseOrSuite(__FILE__, __LINE__)) step();
  }

 private:
  using Resolver = testing::internal::SuiteApiResolver<Fixture>;
};

template <class Fixture, class... Args>
auto with_fixture(void (Fixture::* /*check*/)(Args...)) {
  return +[](Args... arguments) {
    Fixture fixture;
    fixture.crosscheck_set_up();
    try {
      if (!testing::Test::HasFatalFailure() && !testing::Test::IsSkipped())
        fixture.crosscheck_check(std::forward<Args>(arguments)...);
    } catch (...) {
      fixture.crosscheck_tear_down();
      throw;
    }
    fixture.crosscheck_tear_down();
  };
}

namespace {

// HasFatalFailure, IsSkipped and death tests read two private members of the test's result, which
// each case must find as new. An explicit instantiation is allowed to name a private member.
struct PartsMember {
  friend std::vector<testing::TestPartResult> testing::TestResult::*member_of(PartsMember);
};
struct DeathsMember {
  friend int testing::TestResult::*member_of(DeathsMember);
};
template <class Tag, class Type, Type testing::TestResult::*Member>
struct Expose {
  friend Type testing::TestResult::*member_of(Tag) { return Member; }
};
template struct Expose<PartsMember, std::vector<testing::TestPartResult>,
                       &testing::TestResult::test_part_results_>;
template struct Expose<DeathsMember, int, &testing::TestResult::death_test_count_>;

// While one exists, all assertions go to the case that is running. Any between cases are dropped.
class GoogleTestListener : public testing::ScopedFakeTestPartResultReporter {
 public:
  // `latest` points to it for as long as it exists.
  GoogleTestListener(const testing::TestResult& result, GoogleTestListener*& latest)
      : ScopedFakeTestPartResultReporter(INTERCEPT_ALL_THREADS, nullptr),
        result_(const_cast<testing::TestResult&>(result)),
        latest_(latest),
        earlier_(std::exchange(latest, this)) {}
  GoogleTestListener(const GoogleTestListener&) = delete;
  ~GoogleTestListener() override { latest_ = earlier_; }

  void watch(const std::function<void()>& one_case, Assertions& heard) {
    const NewCase running(*this, heard);
    one_case();
  }

  void ReportTestPartResult(const testing::TestPartResult& part) override {
    Assertions* const heard = heard_;
    if (heard == nullptr) return;
    (result_.*member_of(PartsMember())).push_back(part);
    if (part.skipped()) heard->skip = part.message();
    if (part.failed()) heard->add_failure(part.file_name(), part.line_number(), part.message());
  }

 private:
  using Parts = std::vector<testing::TestPartResult>;

  struct NewCase {
    NewCase(GoogleTestListener& listener, Assertions& heard) : outer(listener) {
      if (!parts.empty()) earlier = std::make_unique<Parts>(std::exchange(parts, {}));
      outer.heard_.store(&heard, std::memory_order_release);
    }
    NewCase(const NewCase&) = delete;
    ~NewCase() {
      outer.heard_.store(earlier_heard, std::memory_order_release);
      parts.clear();
      if (earlier != nullptr) parts.swap(*earlier);
      outer.result_.*member_of(DeathsMember()) = deaths;
    }

    GoogleTestListener& outer;
    Parts& parts = outer.result_.*member_of(PartsMember());
    std::unique_ptr<Parts> earlier;  // Most often there are none, and this is quicker then.
    Assertions* earlier_heard = outer.heard_;
    int deaths = outer.result_.*member_of(DeathsMember());
  };

  testing::TestResult& result_;
  GoogleTestListener*& latest_;
  GoogleTestListener* earlier_;
  std::atomic<Assertions*> heard_{nullptr};
};

class GoogleTest : public Framework {
 public:
  GoogleTest() {
    if (add_framework(*this)) unit().listeners().Append(new FolderCheck);
  }

  std::string name() const override { return "GoogleTest"; }
  std::string current_test() const override {
    return test() == nullptr ? "" : name_of(*test()).text;
  }
  TestName test_name() const override { return name_of(*test()); }

  std::vector<std::string> filter() const override {
    std::vector<std::string> words{"--gtest_filter=" + current_test()};
    if (words[0].find("DISABLED_") != std::string::npos)
      words.emplace_back("--gtest_also_run_disabled_tests");
    return words;
  }

  const char* run_options() const override {
    return "--gtest_filter* --gtest_output* --gtest_repeat* --gtest_shuffle --gtest_also_run* "
           "--gtest_stream*";
  }

  // To make a listener takes several locks, which is slow beside a quick case.
  void watch(const std::function<void()>& one_case, Assertions& heard) override {
    if (listener_ != nullptr) return listener_->watch(one_case, heard);
    GoogleTestListener(result(), listener_).watch(one_case, heard);
  }
  void become_worker() override { new GoogleTestListener(result(), listener_); }

  void fail(const char* file, int line, const std::string& report) override {
    ADD_FAILURE_AT(file, line) << report;
  }
  void skip(const char* file, int line, const std::string& reason) override {
    GTEST_MESSAGE_AT_(file, line, reason.c_str(), testing::TestPartResult::kSkip);
  }

  void record(const std::string& name, const std::string& value) override {
    testing::Test::RecordProperty(name, value);
  }

  long long test_start() const override {
    return test() == nullptr ? 0 : test()->result()->start_timestamp();
  }
  bool lists_tests() const override { return true; }
  bool hides_skips() const override { return true; }
  bool has_death_tests() const override { return true; }
  bool handles_fatal_signals() const override { return false; }

  bool is_death_test_child() const override {
    for (const std::string& word : testing::internal::GetArgvs()) {
      if (word.rfind("--gtest_internal_run_death_test=", 0) == 0) return true;
    }
    return false;
  }

 private:
  static testing::UnitTest& unit() { return *testing::UnitTest::GetInstance(); }
  static const testing::TestInfo* test() { return unit().current_test_info(); }
  static const testing::TestResult& result() {
    return test() != nullptr ? *test()->result() : unit().ad_hoc_test_result();
  }
  static TestName name_of(const testing::TestInfo& info) {
    const std::string suite = info.test_suite_name();
    TestName name{suite + "." + info.name()};
    const char* parameter = info.value_param() != nullptr ? info.value_param() : info.type_param();
    const std::size_t end = info.value_param() != nullptr ? name.text.size() : suite.size();
    const std::size_t start = name.text.rfind('/', end);
    if (parameter == nullptr || start == std::string::npos) return name;
    return {name.text, "", start, end - start, parameter};
  }

  struct FolderCheck : testing::EmptyTestEventListener {
    void OnTestEnd(const testing::TestInfo& info) override {
      const std::string complaint =
          end_test(!info.result()->Skipped() && !info.result()->HasFatalFailure());
      if (!complaint.empty()) ADD_FAILURE_AT(info.file(), info.line()) << complaint;
    }

    void OnTestProgramEnd(const testing::UnitTest& all) override {
      std::vector<TestName> tests;
      for (int i = 0; i < all.total_test_suite_count(); ++i) {
        const testing::TestSuite& suite = *all.GetTestSuite(i);
        for (int k = 0; k < suite.total_test_count(); ++k)
          tests.push_back(name_of(*suite.GetTestInfo(k)));
      }
      report_unused_folders(tests);
    }
  };

  GoogleTestListener* listener_ = nullptr;  // That of a worker is never destroyed.
};

GoogleTest google_test;  // NOLINT(misc-definitions-in-headers)

}  // namespace
}  // namespace crosscheck::detail
