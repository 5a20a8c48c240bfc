// What a front end tells the engine, and what the engine tells it while it works.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "harness/check/search/source.hpp"

namespace crosscheck {

struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  // Early cases are dealt one at a time, so that a short run splits evenly. Later ones go by units,
  // so that no shard generates what it will not run.
  bool owns(std::uint64_t number) const {
    return (number < 64 * kUnit ? number : number / kUnit) % count == index;
  }
  // How many of the first cases it owns.
  std::uint64_t part_of(std::uint64_t cases) const { return (cases + count - 1 - index) / count; }
  // For a further sweep, so that the dealing goes on where it stopped.
  Shard after(std::uint64_t dealt) const {
    return {(index + count - dealt % count) % count, count};
  }
  bool operator==(const Shard&) const = default;
};

// Two of the stages that can be left out.
constexpr const char* kReplayPart = "replay";
constexpr const char* kSecondOpinionPart = "second-opinion";

struct Settings {
  std::vector<std::string> solvers;  // Names and files. With no commands either, the problem's own.
  std::vector<std::string> commands;
  std::string profile;
  std::vector<std::string> where;
  std::string property;
  bool ignore_domain = false;

  // These take the place of the problem's own.
  std::string oracle;
  std::string reference;
  std::string generator;
  std::string checker;
  std::string validator;
  std::string interactor;
  std::string interactor_style;
  std::string compare;
  bool ignore_case = false;
  double tolerance = 0;
  bool no_oracle = false;
  bool no_guess = false;
  std::vector<std::string> confirmed;  // Saved guesses that the user says are legal.
  std::vector<std::string> samples;

  std::uint64_t seed = 0;
  std::uint64_t case_budget = 0;  // 0 when not given, as are the next three.
  double seconds = 0;
  double time_limit = 0;
  double memory_limit = 0;
  double shrink_seconds = 10;
  bool patient = false;              // Shrinking goes on when that is unlikely to pay.
  std::uint64_t discard_ratio = 10;  // A property gives up past this many discards for each case.
  std::uint64_t least_checked = 0;   // Fewer answers checked than this is no pass.
  std::uint64_t jobs = 1;
  Shard shard;

  std::string baseline;  // For `compare`, as is the next.
  double max_ratio = 0;

  std::string corpus = "corpus";
  bool no_save = false;

  std::size_t failures_explained = 0;

  std::string site;
  std::string languages;
  std::vector<std::string> defines;  // Macros for C and C++ solvers.
  std::vector<std::string> undefines;
  std::string style = "auto";
  std::string input_file;
  std::string output_file;
  bool crlf = false;
  bool exact = false;
  bool sanitize = false;
  bool overflow = false;
  bool cold = false;
  bool blind = false;
  std::vector<std::string> without;  // The stages and strategies to leave out.

  bool votes = true;  // Solvers are compared with each other where no oracle reaches.

  bool leaves_out(std::string_view name) const { return std::ranges::contains(without, name); }
  bool names_solvers() const { return !solvers.empty() || !commands.empty(); }
  // With no --profile and no --where.
  Settings unnarrowed() const {
    Settings plain = *this;
    plain.profile.clear();
    plain.where.clear();
    return plain;
  }
};

struct Failure;

struct Events {
  std::function<void(const std::string& activity)> doing = [](auto&&...) {};
  // When a failure is found, and whenever it has become smaller.
  std::function<void(const std::string& solver, const Failure&)> failed = [](auto&&...) {};
  std::function<void(const std::string& activity, std::uint64_t cases, double seconds, double left)>
      progress = [](auto&&...) {};
  std::function<void(const std::string& solver, std::size_t tokens, std::uint64_t runs)> shrinking =
      [](auto&&...) {};
};

}  // namespace crosscheck
