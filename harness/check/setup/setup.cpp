#include "harness/check/setup/setup.hpp"

#include <fmt/format.h>

#include "harness/core/os/pool.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

// A property may call its solver several times, and an oracle too.
constexpr double kPropertyTimeFactor = 20;

// A tracer stops by its count of steps, so these are only a backstop.
Limits tracer_limits(const Limits& plain) {
  return {std::max(3.0, plain.seconds), std::max(1024.0, plain.megabytes)};
}

const Profile& choose_profile(const Manifest& manifest, const std::string& name,
                              const SavedCase* wanted) {
  if (!name.empty()) return manifest.profile(name);
  const Profile* admitting = wanted == nullptr ? nullptr : manifest.admitting(wanted->text);
  return admitting != nullptr ? *admitting : manifest.profiles[0];
}

// What problem.toml says overrides the site.
AnswerRules answer_rules_for(const Manifest& manifest, const std::string& site, bool exact) {
  const TomlTable rules = site.empty() ? TomlTable::parse("", "") : site_settings(site);
  AnswerRules comparison{exact || manifest.is_exact, manifest.answer_separators,
                         manifest.float_tolerance};
  comparison.reals_only = !comparison.tolerance && rules.has("real_tolerance");
  if (comparison.reals_only) comparison.tolerance = rules.number("real_tolerance");
  comparison.ignore_case = manifest.ignore_case.value_or(rules.flag("ignore_case").value_or(false));
  if (!manifest.ignore_case) comparison.any_case = rules.texts("any_case");
  comparison.lines = rules.has("lines") && !comparison.tolerance && !comparison.ignore_case &&
                     comparison.separators.empty();
  return comparison;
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
  if (build_) return *build_;
  build_ = {load_languages(site_, settings.languages), settings.sanitize, settings.style, false,
            settings.overflow};
  for (Language& language : build_->languages) {
    if (!language.preprocessor) continue;
    for (const std::string& macro : settings.defines) language.flags.push_back("-D" + macro);
    for (const std::string& macro : settings.undefines) language.flags.push_back("-U" + macro);
  }
  return *build_;
}

const BuildOptions& Setup::trusted_options() {
  if (!trusted_) trusted_ = {load_languages("", settings.languages)};
  return *trusted_;
}

Oracle& Setup::oracle() {
  if (!oracle_)
    oracle_.emplace(problem, trusted_options(), trusted_program_options(),
                    answer_rules_for(problem.manifest, site_, settings.exact));
  return *oracle_;
}

std::deque<Helper>& Setup::validators() {
  const Manifest& manifest = problem.manifest;
  while (validators_.size() < manifest.validators.size())
    validators_.emplace_back(problem, "validator", manifest.validators[validators_.size()],
                             manifest.validator_style, trusted_options(), settings.cold);
  return validators_;
}

Tester Setup::tester(Voters& voters) {
  std::vector<Judge> judges{oracle_judge(oracle()), stored_answer_judge(oracle()),
                            checker_judge(oracle(), vote_judge(oracle(), voters)),
                            vote_judge(oracle(), voters), limits_judge()};
  if (const Manifest& manifest = problem.manifest; manifest.is_interactive()) {
    if (!interactor_)
      interactor_.emplace(problem, "interactor", manifest.interactor, manifest.interactor_style,
                          trusted_options(), true);
    judges = {interactive_judge(oracle(), *interactor_)};
  }
  if (!settings.property.empty()) judges = {property_judge(problem, settings.property)};
  return {std::move(judges), validators()};
}

Limits Setup::limits_for(const Runnable& runnable) const {
  Limits limits = runnable.allowance(
      {profile.time_limit * (settings.property.empty() ? 1 : kPropertyTimeFactor),
       profile.memory_limit});
  if (problem.package && !settings.sanitize) limits.seconds = profile.time_limit;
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

ProgramOptions Setup::trusted_program_options() const {
  return {settings.cold, settings.input_file, settings.output_file, false, true};
}

BuildOptions Setup::options_for(std::optional<Check> check) {
  return {build_options().languages, check == Check::Sanitizers, settings.style, !check,
          check == Check::Overflow};
}

bool Setup::needs_compiling(const Solver& solver, std::optional<Check> check) {
  const std::optional<Method>& method = problem.manifest.method;
  try {
    return crosscheck::needs_compiling(solver.file, options_for(check),
                                       method ? &*method : nullptr);
  } catch (const UserError&) {
    return false;  // It is reported when the build is wanted.
  }
}

std::shared_ptr<Tracer> Setup::tracer(const Solver& solver) {
  if (solver.variant != nullptr && problem.code.instrumented)
    return std::make_shared<Tracer>(problem, solver.name, tracer_limits(solver.limits));
  const Language* its = language(solver.file);
  if (its == nullptr || !its->trace.instruments() || problem.manifest.is_interactive())
    return nullptr;
  return std::make_shared<Tracer>(build(solver.file, options_for(std::nullopt)), program_options(),
                                  tracer_limits(solver.limits));
}

std::shared_ptr<Tracer> Setup::oracle_tracer() {
  if (problem.manifest.oracle.text.empty()) return nullptr;
  const fs::path file = problem.path_of(problem.manifest.oracle);
  const BuildOptions options{.languages = trusted_options().languages, .instrument = true};
  const Language* its = language_of(options.languages, file);
  if (its == nullptr || !its->trace.instruments()) return nullptr;
  return std::make_shared<Tracer>(
      build(file, options), trusted_program_options(),
      tracer_limits(its->allowance.on({profile.time_limit, profile.memory_limit})));
}

std::vector<Check> Setup::checks_for(const Solver& solver) {
  const Language* its = language(solver.file);
  std::vector<Check> checks;
  if (its == nullptr || problem.manifest.is_interactive()) return checks;
  if (can_sanitize(solver)) checks.push_back(Check::Sanitizers);
  // One build cannot have both, and the sanitizers come first.
  const bool displaced = settings.sanitize && !its->sanitize.empty();
  if (its->overflow.instruments() && (settings.overflow ? displaced : has_unchecked_part()))
    checks.push_back(Check::Overflow);
  return checks;
}

Solver Setup::checked(const Solver& solver, Check check) {
  return program(solver.name, build(solver.file, options_for(check)));
}

Solver Setup::program(const std::string& name, Built built) const {
  Solver solver{.name = name,
                .watched = built.watched,
                .is_method = built.method != nullptr,
                .build_seconds = built.build_seconds};
  solver.runnable = program_runnable(name, std::move(built), program_options());
  solver.limits = limits_for(*solver.runnable);
  return solver;
}

std::string Setup::generator_mark() const {
  const ToolName& name = problem.manifest.generator;
  return problem.inference && !name.text.empty()
             ? id_of(read_file(problem.path_of(name)) + join(name.arguments, " "))
             : "";
}

// An input that is vouched for need keep no guess, but only what the user has stated.
Input Setup::read_inferred(const std::string& text, const std::string& name) const {
  Input input = read_layout(problem.format(), text, name);
  if (const auto violation = find_violation(problem.format(), where_, input))
    throw InvalidInput(name + ": " + describe(problem.format(), input, *violation));
  return input;
}

Case Setup::parse(const SavedCase& saved) const {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  // The user has named it, or this very generator has led to it.
  if (problem.inference && (!saved.in_corpus || (!saved.origin.generator.empty() &&
                                                 saved.origin.generator == generator_mark())))
    return {problem, read_inferred(saved.text, saved.path)};
  Input input = read_in_profile(problem.manifest, profile, saved.text, saved.path);
  if (!settings.where.empty() && !scope.admits(input))
    input = read_input(scope, saved.text, saved.path);
  return {problem, std::move(input)};
}

Case Setup::parse_to_run(const SavedCase& saved) const {
  Case input = parse(saved);
  if (saved.in_corpus && saved.origin.solver.empty()) return input;
  return {problem, as_written(problem.format(), input.input(), saved.text)};
}

Case Setup::parse(const Example& example) const {
  if (!example.failure.empty()) throw InvalidInput(example.name + " failed: " + example.failure);
  const Case read = parse(SavedCase{.path = example.name, .text = example.text});
  Case input(problem, as_written(problem.format(), read.input(), example.text));
  input.example = example.name;
  input.seed = example.seed;
  input.choices = example.choices;
  return input;
}

bool Setup::lies_elsewhere(const std::string& text) const {
  try {
    if (problem.inference) read_layout(problem.format(), text, "");
  } catch (const InvalidInput&) {
    return false;
  }
  return problem.inference ? !text.empty() : problem.manifest.admitting(text) != nullptr;
}

std::optional<Case> Setup::generated(std::uint64_t seed, const Choices& given) {
  const Example example = generator()->run(seed, given);
  try {
    Case input = parse(example);
    input.is_edited = !given.empty();
    return input;
  } catch (const InvalidInput& error) {
    if (given.empty() && !lies_elsewhere(example.text)) complaint.add(error.what());
    return std::nullopt;
  }
}

std::optional<std::string> Setup::objection(const Case& input) {
  return check_input(validators(), input);
}

Case Setup::read(const std::string& file) {
  const std::string shown = file == "-" ? "standard input" : file;
  Case input = parse({.path = shown, .text = decode_text(read_file(file))});
  if (const auto said = objection(input)) throw InvalidInput(shown + ": " + *said);
  return input;
}

}  // namespace crosscheck
