// Hears the assertions of Catch2 version 3. Not part of the public interface.
#pragma once

#include <catch2/catch_test_case_info.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>

#include "crosscheck/detail/framework.hpp"

namespace crosscheck::detail {

class CatchAssertions {
 public:
  explicit CatchAssertions(Assertions& heard) { heard_ = &heard; }
  ~CatchAssertions() { heard_ = nullptr; }

  static std::string current_test() { return running_ == nullptr ? "" : running_->name; }

  struct Listener : Catch::EventListenerBase {
    using EventListenerBase::EventListenerBase;

    void testCaseStarting(const Catch::TestCaseInfo& test) override { running_ = &test; }
    void testCaseEnded(const Catch::TestCaseStats& /*stats*/) override { running_ = nullptr; }

    void assertionEnded(const Catch::AssertionStats& stats) override {
      const Catch::AssertionResult& result = stats.assertionResult;
      if (heard_ == nullptr || result.isOk()) return;
      std::string message = result.getExpressionInMacro() + "\n" + result.getExpandedExpression();
      for (const Catch::MessageInfo& one : stats.infoMessages) message += "\n" + one.message;
      heard_->add_failure(result.getSourceInfo().file,
                          static_cast<int>(result.getSourceInfo().line), message);
    }
  };

 private:
  static inline const Catch::TestCaseInfo* running_ = nullptr;
  static inline Assertions* heard_ = nullptr;
};

inline const Catch::ListenerRegistrar<CatchAssertions::Listener> kCatchListener("crosscheck");

}  // namespace crosscheck::detail
