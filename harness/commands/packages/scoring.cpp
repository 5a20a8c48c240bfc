// Adds up what a solver did on a package's tests, as the package says.
#include <set>

#include "harness/commands/packages/package_problem.hpp"

namespace crosscheck {
namespace {

struct Earned {
  bool is_accepted;  // Partial marks are enough for that.
  double points;
};

Earned combined(const TestGroup& group, std::vector<Earned> parts) {
  const auto failed = std::ranges::find(parts, false, &Earned::is_accepted);
  const bool is_accepted =
      failed == parts.end() || (group.forgives && std::ranges::any_of(parts, &Earned::is_accepted));
  if (group.stops_at_failure && failed != parts.end()) parts.erase(failed + 1, parts.end());
  if (parts.empty()) return {true, 0};
  const auto [least, most] = std::ranges::minmax(parts, {}, &Earned::points);
  double sum = 0;
  for (const Earned& part : parts) sum += part.points;
  switch (group.scoring) {
    case Scoring::Sum: return {is_accepted, sum};
    case Scoring::Max: return {is_accepted, most.points};
    case Scoring::Mean: return {is_accepted, sum / static_cast<double>(parts.size())};
    case Scoring::Min:
    case Scoring::All: break;
  }
  return {is_accepted, least.points};
}

struct Scorer {
  const Package& package;
  const TestsSeen& seen;
  std::vector<GroupResult>& rows;
  std::set<std::string> failed = {};

  Earned of_test(const TestGroup& group, const PackageTest& test, GroupResult& row) const {
    const auto found = seen.find(&test);
    const Observation own = found == seen.end() ? Observation{Verdict::NotRun} : found->second;
    row.seconds = std::max(row.seconds, own.cost.seconds);
    if (row.verdict == Verdict::Passed) row.verdict = own.verdict;
    if (own.marks && group.scoring != Scoring::All)
      return {true, *own.marks * (package.marks_are_percent ? test.worth / 100 : 1)};
    return own.verdict == Verdict::Passed ? Earned{true, test.worth}
                                          : Earned{false, group.failing_points};
  }

  Earned of_group(const TestGroup& group) {
    const bool may_earn =
        std::ranges::none_of(group.needs, [&](const auto& name) { return failed.contains(name); });
    GroupResult row{group.name, Verdict::Passed};
    std::vector<Earned> parts;
    parts.reserve(group.tests.size());
    for (const PackageTest& test : group.tests) parts.push_back(of_test(group, test, row));
    if (group.shows_points) row.points = may_earn ? combined(group, parts).points : 0;
    if (!parts.empty()) rows.push_back(row);
    for (const TestGroup& inner : group.groups) {
      const Earned part = of_group(inner);
      if (!inner.is_ignored && !(inner.tests.empty() && inner.groups.empty()))
        parts.push_back(part);
    }
    const Earned whole = may_earn ? combined(group, parts) : Earned{false, 0};
    if (!whole.is_accepted) failed.insert(group.name);
    return whole;
  }
};

}  // namespace

void add_score(const Package& package, const TestsSeen& seen, SolverResult& result) {
  const Earned whole = Scorer{package, seen, result.groups}.of_group(package.all);
  if (package.is_scored) result.points = whole.points;
}

}  // namespace crosscheck
