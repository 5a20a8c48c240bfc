// The command line, parsed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/judge/source.hpp"

namespace crosscheck {

struct Options {
  std::string program;  // How to call crosscheck in a printed command.
  std::string command;  // Such as "check" or "corpus add".
  std::string problem;
  std::vector<std::string> solvers;
  std::vector<std::string> commands;
  std::vector<std::string> files;
  std::vector<std::string> cases;

  std::uint64_t seed = 0;
  std::uint64_t case_budget = 0;  // 0 when not given, as are the next three.
  double seconds = 0;
  double time_limit = 0;
  double memory_limit = 0;
  double shrink_seconds = 10;
  int jobs = 1;
  Shard shard;

  std::string profile;
  std::vector<std::string> where;
  std::string property;
  std::string corpus = "corpus";
  std::string languages;
  std::string style = "auto";
  std::string input_file;
  std::string output_file;
  std::string junit;
  std::string html;
  std::string out;
  std::string name;
  std::string format = "kattis";

  bool ignore_domain = false;
  bool no_save = false;
  bool no_replay = false;
  bool json = false;
  bool exact = false;
  bool sanitize = false;
  bool cold = false;
  bool watch = false;
  bool remove = false;
};

// Nothing if the call was for help or the version, which has then been printed.
std::optional<Options> parse_options(std::vector<std::string> arguments);

// The commands or options that can follow these words.
std::vector<std::string> next_words(const std::vector<std::string>& words);

// How the user called this program.
std::string program_name(const std::string& zeroth_argument);

}  // namespace crosscheck
