// Chooses the command, and turns errors into exit statuses.
#include <fcntl.h>

#include "crosscheck/problem.hpp"
#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/guide/hook_copies.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/os/process.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// For completion.bash: what can follow these words, other than files.
std::vector<std::string> completions(const std::vector<std::string>& words,
                                     const Problems& built_in) {
  const auto problem = std::find_if(
      built_in.begin(), built_in.end(),
      [&](const LoadedProblem& known) { return std::ranges::contains(words, known.name()); });
  std::vector<std::string> found;
  if (problem != built_in.end() && words.back() == "--profile") {
    for (const Profile& profile : problem->manifest.profiles) found.push_back(profile.name);
    return found;
  }
  if (problem != built_in.end() && words.back() == "--case") {
    for (const SavedCase& saved : corpus_of(*problem, {}).load()) found.push_back(saved.id);
    return found;
  }
  found = next_words(words);
  if (!found[0].starts_with("--")) return found;
  if (problem == built_in.end()) {
    for (const LoadedProblem& known : built_in) found.push_back(known.name());
  } else if (std::ranges::contains(found, "--command")) {
    for (const detail::Variant& variant : problem->code.variants) found.push_back(variant.name);
  }
  return found;
}

// Every option that a reproduce command may carry.
std::string reproduced_options() {
  std::string names;
  for (const Option& option : option_table()) {
    if (option.reproduce == Reproduce::Yes) names.append(" ").append(option.name);
  }
  return names;
}

ExitStatus run(const std::vector<std::string>& arguments, const std::vector<AnyProblem>& problems) {
  Problems built_in;
  for (const AnyProblem& problem : problems) built_in.push_back(built_in_problem(problem));
  if (arguments.size() > 1 && arguments[1] == "--complete") {
    say(printable(join(completions({arguments.begin() + 2, arguments.end()}, built_in), "\n")) +
        "\n");
    return kAgreed;
  }
  std::optional<Options> options = parse_options(arguments);
  if (!options) return kAgreed;
  if (options->in_process) stay_in_process();
  sort_arguments(*options, built_in);
  if (options->watch) return watch(*options, built_in);
  const CliCommand& command = command_of(*options);
  return command.run(
      *options, command.has(kTakesNoProblem) ? Problems() : chosen_problems(*options, built_in));
}

}  // namespace

const std::vector<CliCommand>& command_table() {
  static const std::string scope =
      " --profile --where --judge --languages --oracle --reference --checker --validator --json";
  static const std::string running =
      scope +
      " --command --time-limit --memory-limit --jobs --ignore-domain --exact --sanitize --cold "
      "--style --input-file --output-file --crlf --tolerance --compare --overflow --alone "
      "--ignore-case --define --undefine --interactor --interactor-style";
  static const std::string reporting =
      running + reproduced_options() + " --junit --html --csv --feedback";
  static const std::string shrinking = " --seed --shrink-time --no-save";
  static const std::vector<CliCommand> table{
      {"check",
       check,
       "Replay the corpus, search (50,000 cases or 10 s), shrink and save",
       "",
       "PROBLEM SOLVER --cases --time --shard --no-replay --watch --blind --without --min-cases "
       "--confirm" +
           shrinking + reporting,
       {"mine.cpp --oracle brute.py --generator gen.py",
        "a.cpp b.py c.java --no-oracle --samples tests/", "fireball mine.py",
        "my-problem submissions/ --csv verdicts.csv", "my-problem --command 'ruby mine.rb'"},
       kTakesSeveralProblems},
      {"replay",
       replay,
       "Run saved cases only",
       "",
       "PROBLEM SOLVER --case --text --shard --no-save --min-cases --in-process --confirm" +
           reporting,
       {"", "fireball mine.cpp --case 3fa9"},
       kTakesSeveralProblems},
      {"shrink",
       shrink,
       "Minimise a failing input that you have",
       "PROBLEM SOLVER_AND_FILE",
       "" + shrinking + reporting,
       {"fireball mine.cpp big.in"}},
      {"verify",
       verify,
       "Try every valid input in a scope that takes 600 s at most",
       "PROBLEM",
       "SOLVER --time --shard --min-cases" + shrinking + reporting,
       {"lucky --where 'R, C <= 3' --where '0 <= a <= 2'"},
       kNeedsFormat},
      {"compare",
       compare_solvers,
       "Time solvers on the same inputs, at several sizes (10 s)",
       "PROBLEM",
       "SOLVER --baseline --max-ratio --time --no-replay" + shrinking + reporting,
       {"fireball fast --baseline cell-vectors",
        "my-problem new.cpp --baseline old.cpp --max-ratio 1.1"},
       kNeedsFormat},
      {"worst",
       worst,
       "Search for the slowest valid input (20 s)",
       "PROBLEM",
       "SOLVER --time --out --blind --without" + shrinking + reporting,
       {"my-problem mine.cpp --out slow.in"},
       kNeedsFormat},
      {"score",
       score,
       "Show which faulty solvers the search (20 s) and the corpus catch",
       "PROBLEM",
       "SOLVER --cases --time --corpus --blind --without --out --generator --samples" + shrinking +
           running,
       {"fireball --seed 1"}},
      {"explain",
       explain,
       "Show what happens on a case, and where a solver departs",
       "PROBLEM",
       "SOLVER --case --text" + reporting,
       {"fireball --case sample-1", "lucky mine.py --case my.in --html why.html"}},
      {"solve",
       solve,
       "Print the oracle's answer, or a solver's",
       "PROBLEM",
       "FILE --solver --in-process" + running,
       {"fireball input.txt", "lucky --solver minimax < input.txt"}},
      {"validate",
       validate,
       "Say whether inputs are legal",
       "PROBLEM FILE",
       "" + scope,
       {"fireball tests/*.in"}},
      {"generate",
       generate,
       "Write .in and .ans files, from the smallest to full size (20 by default)",
       "PROBLEM --out",
       "--seed --cases --jobs" + scope,
       {"lucky --cases 20 --out tests"}},
      {"new",
       start_problem,
       "Start a problem of your own",
       "DIR",
       "--from --oracle --json",
       {"my-problem", ". --from tests/*.in", ". --from gen.py --oracle brute.py"},
       kTakesNoProblem},
      {"list", list, "List problems, profiles and solvers", "", "PROBLEM --json", {"", "fireball"}},
      {"corpus list",
       corpus_list,
       "List saved cases",
       "",
       "PROBLEM --corpus" + scope,
       {"fireball"}},
      {"corpus add",
       corpus_add,
       "Save inputs, with the oracle's answers",
       "PROBLEM FILE",
       "--corpus --name" + scope,
       {"fireball tricky.in --name corner-wrap"}},
      {"corpus remove",
       corpus_remove,
       "Delete saved cases",
       "PROBLEM ID",
       "--corpus --json",
       {"my-problem 3fa9 old-sample"}},
      {"corpus refresh",
       corpus_refresh,
       "Replace stored answers with those that the oracle gives now",
       "PROBLEM",
       "ID --corpus" + scope,
       {"my-problem"}},
      {"corpus import",
       corpus_import,
       "Save a folder of .in files with their .ans or .out",
       "PROBLEM DIR",
       "--corpus" + scope,
       {"my-problem data/"}},
      {"corpus export",
       corpus_export,
       "Write the cases as a Kattis or online-judge-tools folder",
       "PROBLEM DIR,--out",
       "--corpus --format" + scope,
       {"fireball test --format oj"}},
      {"corpus prune",
       corpus_prune,
       "Propose the fewest cases that catch every faulty solver",
       "PROBLEM",
       "SOLVER --corpus --delete" + running,
       {"fireball", "fireball --delete"}},
  };
  return table;
}

const CliCommand& command_of(const Options& options) {
  return *std::ranges::find(command_table(), options.command, &CliCommand::name);
}

int main(int argc, char** argv, const std::vector<AnyProblem>& problems) {
  // If a standard descriptor were closed, the next file to be opened would take its place.
  for (const int fd : {0, 1, 2}) {
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  catch_signals();
  reap_if_first_process();
  connect_hooks_and_sanitizers();
  ExitStatus status = kHarnessFailed;
  try {
    status = run({argv, argv + argc}, problems);
  } catch (const Error& error) {
    warn(error.what());
    status = error.status;
  } catch (const std::exception& error) {
    warn(error.what());
  }
  close_workspace();
  return interrupted() ? kInterrupted : status;
}

}  // namespace crosscheck
