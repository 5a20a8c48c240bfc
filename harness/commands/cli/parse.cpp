// Parses the command line, by the tables of commands and options.
#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <random>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresExplained = 10;

constexpr const char* kFooter =
    "PROBLEM is a built-in name, a folder with a problem.toml, or a Kattis or Polygon package.\n"
    "With --oracle, and --generator or --samples, it can be left out.\n"
    "SOLVER is a registered name, a source file, an executable, or a folder of sources.\n\n"
    "Exit status: 0 all agree; 1 a solver failed or an input is illegal; 2 a bad call or file;\n"
    "3 the oracle, the checker or crosscheck failed; 4 only a guessed input fails; 130 "
    "interrupted.";

template <class Number>
Number parse_number(const std::string& option, std::string_view text, Number least, Number most) {
  if (const auto value = read_number<Number>(text); value && *value >= least && *value <= most)
    return *value;
  throw UserError(fmt::format("{} takes a {}number from {} to {}, not {}", option,
                              std::is_integral_v<Number> ? "whole " : "", least, most,
                              quote(text)));
}

Shard parse_shard(const std::string& given) {
  const std::size_t slash = given.find('/');
  if (slash == std::string::npos)
    throw UserError("--shard takes I/N, as in 1/4, not " + quote(given));
  const auto count =
      parse_number<std::uint64_t>("--shard's N", given.substr(slash + 1), 1, 1'000'000);
  return {parse_number<std::uint64_t>("--shard's I", given.substr(0, slash), 1, count) - 1, count};
}

// CLI11 would take a word in brackets for a list, so such a word is given this ending for a while.
constexpr std::string_view kNoList = "\x1f";

std::string as_given(const std::string& word) {
  return word.substr(0, word.size() - (word.ends_with(kNoList) ? kNoList.size() : 0));
}

// Adds one option to a command.
struct Binding {
  CLI::App& app;
  Options& options;
  const Option& option;

  CLI::Option* operator()(bool Options::*flag) const {
    return app.add_flag(option.name, options.*flag, option.help);
  }
  CLI::Option* operator()(std::string Options::*text) const {
    return app.add_option(option.name, options.*text, option.help)->transform(as_given);
  }
  CLI::Option* operator()(std::vector<std::string> Options::*texts) const {
    return app.add_option(option.name, options.*texts, option.help)
        ->transform(as_given)
        ->allow_extra_args(option.name[0] != '-' || std::string_view(option.value_name) == "FILES");
  }
  CLI::Option* operator()(Shard Options::*shard) const {
    return parsed(options.*shard, parse_shard);
  }
  template <class Number>
  CLI::Option* operator()(Bounded<Number> number) const {
    return parsed(options.*number.member, [number, name = option.name](const std::string& given) {
      return parse_number(name, given, number.least, number.most);
    });
  }

  CLI::Option* parsed(auto& value, auto parse) const {
    return app.add_option_function<std::string>(
        option.name, [&value, parse](const std::string& given) { value = parse(as_given(given)); },
        option.help);
  }
};

void add_command(CLI::App& parent, const CliCommand& command, Options& options) {
  CLI::App& app =
      *parent.add_subcommand(std::string(split_words(command.name).back()), command.purpose);
  std::string footer = "Examples:\n";
  for (const char* example : command.examples)
    footer += fmt::format("  {} {} {}\n", shell_word(options.program), command.name, example);
  app.footer(footer + "\n" + kFooter);
  for (const Option& option : option_table()) {
    if (!command.takes(option.name)) continue;
    CLI::Option* added = std::visit(Binding{app, options, option}, option.target);
    added->type_name(option.value_name)->required(command.needs(option.name));
    if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
  }
}

std::unique_ptr<CLI::App> grammar(Options& options) {
  auto app = std::make_unique<CLI::App>(
      "Finds the smallest valid input on which a solver disagrees with an oracle.", "crosscheck");
  app->footer(kFooter)->require_subcommand(0, 1)->set_version_flag(
      "--version", "crosscheck " CROSSCHECK_VERSION);
  CLI::App& corpus =
      *app->add_subcommand("corpus", "Look after saved cases")->require_subcommand(1);
  corpus.footer(fmt::format("Examples:\n  {0} corpus list fireball\n  {0} corpus add --help",
                            shell_word(options.program)));
  for (const CliCommand& command : command_table())
    add_command(std::string_view(command.name).starts_with("corpus ") ? corpus : *app, command,
                options);
  return app;
}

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

std::optional<Options> parse_options(std::vector<std::string> arguments) {
  Options options;
  options.program = program_name(arguments[0]);
  options.seed = std::random_device()();
  options.jobs = available_cores();
  arguments.erase(arguments.begin());
  if (arguments.empty()) arguments = {"check"};
  if (arguments[0] == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const auto app = grammar(options);
  try {
    std::vector<std::string> words(arguments.rbegin(), arguments.rend());
    for (std::string& word : words) word += word.ends_with(']') ? kNoList : "";
    app->parse(std::move(words));
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0)
      throw UserError(complaint(*app, arguments, replace_all(error.what(), kNoList, "")));
    std::ostringstream help;
    app->exit(error, help);
    say(help.str());
    return std::nullopt;
  }
  const auto [command, depth] = descend(*app, arguments);
  if (depth == 0) throw UserError(complaint(*app, arguments, ""));
  options.command =
      join({arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(depth)}, " ");
  if (command_of(options).run == check && options.shard.count > 1 && command->count("--seed") == 0)
    warn("give every shard the same --seed, or they will not be slices of one search");
  for (const std::string& file : {options.input_file, options.output_file}) {
    if (!file.empty() && !is_plain_name(file))
      throw UserError(quote(file) + " must be a plain file name: programs run in a scratch folder");
  }
  options.without = options.left_out;
  if (options.alone) options.without.emplace_back(kSecondOpinionPart);
  if (options.no_replay) options.without.emplace_back(kReplayPart);
  const CLI::Option* shrink_time = command->get_option_no_throw("--shrink-time");
  options.patient = shrink_time != nullptr && shrink_time->count() > 0;
  if (!options.html.empty() || !options.feedback.empty())
    options.failures_explained = kFailuresExplained;
  return options;
}

std::vector<std::string> next_words(const std::vector<std::string>& words) {
  Options unused;
  return names_in(*descend(*grammar(unused), words).first);
}

}  // namespace crosscheck
