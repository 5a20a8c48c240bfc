#include <unistd.h>

#include "harness/core/isolation/call.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

CallEnding forked(const std::function<void()>& call) {
  return call_in_fork(
      [&](const SendMessage& send) {
        send("first");
        send("");
        call();
        send("last");
      },
      {.limits = {20, 4096}});
}

TEST(CallInFork, AReturnBringsEveryMessageAndWhatWasPrinted) {
  const CallEnding ending = forked([] {
    write_all(STDOUT_FILENO, "out ");
    write_all(STDERR_FILENO, "err");
  });
  EXPECT_EQ(ending.cause, Cause());
  EXPECT_EQ(ending.messages, (Texts{"first", "", "last"}));
  EXPECT_EQ(ending.printed, "out err");
}

TEST(CallInFork, ACrashKeepsTheEarlierMessagesAndHasItsSignal) {
  const CallEnding ending = forked([] { std::abort(); });
  EXPECT_EQ(ending.cause.verdict, Verdict::Crash);
  EXPECT_EQ(ending.cause.signal, SIGABRT);
  EXPECT_EQ(ending.messages, (Texts{"first", ""}));
}

TEST(CallInFork, AnExitWithStatusZeroIsACrash) {
  const CallEnding ending = forked([] { _exit(0); });
  EXPECT_EQ(ending.cause.verdict, Verdict::Crash);
  EXPECT_TRUE(says(ending.detail, "exit()"));
}

TEST(CallInFork, APartThatOverrunsIsATimeout) {
  EXPECT_EQ(forked([] {
              limit_part(0.01);
              for (volatile bool stuck = true; stuck;) continue;
            }).cause.verdict,
            Verdict::Timeout);
}

TEST(Cause, ALimitHasNoPlace) {
  const Cause known{.verdict = Verdict::Crash, .signal = SIGKILL, .place = {"a.cpp", 3}};
  EXPECT_EQ(cause_for(Verdict::Crash, &known), known);
  EXPECT_EQ(cause_for(Verdict::Memory, &known), Cause{Verdict::Memory});
}

TEST(Cause, APlaceIsReadFromItsEnd) {
  EXPECT_EQ(read_place("my dir/a:b.cpp:12:3"), (CodePlace{"my dir/a:b.cpp", 12, 3}));
  EXPECT_EQ(read_place("a.cpp:12:"), (CodePlace{"a.cpp", 12}));
  EXPECT_FALSE(read_place("Returned false").is_known());
}

}  // namespace
}  // namespace crosscheck
