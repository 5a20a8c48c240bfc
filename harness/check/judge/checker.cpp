// Asks a checker, and reads an interactor's verdict, in the testlib or the Kattis convention.
#include <fmt/format.h>

#include "harness/check/judge/helper.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// For a checker that accepts the oracle's answer without giving it a number.
constexpr double kFullMarks = 100;
constexpr double kScoreSlack = 1e-9;

struct Ruling {
  bool accepted;
  double marks;
  std::string said;
  std::optional<double> multiplier = {};  // From the files of a Kattis validator.
  std::optional<double> score = {};
};

std::string objection_in(const Ruling& ruling, const std::string& role = "checker") {
  return "the " + role + (ruling.said.empty() ? " rejects it" : " says: " + ruling.said);
}

std::optional<double> first_number(std::string_view text) {
  return read_number<double>(text.substr(0, text.find_first_not_of("0123456789+-.eE")));
}

// testlib exits with 7 for points, but for _pc(x) with x itself, which may look like any other
// status.
std::optional<double> marks_in(const Helper& judge, const Exit& exit) {
  if (judge.convention == Convention::Kattis) return std::nullopt;
  for (const std::string_view line : split_lines(exit.err)) {
    const std::string_view mark =
        exit.status == 7 && line.starts_with("points ") ? "points " : "partially correct (";
    if (const auto marks =
            line.starts_with(mark) ? first_number(line.substr(mark.size())) : std::nullopt)
      return marks;
  }
  return std::nullopt;
}

std::optional<double> number_in(const fs::path& file) {
  return is_file(file) ? std::optional(first_number(trim(read_file(file))).value_or(0))
                       : std::nullopt;
}

// If `alone`, a fault in the expected answer is the solver's.
Ruling ruling_of(Helper& judge, const Exit& exit, const fs::path& folder, const std::string& input,
                 bool alone) {
  const bool kattis = judge.convention == Convention::Kattis;
  const fs::path feedback = folder / "feedback";
  if (exit.overrun != Overrun::None || exit.signal != 0 ||
      (exit.status == 1 && judge.diagnostics(exit).lacks_a_name()))
    judge.fail(exit, input);
  std::string said = exit.err + exit.out;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (is_file(feedback / name)) said += read_file(feedback / name);
  }
  said = trim(said);
  if (const auto marks = marks_in(judge, exit)) return {false, *marks, said};
  const int status = exit.status;
  if (status == judge.accepting_status())
    return {true, 0, said, number_in(feedback / "score_multiplier.txt"),
            number_in(feedback / "score.txt")};
  // testlib also rejects with 4 (text after the answer) and 8 (an answer that ends early).
  if (kattis ? status == kKattisRejects
             : status == 1 || status == 2 || status == 4 || status == 8 || (alone && status == 3))
    return {false, 0, said};
  judge.fail(
      exit, input,
      kattis ? "a Kattis validator exits with 42 or 43"
      : status == kKattisAccepts || status == kKattisRejects
          ? fmt::format("for a Kattis output validator, set {}_style = \"kattis\"", judge.role)
          : "");
}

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
  const Exit exit = checker.run(
      kattis ? Words{file("input", input), file("answer", expected), feedback}
             : Words{file("input", input), file("output", actual), file("answer", expected)},
      kattis ? std::string_view(actual) : "", checker.accepting_status());
  return ruling_of(checker, exit, folder, input, alone);
}

// Of an answer that Kattis accepts. Unless the package says what full marks are, they are those
// that `best` gives the expected answer, which may be no output.
std::optional<std::string> shortfall(const Helper& judge, const Ruling& ruling,
                                     const std::function<Ruling()>& best,
                                     std::optional<double>* marks) {
  if (!ruling.score && ruling.multiplier.value_or(1) >= 1) return std::nullopt;
  const double own =
      ruling.multiplier ? *ruling.multiplier * judge.full_marks.value_or(1) : *ruling.score;
  if (marks != nullptr) *marks = own;
  double full = judge.full_marks.value_or(ruling.multiplier ? 1 : own);
  try {
    if (!judge.full_marks)
      full = (ruling.multiplier ? best().multiplier : best().score).value_or(full);
  } catch (const HelperError&) {
    // The expected answer gets no marks, so the default stands.
  }
  if (own >= full - kScoreSlack * std::abs(full)) return std::nullopt;
  return fmt::format("it scores {:g}, and full marks are {:g}{}{}", own, full,
                     ruling.said.empty() ? "" : "\n", ruling.said);
}

}  // namespace

bool may_accept(const Helper& interactor, const Exit& exit) {
  return exit.status == interactor.accepting_status() || marks_in(interactor, exit);
}

std::optional<std::string> check_dialogue(Helper& interactor, const Exit& exit,
                                          const fs::path& folder, const std::string& input,
                                          std::optional<double>* marks) {
  const Ruling ruling = ruling_of(interactor, exit, folder, input, false);
  if (ruling.accepted)
    return shortfall(
        interactor, ruling, [] { return Ruling{}; }, marks);
  if (ruling.marks >= interactor.full_marks.value_or(kFullMarks)) return std::nullopt;
  if (ruling.marks > 0) *marks = ruling.marks;
  return objection_in(ruling, interactor.role);
}

std::optional<std::string> check_alone(Helper& checker, const std::string& input,
                                       const std::string& answer) {
  const Ruling ruling = ask(checker, input, answer, answer, true);
  return ruling.accepted || ruling.marks > 0 ? std::nullopt : std::optional(objection_in(ruling));
}

std::optional<std::string> check_answer(Helper& checker, const std::string& input,
                                        const std::string& expected, const std::string& actual,
                                        std::optional<double>* marks) {
  const Ruling ruling = ask(checker, input, expected, actual);
  if (ruling.accepted)
    return shortfall(
        checker, ruling, [&] { return ask(checker, input, expected, expected); }, marks);
  // Problems score out of 1, 100 or anything else, so full marks are what the oracle's answer gets.
  if (ruling.marks > 0) {
    const Ruling own = actual == expected ? ruling : ask(checker, input, expected, expected);
    const double full = own.accepted ? kFullMarks : own.marks;
    if (full > 0 && ruling.marks >= full) return std::nullopt;
    if (marks != nullptr) *marks = ruling.marks;
    if (own.accepted)
      return fmt::format(
          "the checker says: {}\nit gives the oracle's answer no number, so full marks are {:g}",
          ruling.said, full);
  }
  return objection_in(ruling);
}

}  // namespace crosscheck
