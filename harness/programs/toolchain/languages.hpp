// How each language is built and run: resources/languages.toml, with the user's changes.
#pragma once

#include <map>

#include "harness/core/os/supervise.hpp"
#include "harness/description/infer/signature.hpp"
#include "harness/programs/toolchain/error_patterns.hpp"

namespace crosscheck {

struct Invocation {
  Words compile;
  Words run;
  Words warm;
};

// How a language is instrumented, and what is special in it.
struct InstrumentOptions {
  std::string tool;  // If the language's own cannot do it.
  Words flags;       // Added to the compile command.
  Words clang_flags;
  Words rewrite;      // Run after it.
  Words disassemble;  // Shows where the compiler's calls lie.
  Words numbers;
  Words words;
  bool counts_library = false;  // The steps of the standard library are counted too.

  bool instruments() const { return !flags.empty() || !rewrite.empty(); }
};

struct ExtraLimits {
  double time_factor = 1;
  double extra_seconds = 0;
  double extra_megabytes = 0;

  Limits on(Limits limits) const {
    return {limits.seconds * time_factor + extra_seconds, limits.megabytes + extra_megabytes};
  }
};

struct Language {
  std::string name;
  Words extensions;
  std::string tool;  // The compiler or interpreter.
  Words flags;
  std::string support;      // The folder of resources that its builds need.
  std::string source_name;  // If the compiler is particular about it.
  std::string precompile;   // A header that is worth precompiling.
  Invocation program;
  Invocation method;     // For method-style solutions. `run` is empty if they are not supported.
  Words other_versions;  // Flags to try in turn on a source that does not compile.
  InstrumentOptions trace;
  InstrumentOptions overflow;  // Makes a build that reports an overflow that the language allows.
  Words list_reads;
  Words sanitize;
  Words locate;
  Words version;
  Words environment;
  Words environment_with_own_run;  // Added if the user's `run` replaces the built-in launcher.
  Words helper_environment;        // For checkers, validators and interactors.
  Words reads_input;
  Words program_marks;  // Weaker signs of a whole program, which count if there are examples.
  Words imports;        // What a line has that names a module. Empty if modules are linked.
  std::string line_comment = "//";
  SignatureSyntax signatures = SignatureSyntax::None;
  ErrorPatterns errors;
  bool preprocessor = false;   // It takes -D, and has headers.
  std::string empty_program;   // To see whether the runtime works at all.
  bool follows_links = false;  // A source's neighbours are those of the file that it links to.
  bool warm_forks = false;     // Its warm runner forks for each case, and so keeps no state.
  ExtraLimits allowance;
};

// The built-in table, changed by the user's own file, then for the site, then by the file `extra`.
// Either of the last two may be empty.
std::vector<Language> load_languages(const std::string& site, const std::string& extra);

// What resources/sites.toml says of a judging site.
TomlTable site_settings(const std::string& site);

const Language* language_of(const std::vector<Language>& languages, const fs::path& file);

// For a program whose language is not known, or has no such table.
ErrorPatterns errors_of_any(const std::vector<Language>& languages);

// Replaces each {name}. What a value holds is not looked at again.
Words fill_in(const Words& words, const std::map<std::string, std::string>& values);

// Fills in {megabytes} and {stack_kilobytes}. The first is for a heap, which must leave the runtime
// its allowance: a collector lets garbage fill whatever heap it is given.
Words with_memory(const Words& words, double megabytes, const ExtraLimits& allowance = {});

}  // namespace crosscheck
