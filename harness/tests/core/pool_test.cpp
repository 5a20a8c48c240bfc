#include <unistd.h>

#include <csignal>
#include <map>

#include "harness/core/os/pool.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

using Messages = std::map<std::uint64_t, std::string>;

Messages messages_of(std::uint64_t jobs, std::uint64_t units,
                     const std::function<bool(const WorkUnit&)>& work) {
  Messages messages;
  run_pool({jobs, units, work,
            [&](std::uint64_t unit, std::string_view message) { messages[unit] += message; }});
  return messages;
}

TEST(Pool, DoesEachUnitOnceAndKeepsItsMessagesWholeAndInOrder) {
  const std::string large(300'000, 'x');
  const Messages messages = messages_of(3, 20, [&](const WorkUnit& unit) {
    unit.send(large);
    unit.send(std::to_string(unit.number));
    return true;
  });
  ASSERT_EQ(messages.size(), 20U);
  for (const auto& [unit, text] : messages) EXPECT_TRUE(text == large + std::to_string(unit));
}

TEST(Pool, StopsWhereTheUnitsEnd) {
  const Messages messages = messages_of(1, 1000, [](const WorkUnit& unit) {
    unit.send("x");
    return unit.number < 4;
  });
  EXPECT_EQ(messages.size(), 5U);
}

TEST(Pool, AUnitThatKillsOrHangsItsWorkerIsDoneAgainWithoutDirectCalls) {
  const Messages messages = messages_of(2, 4, [](const WorkUnit& unit) {
    unit.send(DirectCall::allowed() ? "direct " : "again");
    if (unit.number == 1 && DirectCall::allowed()) std::raise(SIGKILL);
    if (unit.number == 2 && DirectCall::allowed()) {
      const DirectCall call({0.01, 1000}, 0);
      while (true) pause();
    }
    return true;
  });
  EXPECT_EQ(messages,
            (Messages{{0, "direct "}, {1, "direct again"}, {2, "direct again"}, {3, "direct "}}));
}

TEST(Pool, AWorkersErrorIsThrownHere) {
  EXPECT_THROW(messages_of(1, 1, [](const WorkUnit&) { return std::raise(SIGKILL) == 0; }),
               HarnessError);
  try {
    messages_of(2, 3, [](const WorkUnit&) -> bool { throw UserError("bad file"); });
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_EQ(error.status, kBadCall);
    EXPECT_STREQ(error.what(), "bad file");
  }
}

}  // namespace
}  // namespace crosscheck
