// Annotations and the step summary of GitHub Actions.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

bool under_ci();
bool under_github_actions();

// Under GitHub Actions, no line of the result can be a workflow command.
std::string inert(std::string_view text);

struct Annotation {
  std::string title;
  std::string text;  // Whole, with the command in it.
  std::string file = {};
  int line = 0;
  // For a text that has to be abridged: the text without its commands, and the one to keep.
  std::string without_command = {};
  std::string command = {};

  // A line for the log.
  std::string workflow_command() const;
};

std::string markdown_text(const std::string& text);
std::string code_block(const std::string& text);

// As many of the parts as it has room for. False if there is a summary, and it cannot be written.
bool add_to_step_summary(const std::vector<std::string>& parts);

}  // namespace crosscheck
