#include "harness/gtest/assertions.hpp"

#include <fmt/format.h>

#include "harness/support/text.hpp"

namespace crosscheck {

void Assertions::ReportTestPartResult(const testing::TestPartResult& result) {
  constexpr int kMostShown = 3;
  const std::scoped_lock locked(lock_);
  if (result.skipped()) skip = result.message();
  if (result.failed() && ++count_ <= kMostShown)
    failures +=
        fmt::format("{}:{}:\n{}\n", result.file_name() == nullptr ? "unknown" : result.file_name(),
                    result.line_number(), trim(result.message()));
}

std::string failed_assertions(const std::function<void()>& check) {
  Assertions assertions;
  check();
  return std::move(assertions.failures);
}

}  // namespace crosscheck
