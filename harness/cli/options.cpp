#include "harness/cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <random>

#include "harness/report/terminal.hpp"
#include "harness/run/pool.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr const char* kFooter =
    "PROBLEM is a built-in name, or a folder with a problem.toml.\n"
    "SOLVER is a registered name, a source file or an executable.\n\n"
    "Exit status: 0 all agree; 1 a solver failed or an input is illegal; 2 a bad call or file;\n"
    "3 the oracle, the checker or crosscheck failed; 130 interrupted.";

template <class Number>
Number parse_number(const std::string& option, std::string_view text, Number least, Number most) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  throw UserError(fmt::format("{} takes a {}number from {} to {}, not {}", option,
                              std::is_integral_v<Number> ? "whole " : "", least, most,
                              quote(text)));
}

class Grammar {
 public:
  explicit Grammar(Options& options) : options_(options) {
    app.footer(kFooter);
    app.set_version_flag("--version", "crosscheck " CROSSCHECK_VERSION);
    app.require_subcommand(0, 1);
    judging_commands();
    input_commands();
    corpus_commands();
  }

  CLI::App app{"Finds the smallest valid input on which a solver disagrees with an oracle.",
               "crosscheck"};

 private:
  void command(CLI::App& parent, const char* name, const char* purpose,
               std::initializer_list<const char*> examples) {
    current_ = parent.add_subcommand(name, purpose);
    std::string footer = "Examples:\n";
    for (const char* example : examples)
      footer += fmt::format("  {} {}\n", options_.program, example);
    current_->footer(footer + "\n" + kFooter);
    flag("--json", options_.json, "Print JSON in place of text");
  }

  void flag(const char* name, bool& value, const char* help) {
    current_->add_flag(name, value, help);
  }

  CLI::Option* text(const char* name, const char* what, std::string& value, const char* help) {
    return current_->add_option(name, value, help)->type_name(what);
  }

  CLI::Option* texts(const char* name, const char* what, std::vector<std::string>& values,
                     const char* help) {
    return current_->add_option(name, values, help)
        ->type_name(what)
        ->allow_extra_args(name[0] != '-');
  }

  template <class Number>
  void number(const char* name, const char* what, Number& value, Number least, Number most,
              const char* help) {
    const auto store = [=, &value](const std::string& given) {
      value = parse_number(name, given, least, most);
    };
    current_->add_option_function<std::string>(name, store, help)->type_name(what);
  }

  void problem(bool required) {
    text("PROBLEM", "", options_.problem,
         required ? "The problem" : "The problem (default: every built-in one)")
        ->required(required);
    text("--profile", "NAME", options_.profile, "Which limits to use");
    texts("--where", "CONSTRAINT", options_.where, "Narrow the limits (repeatable)");
    text("--languages", "FILE", options_.languages, "Change how languages are built and run");
  }

  void corpus() {
    text("--corpus", "DIR", options_.corpus, "Where cases are kept (default ./corpus)");
  }
  void seed() {
    number<std::uint64_t>("--seed", "S", options_.seed, 0, UINT64_MAX, "Random by default");
  }
  void cases(const char* help) {
    number<std::uint64_t>("--cases", "N", options_.case_budget, 1, kEndless / 2, help);
  }
  void time(const char* help) { number("--time", "SECONDS", options_.seconds, 0.001, 1e9, help); }
  void solvers() { texts("SOLVER", "", options_.solvers, "Default: the problem's own"); }

  void running() {
    texts("--command", "LINE", options_.commands, "A command line to use as a solver (repeatable)");
    number("--time-limit", "SECONDS", options_.time_limit, 0.001, 1e6,
           "CPU time for one run, with no allowance added");
    number("--memory-limit", "MB", options_.memory_limit, 1.0, 1e6, "Resident memory for one run");
    number("--jobs", "J", options_.jobs, 1, 1024,
           "Worker processes (default: the cores available)");
    flag("--ignore-domain", options_.ignore_domain,
         "Try solvers outside the domains that they declare");
    flag("--exact", options_.exact, "Compare answers byte for byte, not by tokens");
    flag("--sanitize", options_.sanitize, "Build C and C++ with ASan, UBSan and assertions");
    flag("--cold", options_.cold, "Start a new process for every case");
    text("--style", "STYLE", options_.style, "Whether sources are programs or methods")
        ->check(CLI::IsMember({"auto", "stdin", "method"}));
    text("--input-file", "NAME", options_.input_file, "Programs read this file");
    text("--output-file", "NAME", options_.output_file, "Programs write their answer to this file");
  }

  void reporting() {
    running();
    corpus();
    text("--property", "NAME", options_.property,
         "Test one of the problem's properties, not the answer");
    text("--junit", "FILE", options_.junit, "Also write a JUnit report");
    text("--html", "FILE", options_.html, "Also write a self-contained page");
  }

  void shrinking() {
    seed();
    number("--shrink-time", "SECONDS", options_.shrink_seconds, 0.0, 1e9,
           "For each failure (default 10)");
    flag("--no-save", options_.no_save, "Save no case");
  }

  void shard() {
    const auto store = [this](const std::string& given) {
      const std::size_t slash = given.find('/');
      if (slash == std::string::npos)
        throw UserError("--shard takes I/N, as in 1/4, not " + quote(given));
      const auto count =
          parse_number<std::uint64_t>("--shard's N", given.substr(slash + 1), 1, 1'000'000);
      options_.shard = {
          parse_number<std::uint64_t>("--shard's I", given.substr(0, slash), 1, count) - 1, count};
    };
    current_
        ->add_option_function<std::string>("--shard", store,
                                           "Run slice I (from 1) of N disjoint slices")
        ->type_name("I/N");
  }

  void judging_commands() {
    command(app, "check", "Replay the corpus, search, shrink and save",
            {"check fireball mine.py", "check lucky --seed 42 --cases 1000",
             "check my-problem --command 'ruby mine.rb'"});
    problem(false), solvers(), cases("Search this many cases (default: 50,000 or 10 s)"),
        time("Search for this long"), shrinking(), shard(), reporting();
    flag("--no-replay", options_.no_replay, "Search only");
    flag("--watch", options_.watch, "Run again whenever a solver's file changes");

    command(app, "replay", "Run saved cases only",
            {"replay", "replay fireball mine.cpp --case 3fa9"});
    problem(false), solvers(),
        texts("--case", "ID", options_.cases, "An id, the start of one, or a file (repeatable)"),
        shard(), reporting();
    flag("--no-save", options_.no_save, "Has no effect: replay saves nothing");

    command(app, "shrink", "Minimise a failing input that you have",
            {"shrink fireball mine.cpp big.in"});
    problem(true),
        texts("SOLVER_AND_FILE", "", options_.solvers, "The solver, then the input")->required(),
        shrinking(), reporting();

    command(app, "verify", "Try every valid input in a bounded scope",
            {"verify lucky --where 'R, C <= 3' --where '0 <= a <= 2'"});
    problem(true), solvers(), time("Refuse a scope that would take longer (default 600)"),
        shrinking(), shard(), reporting();

    command(app, "score", "Show which faulty solvers the search and the corpus catch",
            {"score fireball --seed 1"});
    problem(true), solvers(), cases("Search this many cases at most"),
        time("Search this long at most (default 20)"), shrinking(), corpus(), running();

    command(
        app, "explain", "Show what happens on a case, and where a solver departs",
        {"explain fireball --case sample-1", "explain lucky mine.py --case my.in --html why.html"});
    problem(true), solvers(),
        texts("--case", "ID", options_.cases, "An id, the start of one, or a file")->required(),
        reporting();
  }

  void input_commands() {
    command(app, "solve", "Print the oracle's answer, or a solver's",
            {"solve fireball input.txt", "solve lucky --solver minimax < input.txt"});
    problem(true), texts("FILE", "", options_.files, "Default: standard input"),
        texts("--solver", "SOLVER", options_.solvers, "Ask this solver"), running();

    command(app, "validate", "Say whether inputs are legal", {"validate fireball tests/*.in"});
    problem(true), texts("FILE", "", options_.files, "Inputs, or - for standard input")->required();

    command(app, "generate", "Write .in and .ans files", {"generate lucky --cases 20 --out tests"});
    problem(true), seed(), cases("How many (default 20)"),
        text("--out", "DIR", options_.out, "Where to write them")->required();

    command(app, "new", "Start a problem of your own", {"new my-problem"});
    text("DIR", "", options_.out, "A new or empty folder")->required();

    command(app, "list", "List problems, profiles and solvers", {"list", "list fireball"});
    text("PROBLEM", "", options_.problem, "The problem (default: every built-in one)");
  }

  void corpus_commands() {
    CLI::App& parent =
        *app.add_subcommand("corpus", "Look after saved cases")->require_subcommand(1);
    parent.footer(fmt::format("Examples:\n  {0} corpus list fireball\n  {0} corpus add --help",
                              options_.program));
    command(parent, "list", "List saved cases", {"corpus list fireball"});
    problem(false), corpus();

    command(parent, "add", "Save inputs, with the oracle's answers",
            {"corpus add fireball tricky.in --name corner-wrap"});
    problem(true), texts("FILE", "", options_.files, "Inputs, or - for standard input")->required(),
        corpus();
    text("--name", "NAME", options_.name, "Its id, in place of a hash");

    command(parent, "import", "Save a folder of .in files with their .ans or .out",
            {"corpus import my-problem data/"});
    problem(true), text("DIR", "", options_.out, "The folder")->required(), corpus();

    command(parent, "export", "Write the cases as a Kattis or online-judge-tools folder",
            {"corpus export fireball test --format oj"});
    problem(true), text("DIR,--out", "DIR", options_.out, "The folder")->required(), corpus();
    text("--format", "FORMAT", options_.format, "kattis writes .ans, and oj writes .out")
        ->check(CLI::IsMember({"kattis", "oj"}));

    command(parent, "prune", "Propose the fewest cases that catch every faulty solver",
            {"corpus prune fireball", "corpus prune fireball --delete"});
    problem(true), solvers(), corpus(), running();
    flag("--delete", options_.remove, "Delete the others");
  }

  Options& options_;
  CLI::App* current_ = nullptr;
};

// The innermost command that the words name, and how many of them name it.
std::pair<const CLI::App*, std::size_t> descend(const CLI::App& app,
                                                const std::vector<std::string>& words) {
  const CLI::App* at = &app;
  std::size_t depth = 0;
  for (; depth < words.size(); ++depth) {
    const auto named = at->get_subcommands(
        [&](const CLI::App* inner) { return inner->get_name() == words[depth]; });
    if (named.empty()) break;
    at = named[0];
  }
  return {at, depth};
}

std::vector<std::string> names_in(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::App* inner : command.get_subcommands({})) names.push_back(inner->get_name());
  if (!names.empty()) return names;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

// CLI11's own message, unless a name was mistyped.
std::string complaint(const CLI::App& app, const std::vector<std::string>& words,
                      const std::string& message) {
  const auto [command, depth] = descend(app, words);
  const std::vector<std::string> names = names_in(*command);
  if (!command->get_subcommands({}).empty()) {
    return depth == words.size() ? "name a command; " + suggest("", names)
                                 : fmt::format("unknown command {}; {}", quote(words[depth]),
                                               suggest(words[depth], names));
  }
  for (const std::string& word : words) {
    const std::string name = word.substr(0, word.find('='));
    if (name.size() > 2 && name.starts_with("--") &&
        std::count(names.begin(), names.end(), name) == 0) {
      return fmt::format("{} has no option {}; {}", command->get_name(), quote(name),
                         suggest(name, names));
    }
  }
  return fmt::format(
      "{}; see {} --help", message,
      join({words.begin(), words.begin() + static_cast<std::ptrdiff_t>(depth)}, " "));
}

}  // namespace

std::string program_name(const std::string& zeroth_argument) {
  const std::string wrapper = environment("CROSSCHECK_COMMAND");
  return shell_word(wrapper.empty() ? zeroth_argument : wrapper);
}

std::optional<Options> parse_options(std::vector<std::string> arguments) {
  Options options;
  options.program = program_name(arguments[0]);
  options.seed = std::random_device()();
  options.jobs = available_cores();
  arguments.erase(arguments.begin());
  if (arguments.empty()) arguments = {"check"};
  if (arguments[0] == "help")
    std::rotate(arguments.begin(), arguments.begin() + 1, arguments.end()),
        arguments.back() = "--help";
  Grammar grammar(options);
  try {
    grammar.app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0)
      throw UserError(complaint(grammar.app, arguments, error.what()));
    std::ostringstream help;
    grammar.app.exit(error, help);
    say(help.str());
    return std::nullopt;
  }
  const std::size_t depth = descend(grammar.app, arguments).second;
  if (depth == 0) throw UserError(complaint(grammar.app, arguments, ""));
  options.command =
      join({arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(depth)}, " ");
  if (options.command == "check" && options.shard.count > 1 &&
      grammar.app.get_subcommand("check")->count("--seed") == 0)
    warn("shards are slices of one search only if they all get the same --seed");
  for (const std::string& file : {options.input_file, options.output_file}) {
    if (!file.empty() && !is_plain_name(file))
      throw UserError(quote(file) + " must be a plain file name: programs run in a scratch folder");
  }
  return options;
}

std::vector<std::string> next_words(const std::vector<std::string>& words) {
  Options unused;
  const Grammar grammar(unused);
  return names_in(*descend(grammar.app, words).first);
}

}  // namespace crosscheck
