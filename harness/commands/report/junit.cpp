#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "harness/commands/report/report.hpp"
#include "harness/core/report/markup.hpp"

namespace crosscheck {
namespace {

pugi::xml_node add(pugi::xml_node parent, const char* tag, const std::string& text = "",
                   Attributes attributes = {}) {
  pugi::xml_node node = parent.append_child(tag);
  for (const auto& [name, value] : attributes)
    node.append_attribute(name) = printable(value).c_str();
  if (!text.empty()) node.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
  return node;
}

class Suite {
 public:
  Suite(pugi::xml_node root, const ProblemReport& problem, const Report& report)
      : name_(problem.problem + "." + problem.profile),
        node_(add(root, "testsuite", "",
                  {{"name", name_}, {"time", fmt::format("{:.3f}", problem.seconds)}})) {
    if (report.seeded)
      add(add(node_, "properties"), "property", "",
          {{"name", "seed"}, {"value", std::to_string(report.seed)}});
    for (const SolverResult& result : problem.results) add_result(result, problem);
    const bool reported =
        std::any_of(problem.results.begin(), problem.results.end(), [](const SolverResult& result) {
          return result.failures.empty() && !result.error.empty();
        });
    if (!problem.errors.empty() && !reported)
      add_error(add_case("(the run)", 0), problem.errors[0], problem);
    node_.append_attribute("tests") = static_cast<unsigned>(names_.size());
    node_.append_attribute("failures") = failures_;
    node_.append_attribute("errors") = errors_;
  }

 private:
  // GitLab keeps only one of several tests with the same name.
  pugi::xml_node add_case(const std::string& wanted, double seconds) {
    std::string name = printable(wanted);
    for (int copy = 2; !names_.insert(name).second; ++copy)
      name = fmt::format("{} ({})", printable(wanted), copy);
    return add(node_, "testcase", "",
               {{"classname", name_}, {"name", name}, {"time", fmt::format("{:.3f}", seconds)}});
  }

  void add_error(pugi::xml_node test, const std::string& message, const ProblemReport& problem) {
    add(test, "error", join(problem.errors, "\n"),
        {{"message", abridge(message, 1)}, {"type", "error"}});
    ++errors_;
  }

  void add_result(const SolverResult& result, const ProblemReport& problem) {
    pugi::xml_node test = add_case(result.solver, result.seconds);
    if (!result.failures.empty()) {
      std::string body;
      for (const Failure& failure : result.failures)
        body += headline(failure) + "\n\n" + particulars(failure) + "\n";
      const bool has_failed = result.status() == Status::Failed;
      add(test, has_failed ? "failure" : "skipped", body,
          {{"message", headline(result)}, {"type", name_of(result.failures[0].seen.verdict)}});
      failures_ += has_failed ? 1 : 0;
    } else if (!result.error.empty()) {
      add_error(test, result.error, problem);
    } else {
      std::string said = headline(result) + "\n" + evidence_of(result) + "\n";
      for (const auto* warnings : {&result.warnings, &problem.warnings}) {
        for (const std::string& warning : *warnings) said += "warning: " + warning + "\n";
      }
      add(test, "system-out", said + join(notes_of(result), "\n"));
    }
  }

  std::string name_;
  pugi::xml_node node_;
  std::set<std::string> names_;
  unsigned failures_ = 0;
  unsigned errors_ = 0;
};

}  // namespace

std::string as_junit(const Report& report) {
  pugi::xml_document document;
  const pugi::xml_node root =
      add(document, "testsuites", "", {{"name", "crosscheck " + report.command}});
  for (const ProblemReport& problem : report.problems) Suite(root, problem, report);
  std::ostringstream out;
  document.save(out, "  ", pugi::format_default, pugi::encoding_utf8);
  return out.str();
}

}  // namespace crosscheck
