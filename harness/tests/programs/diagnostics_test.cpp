#include "harness/programs/run/diagnostics.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

Diagnostics read_as(const char* file, const std::string& errors, int status = 1) {
  static const std::vector<Language> languages = load_languages("", "");
  const Language* language = language_of(languages, file);
  return read_diagnostics(
      {.status = status, .err = errors},
      {.errors = language != nullptr ? language->errors : errors_of_any(languages)});
}

TEST(Diagnostics, PythonsPlaceIsItsLastFrameOutsideTheLibrary) {
  for (const char* file : {"a.py", "an-executable"}) {
    const Diagnostics said = read_as(file, R"(Traceback (most recent call last):
  File "/cache/b/.crosscheck/launch.py", line 9, in <module>
    raise SystemExit(run())
  File "a.py", line 7, in <module>
    f()
  File "a.py", line 3, in f
    statistics.mean([])
  File "/usr/lib/python3.11/statistics.py", line 432, in mean
    total / n
ZeroDivisionError: division by zero
)");
    EXPECT_EQ(said.cause, (Cause{.verdict = Verdict::Crash,
                                 .status = 1,
                                 .kind = "ZeroDivisionError",
                                 .place = {"a.py", 3}}));
    EXPECT_TRUE(said.is_mistake());
    EXPECT_FALSE(has_any(said.gist, {"launch", "SystemExit"}));
  }
}

TEST(Diagnostics, JavasPlaceIsTheFirstFrameOfTheLastException) {
  const Diagnostics said =
      read_as("a.java",
              "java.lang.Exception: caught\n\tat Main.main(Main.java:2)\n"
              "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: 3\n"
              "\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n\tat "
              "Main.f(Main.java:5)\n\tat Main.main(Main.java:9)\n");
  EXPECT_EQ(said.cause.place, (CodePlace{"Main.java", 5}));
  EXPECT_EQ(said.cause.kind, "java.lang.IndexOutOfBoundsException");
}

TEST(Diagnostics, OnlyTheRuntimesOwnLineCounts) {
  EXPECT_TRUE(read_as("a.py", "MemoryError\n").shows(Sign::OutOfMemory));
  EXPECT_FALSE(read_as("a.cpp", "MemoryError\n").shows(Sign::OutOfMemory));
  EXPECT_FALSE(read_as("a.cpp", "t: std::bad_alloc.cpp:3: f(): Assertion `x' failed.\n")
                   .shows(Sign::OutOfMemory));
  EXPECT_FALSE(read_as("an-executable", "attempt to reuse a corrupted edge\n").is_mistake());
}

TEST(Diagnostics, AMissingLibraryIsNamed) {
  EXPECT_EQ(read_as("a.py", "ModuleNotFoundError: No module named 'numpy'\n").missing_library,
            "the Python module numpy");
  EXPECT_EQ(read_as("a.js", "Error: Cannot find module 'big'\n").missing_library,
            "the Node module big");
  // Only a method may count on what its judge loads for it.
  EXPECT_EQ(read_as("a.js", "ReferenceError: _ is not defined\n").missing_library, "");
}

TEST(Diagnostics, AReportWithoutAMarkOnlyExplainsARunThatFailed) {
  const std::string fatal = "==1==ERROR: AddressSanitizer: SEGV on unknown address\n";
  EXPECT_EQ(read_as("a.c", fatal, 1).reports.size(), 1U);
  EXPECT_EQ(read_as("a.c", fatal, 0).reports.size(), 0U);
  EXPECT_EQ(read_as("a.c", "a.c:1:1: runtime error: mine\n", 1).reports.size(), 0U);
}

TEST(ErrorPatterns, ABadExpressionIsRefusedWithItsLine) {
  EXPECT_TRUE(says(
      refusal([] { ErrorPatterns().read(TomlTable::parse("\nmistake = '('", "l.toml"), true); }),
      "l.toml:2"));
}

}  // namespace
}  // namespace crosscheck
