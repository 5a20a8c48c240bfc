// One row for each solver: for a terminal, and as CSV.
#include <fmt/format.h>

#include "harness/commands/report/report.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::string verdict_word(const SolverResult& result) {
  if (result.status() == Status::Undecided) return name_of(Status::Undecided);
  if (!result.failures.empty()) return name_of(result.failures[0].seen.verdict);
  if (!result.error.empty()) return result.does_not_compile ? "does-not-compile" : "no-verdict";
  if (!result.caught_by.empty()) return "caught";
  if (std::ranges::contains(result.groups, Verdict::Unchecked, &GroupResult::verdict))
    return "unchecked";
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

// Those that only some reports have.
struct Columns {
  explicit Columns(const Report& report) {
    for (const ProblemReport& problem : report.problems) {
      for (const SolverResult& result : problem.results) {
        has_declared |= !result.declared.empty();
        has_points |= points_of(result).has_value();
        for (const GroupResult& group : result.groups) add_once(groups, group.name);
      }
    }
  }

  std::vector<std::string> groups;
  bool has_declared = false;
  bool has_points = false;
};

const GroupResult* group_of(const SolverResult& result, const std::string& name) {
  const auto found = std::ranges::find(result.groups, name, &GroupResult::name);
  return found == result.groups.end() ? nullptr : &*found;
}

std::string points_text(std::optional<double> points) {
  return points ? fmt::format("{:g}", *points) : "";
}

}  // namespace

std::string as_table(const Report& report, bool colour) {
  const Columns columns(report);
  std::vector<std::vector<std::string>> rows{
      {"problem", "solver", "declared", "verdict", "points"}};
  for (const std::string& group : columns.groups) rows[0].push_back(cell(group));
  rows[0].insert(rows[0].end(), {"cases", "input"});
  std::vector<Tint> tints{Tint::Bold};
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      std::vector<std::string>& row = rows.emplace_back(
          std::vector{cell(problem.problem), cell(result.solver), cell(result.declared),
                      verdict_word(result), points_text(points_of(result))});
      for (const std::string& name : columns.groups) {
        const GroupResult* group = group_of(result, name);
        row.push_back(group == nullptr
                          ? ""
                          : fmt::format("{} {:.2f} s", name_of(group->verdict), group->seconds));
      }
      row.push_back(with_commas(result.cases));
      row.push_back(
          result.failures.empty()
              ? ""
              : cell(abridge(replace_all(std::string(trim(result.failures[0].text)), "\n", " / "),
                             1, 40)));
      tints.push_back(result.status() == Status::Failed ? Tint::Red
                      : result.passed()                 ? Tint::Green
                                                        : Tint::Yellow);
    }
  }
  for (std::vector<std::string>& row : rows) {
    if (!columns.has_points) row.erase(row.begin() + 4);
    if (!columns.has_declared) row.erase(row.begin() + 2);
    if (report.problems.size() < 2) row.erase(row.begin());
  }
  std::string text;
  const std::vector<std::string> lines = align(rows);
  for (std::size_t i = 0; i < lines.size(); ++i) text += tinted(lines[i], tints[i], colour) + "\n";
  return text + verdict_of(report) + "\n";
}

// A spreadsheet saves a plain name without our quotes.
bool is_own_csv(std::string_view text) {
  const std::string mark = kCsvMark;
  if (!text.starts_with(mark + "\r\n") && !text.starts_with(mark + ",points,\"")) return false;
  bool quoted = false;
  std::ptrdiff_t commas = 0;
  std::ptrdiff_t in_header = 0;
  for (std::size_t at = 0, row = 0; at < text.size(); ++at) {
    if (at == row && row > 0 && text[at] != '"') return false;
    quoted ^= text[at] == '"';
    commas += !quoted && text[at] == ',' ? 1 : 0;
    if (quoted || text[at] != '\n') continue;
    if (row == 0) in_header = commas;
    if (std::exchange(commas, 0) != in_header ||
        (row == 0 && in_header > std::ranges::count(mark, ',') && text[at - 2] != '"'))
      return false;
    row = at + 1;
  }
  return commas == 0;
}

// The byte-order mark tells Excel that it is UTF-8.
std::string as_csv(const Report& report) {
  const Columns columns(report);
  std::string text = kCsvMark;
  if (!columns.groups.empty()) text += ",points";
  for (const std::string& group : columns.groups) text += "," + csv_text(group);
  text += "\r\n";
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      const Failure failure = result.failures.empty() ? Failure() : result.failures[0];
      const std::string& error = result.whole_error.empty() ? result.error : result.whole_error;
      text += fmt::format(
          "{},{},{},{},{},{},{:.3f},{:.0f},{},{},{},{},{}", csv_text(problem.problem),
          csv_text(result.solver), name_of(result.status()), verdict_word(result), result.cases,
          result.cases - result.unchecked, result.evidence.slowest_seconds,
          result.evidence.peak_megabytes, csv_text(failure.text),
          csv_text(failure.seen.expected.value_or("")), csv_text(failure.seen.answer),
          csv_text(result.failures.empty() ? error + result.caught_by : failure.seen.detail),
          csv_text(failure.saved));
      if (!columns.groups.empty()) text += "," + points_text(points_of(result));
      for (const std::string& name : columns.groups) {
        const GroupResult* group = group_of(result, name);
        text += "," + (group == nullptr ? ""
                       : group->points  ? points_text(group->points)
                                        : name_of(group->verdict));
      }
      text += "\r\n";
    }
  }
  return text;
}

}  // namespace crosscheck
