// Asks a checker, in the testlib or the Kattis convention.
#include <fmt/format.h>

#include <charconv>

#include "harness/judge/helper.hpp"
#include "harness/run/diagnostics.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// For a checker that accepts the oracle's answer without giving it a number.
constexpr double kFullMarks = 100;

struct Ruling {
  bool accepted;
  double marks;
  std::string said;
};

std::string objection_in(const Ruling& ruling) {
  return ruling.said.empty() ? "the checker rejects it" : "the checker says: " + ruling.said;
}

// testlib exits with 7 for points, but for _pc(x) with x itself, which may look like any other
// status.
std::optional<double> marks_in(const Exit& exit) {
  for (const std::string_view line : split_lines(exit.err)) {
    const std::string_view mark =
        exit.status == 7 && line.starts_with("points ") ? "points " : "partially correct (";
    double marks = 0;
    if (line.starts_with(mark) &&
        std::from_chars(line.begin() + mark.size(), line.end(), marks).ec == std::errc())
      return marks;
  }
  return std::nullopt;
}

// If `alone`, a fault in the expected answer is the solver's.
Ruling ask(Helper& checker, const std::string& input, const std::string& expected,
           const std::string& actual, bool alone = false) {
  const fs::path& folder = checker.empty_folder();
  const auto file = [&](const char* name, const std::string& text) {
    write_file(folder / name, text);
    return (folder / name).string();
  };
  const bool kattis = checker.convention == Convention::Kattis;
  const fs::path feedback = folder / "feedback/";
  if (kattis) fs::create_directory(feedback);
  const Exit exit =
      kattis ? checker.run({file("input", input), file("answer", expected), feedback}, actual,
                           kKattisAccepts)
             : checker.run({file("input", input), file("output", actual), file("answer", expected)},
                           "", 0);
  if (exit.overrun != Overrun::None || exit.signal != 0 ||
      (exit.status == 1 && names_something_missing(exit.err)))
    checker.fail(exit, input);
  std::string said = exit.err + exit.out;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (is_file(feedback / name)) said += read_file(feedback / name);
  }
  said = trim(said);
  if (const auto marks = kattis ? std::nullopt : marks_in(exit)) return {false, *marks, said};
  const int status = exit.status;
  if (status == (kattis ? kKattisAccepts : 0)) return {true, 0, said};
  // testlib also rejects with 4 (text after the answer) and 8 (an answer that ends early).
  if (kattis ? status == kKattisRejects
             : status == 1 || status == 2 || status == 4 || status == 8 || (alone && status == 3))
    return {false, 0, said};
  checker.fail(exit, input,
               kattis ? "a Kattis validator exits with 42 or 43"
               : status == kKattisAccepts || status == kKattisRejects
                   ? "for a Kattis output validator, set checker_style = \"kattis\""
                   : "");
}

}  // namespace

std::optional<std::string> check_alone(Helper& checker, const std::string& input,
                                       const std::string& answer) {
  const Ruling ruling = ask(checker, input, answer, answer, true);
  return ruling.accepted || ruling.marks > 0 ? std::nullopt : std::optional(objection_in(ruling));
}

std::optional<std::string> check_answer(Helper& checker, const std::string& input,
                                        const std::string& expected, const std::string& actual) {
  const Ruling ruling = ask(checker, input, expected, actual);
  if (ruling.accepted) return std::nullopt;
  // Problems score out of 1, 100 or anything else, so full marks are what the oracle's answer gets.
  if (ruling.marks > 0) {
    const Ruling own = actual == expected ? ruling : ask(checker, input, expected, expected);
    const double full = own.accepted ? kFullMarks : own.marks;
    if (full > 0 && ruling.marks >= full) return std::nullopt;
    if (own.accepted)
      return fmt::format(
          "the checker says: {}\nit gives the oracle's answer no number, so full marks are {:g}",
          ruling.said, full);
  }
  return objection_in(ruling);
}

}  // namespace crosscheck
