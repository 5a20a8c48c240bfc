#include "harness/library/report/summary.hpp"

#include <fmt/format.h>
#include <iostream>

#include "harness/core/os/own_process.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"
#include "harness/library/report/report_folder.hpp"

namespace crosscheck::library {
namespace {

using Ending = detail::Ending;

constexpr std::size_t kUnwrappedWidth = 60;

std::string reproduce_field(const Complaint& complaint) {
  return field("reproduce", complaint.command);
}

// On standard error, since a framework may be writing XML to the other stream.
void tell_github(Summary& summary) {
  std::string annotations = "\n";
  std::vector<std::string> parts;
  for (const Complaint& complaint : summary.complaints) {
    const std::string title =
        summary.name + (complaint.title.empty() ? "" : ": " + complaint.title);
    const CodePlace& place = complaint.place.line > 0 ? complaint.place : summary.place;
    const std::string command = reproduce_field(complaint);
    annotations += Annotation{title,
                              complaint.text,
                              place.file.empty() ? "" : from_start(place.file).string(),
                              place.line,
                              command.empty() ? "" : replace_all(complaint.text, command, ""),
                              complaint.command}
                       .workflow_command();
    parts.push_back(fmt::format("### {}\n\n{}", markdown_text(title), code_block(complaint.text)));
  }
  std::cout.flush();
  std::fflush(stdout);
  write_error(annotations);
  if (!add_to_step_summary(parts)) summary.remarks += "the step summary could not be written\n";
}

// GoogleTest writes a name as it is, so it keeps to what XML and JSON both allow.
std::string figure_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return !is_name_part(c) && c != '.' && c != '-'; }, '_');
  return name;
}

std::vector<std::pair<std::string, std::string>> figures_of(const Summary& summary) {
  const std::size_t own_part = summary.name.find_first_of("+#");
  const std::string start =
      "crosscheck." +
      (own_part == std::string::npos ? "" : summary.name.substr(own_part + 1) + ".");
  std::vector<std::pair<std::string, std::string>> figures;
  const auto add = [&](const std::string& name, const auto& value) {
    figures.emplace_back(figure_name(start + name), fmt::format("{}", value));
  };
  add("seed", summary.seed);
  add("new_cases", summary.tried.cases);
  add("saved_cases", summary.saved_cases);
  add("discarded_cases", summary.tried.discarded);
  add("edges", summary.tried.edges.size());
  for (std::size_t i = 0; summary.speed && i < summary.speed->solvers.size(); ++i) {
    const std::string& variant = summary.speed->solvers[i];
    add("seconds." + variant, median(summary.speed->sizes.back().rounds[i]));
    if (const auto ratio = summary.speed->ratio_at_largest(i))
      add("ratio." + variant, ratio->value);
  }
  return figures;
}

}  // namespace

Ending::Type Summary::verdict() const {
  return !complaints.empty() ? Ending::Type::Failed
         : skip              ? Ending::Type::Skipped
                             : Ending::Type::Passed;
}

std::string Summary::text() const {
  if (verdict() == Ending::Type::Skipped) return skip.value_or("");
  const std::string table = variants.empty() ? "" : join(align(variants), "\n") + "\n";
  if (complaints.empty())
    return (speed ? speed->text() + "the variants agreed on " : table + "passed ") + evidence +
           "\n" + remarks;
  std::vector<std::string> parts;
  if (!table.empty())
    parts.push_back(table +
                    (has_unbeaten_variant ? "each that passed ran " + evidence + "\n" : ""));
  for (const Complaint& complaint : complaints) parts.push_back(complaint.text);
  return join(parts, "\n") + remarks;
}

Ending publish(Summary summary) {
  try {
    if (const std::string folder = environment("CROSSCHECK_REPORT"); !folder.empty())
      add_to_report(from_start(folder), summary);
  } catch (const Error& error) {
    summary.complaints.push_back({printable(fmt::format("CROSSCHECK_REPORT: {}\n", error.what()))});
  }
  if (under_github_actions() && !summary.complaints.empty()) tell_github(summary);
  Ending ending{summary.verdict(), inert(summary.text()), {}, figures_of(summary)};
  for (const Complaint& complaint : summary.complaints) {
    if (complaint.example.size() > kUnwrappedWidth)
      ending.commands.push_back(inert(field("in code", complaint.example)));
    if (!complaint.command.empty()) ending.commands.push_back(inert(reproduce_field(complaint)));
  }
  return ending;
}

}  // namespace crosscheck::library
