// Hears the assertions of Catch2 version 3. Not part of the public interface.
#pragma once

#ifndef CATCH_AMALGAMATED_HPP_INCLUDED
#include <catch2/catch_test_case_info.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/catch_version_macros.hpp>
#include <catch2/interfaces/catch_interfaces_config.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#endif

#include <utility>

#include "crosscheck/detail/framework.hpp"

#if CATCH_VERSION_MAJOR > 3 || CATCH_VERSION_MINOR >= 3
#define CROSSCHECK_CATCH2_SKIPS
#endif

namespace crosscheck::detail {

class CatchAssertions {
 public:
  explicit CatchAssertions(Assertions& heard) : outer_(std::exchange(heard_, &heard)) {}
  ~CatchAssertions() { heard_ = outer_; }

  // The test is itself the outermost section.
  static TestName test_name() {
    if (running_ == nullptr) return {};
    TestName name{running_->name, std::string(running_->className)};
    if (!sections_.empty()) name.sections.assign(sections_.begin() + 1, sections_.end());
    return name;
  }

  struct Listener : Catch::EventListenerBase {
    using EventListenerBase::EventListenerBase;

    void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
      note_report_files();
      note_run(!m_config->hasTestFilters() && m_config->shardCount() == 1);
    }

    void sectionStarting(const Catch::SectionInfo& section) override {
      if (heard_ != nullptr) heard_->refuse("SECTION");
      sections_.push_back(section.name);
    }
    void sectionEnded(const Catch::SectionStats& /*stats*/) override {
      if (!sections_.empty()) sections_.pop_back();
    }

    void testCaseStarting(const Catch::TestCaseInfo& test) override { running_ = &test; }
    void testCaseEnded(const Catch::TestCaseStats& /*stats*/) override { running_ = nullptr; }

    void assertionEnded(const Catch::AssertionStats& stats) override {
      const Catch::AssertionResult& result = stats.assertionResult;
      if (heard_ == nullptr) return;
#ifdef CROSSCHECK_CATCH2_SKIPS
      if (result.getResultType() == Catch::ResultWas::ExplicitSkip)
        heard_->skip = std::string(result.getMessage());
#endif
      if (result.isOk()) return;
      std::string message = result.getExpressionInMacro() + "\n" + result.getExpandedExpression();
      for (const Catch::MessageInfo& one : stats.infoMessages) message += "\n" + one.message;
      heard_->add_failure(result.getSourceInfo().file,
                          static_cast<int>(result.getSourceInfo().line), message);
    }
  };

 private:
  static inline const Catch::TestCaseInfo* running_ = nullptr;
  static inline std::vector<std::string> sections_;
  Assertions* outer_;
  static inline Assertions* heard_ = nullptr;
};

inline const Catch::ListenerRegistrar<CatchAssertions::Listener> kCatchListener("crosscheck");

}  // namespace crosscheck::detail
