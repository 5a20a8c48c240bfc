// The commands that run a failure again.
#include <fmt/format.h>

#include "harness/commands/options/options.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostPasted = 2000;
constexpr std::size_t kMostCarried = 50'000;  // Linux takes 128 KB in one argument.

// A path that would be read as an option gets ./ in front.
std::string as_argument(const std::string& word) {
  return shell_word(word.starts_with('-') && word != "-" ? "./" + word : word);
}

// An option as it would be typed, after a space. Nothing if it has its default value.
struct Spelling {
  const Options& options;
  const char* name;

  template <class Value>
  std::string operator()(Bounded<Value> number) const {
    return (*this)(number.member);
  }

  template <class Value>
  std::string operator()(Value Options::*member) const {
    return options.*member == Options().*member ? "" : spell(options.*member);
  }

  std::string spell(bool /*set*/) const { return fmt::format(" {}", name); }
  std::string spell(const Shard& shard) const {
    return fmt::format(" {} {}/{}", name, shard.index + 1, shard.count);
  }
  std::string spell(const auto& value) const {
    return fmt::format(" {} {}", name, shell_word(fmt::to_string(value)));
  }
  std::string spell(const std::vector<std::string>& values) const {
    std::string text;
    for (const std::string& value : values) text += spell(value);
    return text;
  }
};

}  // namespace

std::string program_name(const std::string& zeroth_argument) {
  const std::string wrapper = environment("CROSSCHECK_COMMAND");
  return wrapper.empty() ? zeroth_argument : wrapper;
}

std::string escape_lines(const std::string& text) {
  return replace_all(replace_all(text, "\\", "\\\\"), "\n", "\\n");
}

std::string unescape_lines(const std::string& text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i)
    plain += text[i] != '\\' || i + 1 == text.size() ? text[i] : text[++i] == 'n' ? '\n' : text[i];
  return plain;
}

// A command from CI is run in another clone, which lies elsewhere and lacks the cases just saved.
void add_commands(Options options, const LoadedProblem& problem, ProblemReport& report) {
  const bool from_ci = !options.junit.empty() || under_ci();
  const auto portable = [&](const std::string& path) {
    const std::string relative =
        from_ci && path.starts_with('/') ? relative_within(path, ".") : path;
    return relative != path && !relative.contains('/') ? "./" + relative : relative;
  };
  options.profile = report.profile == "default" ? "" : report.profile;
  options.corpus = portable(options.corpus);
  for (std::string* file :
       {&options.languages, &options.oracle, &options.reference, &options.generator,
        &options.checker, &options.validator, &options.interactor})
    *file = portable(*file);
  for (std::string& path : options.samples) path = portable(path);
  // One case needs these only for the format.
  if (!options.undescribed) options.generator.clear();
  if (!options.undescribed) options.samples.clear();
  std::string repeated;
  for (const Option& option : option_table()) {
    if (option.reproduce == Reproduce::Yes)
      repeated += std::visit(Spelling{options, option.name}, option.target);
  }
  const auto naming = [&](const SolverResult& result) {
    return !result.file.empty()                      ? as_argument(portable(result.file))
           : problem.variant(result.name) != nullptr ? as_argument(result.name)
                                                     : "--command " + shell_word(result.name);
  };

  for (SolverResult& result : report.results) {
    for (Failure& failure : result.failures) {
      std::string solver = naming(result);
      for (const SolverResult& other : report.results) {
        if (std::ranges::contains(failure.rerun.voters, other.name)) solver += " " + naming(other);
      }
      if (failure.rerun.check)
        solver += failure.rerun.check == Check::Overflow ? " --overflow" : " --sanitize";
      if (!failure.rerun.profile.empty())
        solver += " --profile " + shell_word(failure.rerun.profile);
      const bool piped = failure.rerun.case_name.empty();
      if (piped && failure.text.size() > kMostPasted) {
        failure.notes.emplace_back("the input is too long to paste; --json gives all of it");
        continue;
      }
      const bool unshared = from_ci && !piped && !failure.discovery.from_corpus;
      const bool carried = unshared && failure.text.size() <= kMostCarried;
      if (unshared && !carried)
        failure.notes.emplace_back(
            "the input is too long for a command, so copy its file from this run");
      const std::string escaped = piped || carried ? shell_word(escape_lines(failure.text)) : "";
      const auto command = [&](const char* name) {
        return fmt::format("{}{} {} {}{} --case {}{}", piped ? "printf %b " + escaped + " | " : "",
                           shell_word(portable(options.program)), name,
                           options.undescribed ? "" : as_argument(portable(problem.argument)) + " ",
                           solver, piped ? "-" : shell_word(failure.rerun.case_name),
                           carried ? fmt::format("{} --text {}", repeated, escaped) : repeated);
      };
      failure.rerun.reproduce = command("replay");
      // A guess alone would be undecided.
      if (const auto& original = failure.standing.original;
          original && !original->saved.empty() && !unshared)
        failure.rerun.reproduce += " --case " + shell_word(original->id);
      if (failure.rerun.voters.empty()) failure.rerun.explain = command("explain");
    }
  }
}

}  // namespace crosscheck
