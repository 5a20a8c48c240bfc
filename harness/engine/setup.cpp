#include "harness/engine/setup.hpp"

#include <fmt/format.h>

#include "harness/run/pool.hpp"
#include "harness/spec/read.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// A property may call its solver several times, and an oracle too.
constexpr double kPropertyTimeFactor = 20;

// A scout stops by its count of steps, so these are only a backstop.
Limits scout_limits(const Limits& plain) {
  return {std::max(3.0, plain.seconds), std::max(1024.0, plain.megabytes)};
}

const Profile& choose_profile(const Manifest& manifest, const std::string& name,
                              const SavedCase* wanted) {
  if (!name.empty()) return manifest.profile(name);
  const Profile* admitting = wanted == nullptr ? nullptr : manifest.admitting(wanted->text);
  return admitting != nullptr ? *admitting : manifest.profiles[0];
}

// What problem.toml says overrides the site.
Comparison comparison_for(const Manifest& manifest, const std::string& site, bool exact) {
  const TomlTable rules = site.empty() ? TomlTable::parse("", "") : site_settings(site);
  Comparison comparison{exact, manifest.answer_separators, manifest.float_tolerance};
  comparison.reals_only = !comparison.tolerance && rules.has("real_tolerance");
  if (comparison.reals_only) comparison.tolerance = rules.number("real_tolerance");
  comparison.ignore_case = manifest.ignore_case.value_or(rules.flag("ignore_case").value_or(false));
  if (!manifest.ignore_case) comparison.any_case = rules.texts("any_case");
  comparison.lines = rules.has("lines") && !comparison.tolerance && !comparison.ignore_case &&
                     comparison.separators.empty();
  return comparison;
}

[[noreturn]] void fail_unknown_solver(const LoadedProblem& problem, const std::string& name) {
  std::vector<std::string> known = problem.solver_names(false);
  for (const std::string& other : problem.solver_names(true)) known.push_back(other);
  std::error_code error;
  const fs::path folder = fs::path(name).parent_path();
  for (const auto& file : fs::directory_iterator(folder.empty() ? "." : folder, error))
    known.push_back(folder / file.path().filename());
  const std::string hint = suggest(name, known);
  throw UserError(
      fmt::format("{} is neither a solver of {} nor a file; {}", quote(name), problem.name(),
                  hint.starts_with("did") ? hint : suggest("", problem.solver_names(false))));
}

}  // namespace

Corpus corpus_of(const LoadedProblem& problem, const Settings& settings) {
  return {(fs::path(settings.corpus) / problem.name()).lexically_normal(), problem.code.corpus,
          problem.is_folder && !problem.manifest.named ? problem.folder : fs::path()};
}

Setup::Setup(const LoadedProblem& chosen, Settings given, Events listener, const SavedCase* wanted)
    : problem(chosen),
      settings(std::move(given)),
      events(std::move(listener)),
      profile(choose_profile(problem.manifest, settings.profile, wanted)),
      scope(narrowed(profile.spec, snippets_of(settings.where, "--where"))),
      oracle_scope(try_narrowing(scope, problem.manifest.oracle_where)),
      corpus(corpus_of(problem, settings)),
      site_(settings.site.empty() ? problem.manifest.judge : settings.site) {}

const BuildOptions& Setup::build_options() {
  if (!build_)
    build_ = {load_languages(site_, settings.languages), settings.sanitize, settings.style};
  return *build_;
}

const BuildOptions& Setup::trusted_options() {
  if (!trusted_) trusted_ = {load_languages("", settings.languages)};
  return *trusted_;
}

Oracle& Setup::oracle() {
  if (oracle_) return *oracle_;
  const Snippet& listed = problem.manifest.reference;
  if (!settings.reference.empty() && !is_file(settings.reference))
    throw UserError(fmt::format("--reference {} is not a file", quote(settings.reference)));
  return oracle_.emplace(problem, trusted_options(), settings.cold,
                         comparison_for(problem.manifest, site_, settings.exact),
                         !settings.reference.empty() || listed.text.empty()
                             ? fs::path(settings.reference)
                             : problem.path_of(listed));
}

std::optional<Helper> Setup::validator() {
  const Snippet& name = problem.manifest.validator;
  if (name.text.empty()) return std::nullopt;
  return Helper(problem, "validator", name, problem.manifest.validator_style, trusted_options());
}

Tester& Setup::tester() {
  if (tester_) return *tester_;
  std::vector<Judge> judges{oracle_judge(oracle()), stored_answer_judge(oracle()),
                            vote_judge(oracle(), panel), limits_judge()};
  if (!settings.property.empty()) judges = {property_judge(problem, settings.property)};
  return tester_.emplace(std::move(judges), validator());
}

Limits Setup::limits_for(const Runnable& runnable) const {
  Limits limits = runnable.allowance(
      {profile.time_limit * (settings.property.empty() ? 1 : kPropertyTimeFactor),
       profile.memory_limit});
  if (settings.time_limit > 0) limits.seconds = settings.time_limit;
  if (settings.memory_limit > 0) limits.megabytes = settings.memory_limit;
  return limits;
}

Built Setup::build(const fs::path& file, const BuildOptions& options) const {
  const std::optional<Method>& method = problem.manifest.method;
  return build_file(file, options, method ? &*method : nullptr);
}

ProgramOptions Setup::program_options() const {
  return {settings.cold, settings.input_file, settings.output_file, settings.crlf};
}

std::shared_ptr<Scout> Setup::scout(const Solver& solver) {
  if (solver.variant != nullptr && problem.code.instrumented)
    return std::make_shared<Scout>(problem, solver.name, scout_limits(solver.limits));
  const Language* its = language(solver.file);
  if (its == nullptr || !its->scout.instruments()) return nullptr;
  return std::make_shared<Scout>(
      build(solver.file, {build_options().languages, false, settings.style, true}),
      program_options(), scout_limits(solver.limits));
}

std::shared_ptr<Scout> Setup::oracle_scout() {
  if (problem.manifest.oracle.text.empty()) return nullptr;
  const fs::path file = problem.path_of(problem.manifest.oracle);
  const BuildOptions options{.languages = trusted_options().languages, .instrument = true};
  const Language* its = language_of(options.languages, file);
  if (its == nullptr || !its->scout.instruments()) return nullptr;
  return std::make_shared<Scout>(
      build(file, options), ProgramOptions{settings.cold},
      scout_limits(its->allowance.on({profile.time_limit, profile.memory_limit})));
}

bool Setup::can_sanitize(const Solver& solver) {
  const Language* its = language(solver.file);
  return its != nullptr && !its->sanitize.empty() && !settings.sanitize;
}

Solver Setup::sanitized(const Solver& solver) {
  return program(solver.name,
                 build(solver.file, {build_options().languages, true, settings.style}));
}

Solver Setup::program(const std::string& name, Built built) const {
  Solver solver{.name = name, .watched = built.watched};
  solver.runnable = program_runnable(name, std::move(built), program_options());
  solver.limits = limits_for(*solver.runnable);
  return solver;
}

Solver Setup::solver(const std::string& name) {
  if (const detail::Variant* variant = problem.variant(name)) {
    Solver solver{.name = name, .variant = variant};
    solver.runnable = function_runnable([variant](const Case& input) {
      return Observation{.answer = variant->solve(input.typed())};
    });
    solver.limits = limits_for(*solver.runnable);
    if (!settings.ignore_domain)
      solver.domain = snippets_of(variant->domain, "the domain of " + name);
    solver.domain_rules = parse_rules(problem.format(), solver.domain, scope.rules());
    return solver;
  }
  std::vector<Snippet> listed = problem.manifest.solvers;
  listed.insert(listed.end(), problem.manifest.faulty.begin(), problem.manifest.faulty.end());
  const auto entry = std::ranges::find(listed, name, &Snippet::text);
  // A name that the user typed means a file here first, and one from problem.toml means its own.
  const bool own = entry != listed.end() && !(settings.names_solvers() && is_file(name));
  if (!own && !is_file(name)) fail_unknown_solver(problem, name);
  const std::string path = own ? problem.path_of(*entry).string() : name;
  const BuildOptions& options = build_options();
  Solver solver{.name = name, .watched = {path}};
  try {
    solver = program(name, build(path, options));
  } catch (const UserError& error) {
    solver.error = error.what();
  }
  solver.file = path;
  return solver;
}

std::vector<Solver> Setup::solvers(bool faulty) {
  std::vector<Solver> all;
  for (const std::string& name :
       settings.names_solvers() ? settings.solvers : problem.solver_names(faulty))
    all.push_back(solver(name));
  for (const std::string& line : settings.commands)
    all.push_back(program(line, build_command(line, build_options())));
  std::erase_if(all, [&](const Solver& solver) {
    if (settings.property.empty() || has_property(problem, solver.name, settings.property))
      return false;
    if (!settings.names_solvers()) return true;
    throw UserError(
        solver.variant == nullptr
            ? "--property works only with registered solvers, and " + quote(solver.name) +
                  " is a program"
            : fmt::format("the property {} does not apply to {}", settings.property, solver.name));
  });
  for (const Solver& solver : all) {
    if (stays_in_process() && solver.variant == nullptr)
      throw UserError(quote(solver.name) +
                      " is a program, and only a C++ function can run in this process; start the "
                      "program in the debugger, with the case as its input");
  }
  if (all.empty())
    throw UserError(fmt::format(
        "{} lists no {} to try; name one, or add {} = [...] to problem.toml", problem.name(),
        faulty ? "faulty solver" : "solver", faulty ? "faulty" : "solvers"));
  return all;
}

Case Setup::parse(const SavedCase& saved) const {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  Input input = read_in_profile(problem.manifest, profile, saved.text, saved.path);
  if (!settings.where.empty() && !scope.admits(input))
    input = read_input(scope, saved.text, saved.path);
  return {problem, std::move(input)};
}

std::optional<std::string> Setup::objection(const Case& input) {
  if (problem.manifest.validator.text.empty()) return std::nullopt;
  Trial trial{input};
  const Observation& seen = tester().screen(trial);
  return seen.verdict == Verdict::Rejected ? std::optional(seen.detail) : std::nullopt;
}

Case Setup::read(const std::string& file) {
  const std::string shown = file == "-" ? "standard input" : file;
  Case input = parse({.path = shown, .text = decode_text(read_file(file))});
  if (const auto said = objection(input)) throw InvalidInput(shown + ": " + *said);
  return input;
}

}  // namespace crosscheck
