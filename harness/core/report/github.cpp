#include "harness/core/report/github.hpp"

#include <fmt/format.h>
#include <fstream>

#include "harness/core/support/files.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::string message_text(const std::string& text) {
  return replace_all(replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A"), "##[",
                     "#\\x23[");
}

std::string property_text(const std::string& text) {
  return replace_all(replace_all(message_text(text), ":", "%3A"), ",", "%2C");
}

// GitHub cuts a message at 4,096 characters, and half a command would run something else.
std::string annotation_text(const Annotation& whole) {
  constexpr std::size_t kMost = 4000;
  if (message_text(whole.text).size() <= kMost) return message_text(whole.text);
  const bool fits = message_text(whole.command).size() < kMost - 500;
  const std::string command =
      message_text(field("reproduce", fits ? whole.command : "see the log or the step summary"));
  const std::string& rest = whole.without_command.empty() ? whole.text : whole.without_command;
  std::string text = rest;
  for (std::size_t width = 100; message_text(text).size() + command.size() > kMost; width /= 2)
    text = abridge(rest, width / 5, width) + "\n";
  return message_text(text) + command;
}

}  // namespace

bool under_ci() {
  return !(environment("CI") + environment("GITHUB_ACTIONS") + environment("JENKINS_URL")).empty();
}

bool under_github_actions() { return environment("GITHUB_ACTIONS") == "true"; }

// The runner looks for :: after leading spaces, Unicode ones too, and for ##[ anywhere.
std::string inert(std::string_view text) {
  if (!under_github_actions()) return std::string(text);
  std::string safe;
  bool leading = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    safe += leading && text.substr(i).starts_with("::") ? "\\x3a" : std::string(1, c);
    leading = c == '\n' || (leading && (c <= ' ' || c > '~'));
  }
  return replace_all(std::move(safe), "##[", "#\\x23[");
}

std::string Annotation::workflow_command() const {
  const std::string workspace = environment("GITHUB_WORKSPACE");
  std::string place;
  if (!file.empty())
    place =
        "file=" + property_text(relative_within(file, workspace.empty() ? "." : workspace)) + ",";
  if (!file.empty() && line > 0) place += fmt::format("line={},", line);
  return fmt::format("::error {}title={}::{}\n", place, property_text(title),
                     annotation_text(*this));
}

// Every ASCII punctuation mark as an entity, so that none of it is Markdown or HTML.
std::string markdown_text(const std::string& text) {
  std::string safe;
  for (const char c : printable(text))
    safe +=
        c == '\n' || (std::ispunct(c & 0xff) != 0 && c != '.' && c != ',' && c != '-' && c != '/')
            ? fmt::format("&#{};", int{c})
            : std::string(1, c);
  return safe;
}

// Indented, so that no fence in the text can end it.
std::string code_block(const std::string& text) {
  return "    " + replace_all(printable(text), "\n", "\n    ") + "\n\n";
}

bool add_to_step_summary(const std::vector<std::string>& parts) {
  // GitHub drops the whole of a step's summary if it is any larger.
  constexpr std::uintmax_t kMostBytes = 1 << 20;
  constexpr std::string_view kCut = "\nThere is no room here for the rest, which is in the log.\n";
  const std::string summary = environment("GITHUB_STEP_SUMMARY");
  const std::uintmax_t room =
      kMostBytes - (is_file(summary) ? std::min(fs::file_size(summary), kMostBytes) : 0);
  std::string text;
  for (const std::string& part : parts) {
    if (text.size() + part.size() + kCut.size() > room) {
      if (room >= kCut.size()) text += kCut;
      break;
    }
    text += part;
  }
  return summary.empty() || (std::ofstream(summary, std::ios::app) << text << std::flush);
}

}  // namespace crosscheck
