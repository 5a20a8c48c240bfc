// Turns what the user named into commands that run it, compiling into a cache where that is needed.
#pragma once

#include <functional>

#include "harness/core/os/process.hpp"
#include "harness/core/support/error.hpp"
#include "harness/description/problem/manifest.hpp"
#include "harness/programs/toolchain/languages.hpp"

namespace crosscheck {

// A build that reports what the plain one lets pass: undefined behaviour, or an overflow that the
// language allows.
enum class Check { Sanitizers, Overflow };

struct BuildOptions {
  std::vector<Language> languages;
  bool sanitize = false;
  std::string style = "auto";  // Or "stdin" or "method".
  bool instrument = false;
  bool overflow = false;
  // If set, it gives the source to build in a file's place, and then any to link with that.
  std::function<std::vector<fs::path>(const fs::path&)> sources = {};
};

// In `run` and `warm`, {megabytes} and {stack_kilobytes} are still to be filled in.
struct Built {
  Words run;
  Words warm;
  Words environment;
  ExtraLimits allowance;
  const Method* method = nullptr;  // If it takes a method's arguments and not the input's text.
  fs::path folder = {};            // Of its copy of the source.
  std::string source = {};
  std::vector<fs::path> watched = {};
  std::string remark = {};  // On how it had to be built.
  bool is_checked = false;  // It may report on standard error, and go on.
  fs::path lines = {};      // If it is instrumented, the listing that toolchain/places.hpp reads.
  bool warm_forks = false;
  Words preloading =
      {};  // The variables that load our warm runner into it, if it has none of its own.
  double build_seconds = 0;
  ErrorPatterns errors = {};
  // Why an empty program that is built in the same way fails in a given folder, or "".
  std::function<std::string(const Limits&, const fs::path&)> start_failure = {};

  // `more` is added to the environment.
  Command command(const Words& words, double megabytes, const fs::path& in,
                  const Words& more = {}) const;
  // Starts its warm runner, which passes the arguments on to each run.
  Command warm_command(const Words& arguments, double megabytes, const fs::path& in,
                       Words more = {}) const;
};

// It has the compiler's own message.
struct CompileError : UserError {
  using UserError::UserError;
};

// A source file or an executable. Throws a CompileError, or another UserError.
Built build_file(const fs::path& file, const BuildOptions& options, const Method* method);

// Whether build_file would have to run a compiler.
bool needs_compiling(const fs::path& file, const BuildOptions& options, const Method* method);

// A command line. It is split as a shell would split it, but no shell runs it.
Built build_command(const std::string& line, const BuildOptions& options);

}  // namespace crosscheck
