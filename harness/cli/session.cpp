#include "harness/cli/session.hpp"

#include <fmt/format.h>
#include <strings.h>

#include "harness/format/read.hpp"
#include "harness/judge/property.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// A path that would be read as an option gets ./ in front.
std::string as_argument(const std::string& word) {
  return shell_word(word.starts_with('-') && word != "-" ? "./" + word : word);
}

}  // namespace

Tasks chosen_tasks(const Options& options, const Tasks& built_in) {
  if (options.problem.empty()) {
    if (built_in.empty() || !options.commands.empty() || !options.cases.empty())
      throw UserError("name a problem first, as in " + options.command + " PROBLEM");
    return built_in;
  }
  std::vector<std::string> names;
  for (const Task& task : built_in) {
    if (task.name() == options.problem) return {task};
    names.push_back(task.name());
  }
  if (is_file(options.problem) &&
      strcasecmp(fs::path(options.problem).extension().c_str(), ".toml") != 0)
    throw UserError(fmt::format("name the problem before the file, as in {} PROBLEM {}",
                                options.command, shell_word(options.problem)));
  if (!is_folder(options.problem) && !is_file(options.problem)) {
    throw UserError(
        fmt::format("{} is neither a built-in problem nor a folder with a problem.toml; {}",
                    quote(options.problem), suggest(options.problem, names)));
  }
  return {folder_task(options.problem)};
}

std::vector<std::string> solver_names(const Task& task, bool faulty) {
  std::vector<std::string> names;
  for (const detail::Variant& variant : task.code.variants) {
    if (variant.faulty == faulty) names.push_back(variant.name);
  }
  for (const Snippet& listed : faulty ? task.manifest.faulty : task.manifest.solvers)
    names.push_back(listed.text);
  return names;
}

Corpus corpus_of(const Task& task, const Options& options) {
  return {(fs::path(options.corpus) / task.name()).lexically_normal(), task.code.corpus};
}

Options with_profile_of(const Task& task, Options options, const std::vector<SavedCase>& cases) {
  if (!options.profile.empty() || cases.size() != 1) return options;
  if (const Profile* profile = task.manifest.admitting(cases[0].text))
    options.profile = profile->name;
  return options;
}

Session::Session(const Task& chosen, Options given)
    : task(chosen),
      options(std::move(given)),
      profile(task.manifest.profile(options.profile.empty() ? "default" : options.profile)),
      scope(profile.spec.narrowed(snippets_of(options.where, "--where"))),
      corpus(corpus_of(task, options)) {}

const BuildOptions& Session::build_options() {
  if (!build_) build_ = {load_languages(options.languages), options.sanitize, options.style};
  return *build_;
}

Judge& Session::judge() {
  if (!judge_) judge_.emplace(task, build_options(), options.cold, options.exact);
  return *judge_;
}

Limits Session::limits_for(const Solver& solver) const {
  Limits limits = solver.allowance({profile.time_limit, profile.memory_limit});
  if (options.time_limit > 0) limits.seconds = options.time_limit;
  if (options.memory_limit > 0) limits.megabytes = options.memory_limit;
  return limits;
}

Subject Session::program_subject(const std::string& name, Built built,
                                 std::vector<std::string> arguments) const {
  if (!options.property.empty())
    throw UserError("--property works only with registered solvers, and " + quote(name) +
                    " is a program");
  std::vector<fs::path> files = built.watched;
  auto solver = program_solver(task.format(), name, std::move(built),
                               {options.cold, options.input_file, options.output_file});
  return {.name = name,
          .solver = solver,
          .limits = limits_for(*solver),
          .arguments = std::move(arguments),
          .files = std::move(files)};
}

Subject Session::function_subject(const detail::Variant& variant) const {
  auto solver =
      options.property.empty()
          ? function_solver([&variant](const Case& input) { return variant.solve(input.typed()); })
          : property_solver(task, variant, options.property);
  Subject subject{.name = variant.name,
                  .solver = solver,
                  .limits = limits_for(*solver),
                  .property = options.property,
                  .arguments = {variant.name}};
  if (!options.property.empty() && options.time_limit == 0)
    subject.limits.seconds *= kPropertyTimeFactor;
  if (!options.ignore_domain)
    subject.domain = snippets_of(variant.domain, "the domain of " + variant.name);
  subject.domain_rules = parse_rules(task.format(), subject.domain, scope.rules());
  return subject;
}

Subject Session::subject(const std::string& name) {
  for (const detail::Variant& variant : task.code.variants) {
    if (variant.name == name) return function_subject(variant);
  }
  std::vector<Snippet> listed = task.manifest.solvers;
  listed.insert(listed.end(), task.manifest.faulty.begin(), task.manifest.faulty.end());
  const auto entry = std::find_if(listed.begin(), listed.end(),
                                  [&](const Snippet& other) { return other.text == name; });
  // A name that the user typed means a file here first, and one from problem.toml means its own.
  const bool own = entry != listed.end() && !(names_solvers() && is_file(name));
  if (!own && !is_file(name)) {
    std::vector<std::string> known = solver_names(task, false);
    for (const std::string& other : solver_names(task, true)) known.push_back(other);
    std::error_code error;
    const fs::path folder = fs::path(name).parent_path();
    for (const auto& file : fs::directory_iterator(folder.empty() ? "." : folder, error))
      known.push_back(folder / file.path().filename());
    const std::string hint = suggest(name, known);
    throw UserError(
        fmt::format("{} is neither a solver of {} nor a file; {}", quote(name), task.name(),
                    hint.starts_with("did") ? hint : suggest("", solver_names(task, false))));
  }
  const std::string path = own ? path_in(task, *entry).string() : name;
  return program_subject(
      name,
      build_file(path, build_options(), task.manifest.method ? &*task.manifest.method : nullptr),
      {path});
}

std::vector<Subject> Session::subjects(bool faulty) {
  std::vector<Subject> all;
  for (const std::string& name : names_solvers() ? options.solvers : solver_names(task, faulty)) {
    if (names_solvers() || options.property.empty() || has_property(task, name, options.property))
      all.push_back(subject(name));
  }
  for (const std::string& line : options.commands)
    all.push_back(program_subject(line, build_command(line, build_options()), {"--command", line}));
  if (all.empty())
    throw UserError(fmt::format(
        "{} lists no {} to try; name one, or add {} = [...] to problem.toml", task.name(),
        faulty ? "faulty solver" : "solver", faulty ? "faulty" : "solvers"));
  return all;
}

Case Session::parse(const std::string& text, const std::string& file) const {
  Input input = read_in_profile(task.manifest, profile, text, file);
  if (!options.where.empty() && !scope.admits(input)) input = read_input(scope, text, file);
  return {task, std::move(input)};
}

Case Session::parse(const SavedCase& saved) const {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  return parse(saved.text, saved.path);
}

Case Session::read(const std::string& file) {
  const std::string shown = file == "-" ? "standard input" : file;
  Case input = parse(decode_text(read_file(file)), shown);
  if (task.manifest.validator.text.empty()) return input;
  if (const auto objection = judge().objection(input))
    throw InvalidInput(shown + ": " + *objection);
  return input;
}

std::string Session::command_line(const std::string& command, const Subject& subject,
                                  const std::string& case_id) const {
  std::vector<std::string> words{options.program, command, as_argument(task.argument)};
  for (const std::string& word : subject.arguments)
    words.push_back(word == "--command" ? word : as_argument(word));
  const auto option = [&](const char* name, const std::string& value,
                          const std::string& usual = "") {
    if (value != usual) words.insert(words.end(), {name, shell_word(value)});
  };
  option("--case", case_id);
  option("--profile", profile.name, "default");
  option("--corpus", options.corpus, "corpus");
  option("--property", options.property);
  option("--languages", options.languages);
  option("--style", options.style, "auto");
  option("--input-file", options.input_file);
  option("--output-file", options.output_file);
  option("--time-limit", fmt::format("{}", options.time_limit), fmt::format("{}", 0.0));
  option("--memory-limit", fmt::format("{}", options.memory_limit), fmt::format("{}", 0.0));
  for (const auto& [name, set] : {std::pair("--ignore-domain", options.ignore_domain),
                                  {"--exact", options.exact},
                                  {"--sanitize", options.sanitize}}) {
    if (set) words.emplace_back(name);
  }
  return join(words, " ");
}

}  // namespace crosscheck
