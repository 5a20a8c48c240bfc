#include "harness/core/isolation/sanitizer_reports.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(SanitizerReports, TheCauseIsTheInnermostFrameOfTheUsersOwn) {
  const auto reports =
      reports_in(R"(=================================================================
==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x55
READ of size 4 at 0x6020 thread T0
    #0 0x51 in __asan_memcpy (/bin/t+0x4a1) (BuildId: 7f)
    #1 0x52 in std::vector<int>::at(unsigned long) /usr/include/c++/12/bits/stl_vector.h:9:3
    #2 0x53 in std::string name<std::string>(int, char) /my work/a.cpp:12:5
    #3 0x54 in main /my work/a.cpp:20
    #4 0x55  (/lib/x86_64-linux-gnu/libc.so.6+0x27249)

freed by thread T0 here:
    #0 0x56 in drop() /my work/a.cpp:4

SUMMARY: AddressSanitizer: heap-use-after-free
)");
  ASSERT_EQ(reports.size(), 1U);
  EXPECT_EQ(reports[0].cause, (Cause{.verdict = Verdict::Crash,
                                     .tool = "AddressSanitizer",
                                     .place = {"/my work/a.cpp", 12, 5}}));
  ASSERT_EQ(reports[0].frames.size(), 2U);
  EXPECT_EQ(frame_text(reports[0].frames[1]), "main at /my work/a.cpp:20");
  EXPECT_TRUE(says(reports[0].text, "drop()"));
  EXPECT_FALSE(has_any(reports[0].text, {"stl_vector", "libc.so", "SUMMARY"}));
}

TEST(SanitizerReports, AFullStackHasNoPlace) {
  const auto reports = reports_in(
      "==7==ERROR: AddressSanitizer: stack-overflow on address 0x7\n    #0 0x1 in f() a.cpp:3\n");
  EXPECT_TRUE(reports.at(0).lacks_room);
  EXPECT_FALSE(reports.at(0).cause.place.is_known());
}

TEST(SanitizerReports, ANameInAFrameDoesNotMakeOneOfAFullStack) {
  EXPECT_FALSE(reports_in("==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x1 in "
                          "f() stack-overflow.cpp:3\n")
                   .at(0)
                   .lacks_room);
}

TEST(SanitizerReports, ARaceIsReadWithoutAddresses) {
  const auto reports = reports_in(
      "WARNING: ThreadSanitizer: data race (pid=7)\n  Write of size 4\n    #0 bump() /a.cpp:8 "
      "(t+0x12)\n");
  EXPECT_EQ(reports.at(0).cause.place, (CodePlace{"/a.cpp", 8}));
}

TEST(SanitizerReports, TwoChecksAtOnePlaceAreTwoCauses) {
  const auto reports =
      reports_in("a.js:3:4, a store: runtime error: x\na.js:3:4, an operand: runtime error: x\n");
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_EQ(reports[0].cause.place, (CodePlace{"a.js", 3, 4}));
  EXPECT_NE(reports[0].cause, reports[1].cause);
}

TEST(SanitizerReports, AMarkCarriesTheWidth) {
  const std::string text = "a.c:1:2: runtime error: mine\n\03716\037a.c:3:4: runtime error: true\n";
  const auto reports = reports_in(text);
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_FALSE(reports[0].is_marked);
  EXPECT_TRUE(reports[1].is_marked);
  EXPECT_EQ(reports[1].bits, 16);
  EXPECT_EQ(without_report_marks(text), replace_all(text, "\03716\037", ""));
}

}  // namespace
}  // namespace crosscheck
