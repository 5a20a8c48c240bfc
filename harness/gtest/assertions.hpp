// Catches GoogleTest's assertions, which record a failure and carry on.
#pragma once

#include <gtest/gtest-spi.h>

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace crosscheck {

// While one exists, what assertions say goes to it, and not to the current test.
class Assertions : public testing::ScopedFakeTestPartResultReporter {
 public:
  Assertions()
      : ScopedFakeTestPartResultReporter(INTERCEPT_ALL_THREADS, nullptr),
        outer_(std::exchange(current_, this)) {}
  Assertions(const Assertions&) = delete;
  ~Assertions() override { current_ = outer_; }

  void ReportTestPartResult(const testing::TestPartResult& result) override;

  // Null if none exists.
  static const Assertions* current() { return current_; }

  std::string failures;  // The first few, each starting with its file and line.
  std::optional<std::string> skip;

 private:
  static inline Assertions* current_ = nullptr;
  Assertions* outer_;
  std::mutex lock_;
  int count_ = 0;
};

// The AssertionWatch for a problem's properties.
std::string failed_assertions(const std::function<void()>& check);

}  // namespace crosscheck
