// The table of options. The command line is parsed by it, and reproduce commands are written from
// it.
#pragma once

#include <variant>

#include "harness/check/findings/results.hpp"
#include "harness/check/setup/settings.hpp"

namespace crosscheck {

struct Options : Settings {
  std::string program;  // How to call crosscheck in a printed command.
  std::string command;  // Such as "check" or "corpus add".
  std::string problem;
  std::vector<std::string> more_problems;
  bool undescribed = false;  // No argument names a problem, so the options stand in for one.
  std::vector<std::string> from;
  std::vector<std::string> files;
  std::vector<std::string> cases;
  std::string case_text;  // With \n and \\ escaped.
  std::string junit;
  std::string html;
  std::string csv;
  std::string feedback;
  std::string out;
  std::string name;
  std::string format = "kattis";
  // The parser puts these three into `without`.
  std::vector<std::string> left_out;
  bool alone = false;
  bool no_replay = false;
  bool json = false;
  bool watch = false;
  bool remove = false;
  bool in_process = false;
};

template <class Number>
struct Bounded {
  Number Options::*member;
  Number least;
  Number most;
};

// Whether an option bears on the verdict of one case. If so, a reproduce command repeats it.
enum class Reproduce { No, Yes };

struct Option {
  const char* name;
  const char* value_name;
  std::variant<bool Options::*, std::string Options::*, std::vector<std::string> Options::*,
               Bounded<double>, Bounded<std::uint64_t>, Shard Options::*>
      target;
  Reproduce reproduce;
  const char* help;
  std::vector<std::string> choices = {};
};

const std::vector<Option>& option_table();

// How the user called this program.
std::string program_name(const std::string& zeroth_argument);

// An input on one line, as --text and printf %b take it, and back.
std::string escape_lines(const std::string& text);
std::string unescape_lines(const std::string& text);

// Gives each failure the commands that run it again and explain it.
void add_commands(Options options, const LoadedProblem& problem, ProblemReport& report);

}  // namespace crosscheck
