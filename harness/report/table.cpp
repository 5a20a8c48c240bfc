// One row for each solver: for a terminal, and as CSV.
#include <fmt/format.h>

#include "harness/report/report.hpp"
#include "harness/support/layout.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

std::string verdict_word(const SolverResult& result) {
  if (!result.failures.empty()) return name_of(result.failures[0].seen.verdict);
  if (!result.error.empty())
    return has_any(result.error, {" does not compile:"}) ? "does-not-compile" : "no-verdict";
  return !is_unchecked(result) ? "passed" : result.agreed > 0 ? "agreed" : "unchecked";
}

std::string cell(const std::string& text) {
  return replace_all(replace_all(printable(text), "\n", "\\n"), "\t", " ");
}

// A spreadsheet would run what starts like a formula, and takes a leading apostrophe to mean text.
std::string csv_text(const std::string& raw) {
  std::string text = abridge(raw, 50, 500);
  if (text.ends_with('\n')) text.pop_back();
  const std::string_view start = trim(text);
  for (const std::string_view mark : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (start.starts_with(mark)) return "\"'" + replace_all(text, "\"", "\"\"") + '"';
  }
  return text.empty() ? "" : '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string as_table(const Report& report, bool colour) {
  const bool several = report.problems.size() > 1;
  std::vector<std::vector<std::string>> rows{{"problem", "solver", "verdict", "cases", "input"}};
  std::vector<Tint> tints{Tint::Bold};
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      rows.push_back(
          {cell(problem.problem), cell(result.solver), verdict_word(result),
           with_commas(result.cases),
           result.failures.empty()
               ? ""
               : cell(abridge(replace_all(std::string(trim(result.failures[0].text)), "\n", " / "),
                              1, 40))});
      tints.push_back(!result.failures.empty() ? Tint::Red
                      : result.error.empty()   ? Tint::Green
                                               : Tint::Yellow);
    }
  }
  for (std::vector<std::string>& row : rows)
    row.erase(row.begin(), row.begin() + (several ? 0 : 1));
  std::string text;
  const std::vector<std::string> lines = align(rows);
  for (std::size_t i = 0; i < lines.size(); ++i) text += tinted(lines[i], tints[i], colour) + "\n";
  return text + verdict_of(report) + "\n";
}

// A spreadsheet saves a plain name without our quotes.
bool is_own_csv(std::string_view text) {
  const std::string_view header = kCsvMark;
  if (!text.starts_with(header)) return false;
  text.remove_prefix(header.size());
  bool quoted = false;
  std::ptrdiff_t commas = 0;
  for (std::size_t at = 0, row = 0; at < text.size(); ++at) {
    if (at == row && text[at] != '"') return false;
    quoted ^= text[at] == '"';
    commas += !quoted && text[at] == ',' ? 1 : 0;
    if (quoted || text[at] != '\n') continue;
    if (std::exchange(commas, 0) != std::ranges::count(header, ',')) return false;
    row = at + 1;
  }
  return commas == 0;
}

// The byte-order mark tells Excel that it is UTF-8.
std::string as_csv(const Report& report) {
  std::string text = kCsvMark;
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      const Failure failure = result.failures.empty() ? Failure() : result.failures[0];
      text += fmt::format("{},{},{},{},{},{},{:.3f},{:.0f},{},{},{},{},{}\r\n",
                          csv_text(problem.problem), csv_text(result.solver), result.status(),
                          verdict_word(result), result.cases, result.cases - result.unchecked,
                          result.evidence.slowest_seconds, result.evidence.peak_megabytes,
                          csv_text(failure.text), csv_text(failure.seen.expected.value_or("")),
                          csv_text(failure.seen.answer),
                          csv_text(result.failures.empty() ? result.error : failure.seen.detail),
                          csv_text(failure.saved));
    }
  }
  return text;
}

}  // namespace crosscheck
