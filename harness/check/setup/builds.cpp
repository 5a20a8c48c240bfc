#include "harness/check/setup/builds.hpp"

#include "harness/check/search/shares.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// A property may call its solver several times, and an oracle too.
constexpr double kPropertyTimeFactor = 20;

// A tracer stops by its count of steps, so these are only a backstop.
Limits tracer_limits(const Limits& plain) {
  return {std::max(3.0, plain.seconds), std::max(1024.0, plain.megabytes)};
}

}  // namespace

const BuildOptions& Builds::options() {
  if (options_) return *options_;
  options_ = {load_languages(selection_.site(), settings_.languages), settings_.sanitize,
              settings_.style, false, settings_.overflow};
  for (Language& language : options_->languages) {
    if (!language.preprocessor) continue;
    for (const std::string& macro : settings_.defines) language.flags.push_back("-D" + macro);
    for (const std::string& macro : settings_.undefines) language.flags.push_back("-U" + macro);
  }
  if (problem_.adapt_builds) problem_.adapt_builds(*options_);
  return *options_;
}

const BuildOptions& Builds::trusted_options() {
  if (trusted_) return *trusted_;
  trusted_ = {load_languages("", settings_.languages)};
  if (problem_.adapt_builds) problem_.adapt_builds(*trusted_);
  return *trusted_;
}

Limits Builds::limits_for(const Runnable& runnable) const {
  Limits limits = runnable.allowance(
      {profile_.time_limit * (settings_.property.empty() ? 1 : kPropertyTimeFactor),
       profile_.memory_limit});
  if (problem_.package && !settings_.sanitize) limits.seconds = profile_.time_limit;
  if (const auto output = problem_.manifest.output_megabytes)
    limits.output = static_cast<std::size_t>(*output * (1 << 20));
  if (settings_.time_limit > 0) limits.seconds = settings_.time_limit;
  if (settings_.memory_limit > 0) limits.megabytes = settings_.memory_limit;
  return limits;
}

Built Builds::build(const fs::path& file, const BuildOptions& with) const {
  const std::optional<Method>& method = problem_.manifest.method;
  return build_file(file, with, method ? &*method : nullptr);
}

ProgramOptions Builds::program_options() const {
  ProgramOptions options = trusted_program_options();
  options.crlf = settings_.crlf;
  options.may_print = false;
  options.cold_share = kShares.cold_runs;
  options.is_timed = settings_.seconds > 0 || settings_.case_budget == 0;
  return options;
}

ProgramOptions Builds::trusted_program_options() const {
  const auto either = [](const std::string& given, const std::string& own) {
    return given.empty() ? own : given;
  };
  return {settings_.cold, either(settings_.input_file, problem_.manifest.input_file),
          either(settings_.output_file, problem_.manifest.output_file), false, true};
}

BuildOptions Builds::options_for(std::optional<Check> check) {
  return {options().languages,      check == Check::Sanitizers, settings_.style, !check,
          check == Check::Overflow, options().sources};
}

bool Builds::needs_compiling(const Solver& solver, std::optional<Check> check) {
  const std::optional<Method>& method = problem_.manifest.method;
  try {
    return crosscheck::needs_compiling(solver.file, options_for(check),
                                       method ? &*method : nullptr);
  } catch (const UserError&) {
    return false;  // It is reported when the build is wanted.
  }
}

std::shared_ptr<Tracer> Builds::tracer(const Solver& solver) {
  if (solver.variant != nullptr && problem_.code.instrumented)
    return std::make_shared<Tracer>(problem_, solver.name, tracer_limits(solver.limits));
  const Language* its = language(solver.file);
  if (its == nullptr || !its->trace.instruments() || problem_.manifest.is_interactive())
    return nullptr;
  return std::make_shared<Tracer>(build(solver.file, options_for(std::nullopt)), program_options(),
                                  tracer_limits(solver.limits));
}

std::shared_ptr<Tracer> Builds::oracle_tracer() {
  if (problem_.manifest.oracle.text.empty()) return nullptr;
  const fs::path file = problem_.path_of(problem_.manifest.oracle);
  const BuildOptions traced{.languages = trusted_options().languages,
                            .instrument = true,
                            .sources = trusted_options().sources};
  const Language* its = language_of(traced.languages, file);
  if (its == nullptr || !its->trace.instruments()) return nullptr;
  return std::make_shared<Tracer>(
      build(file, traced), trusted_program_options(),
      tracer_limits(its->allowance.on({profile_.time_limit, profile_.memory_limit})));
}

std::vector<Check> Builds::checks_for(const Solver& solver) {
  const Language* its = language(solver.file);
  std::vector<Check> checks;
  if (its == nullptr || problem_.manifest.is_interactive()) return checks;
  if (can_sanitize(solver)) checks.push_back(Check::Sanitizers);
  // One build cannot have both, and the sanitizers come first.
  const bool displaced = settings_.sanitize && !its->sanitize.empty();
  if (its->overflow.instruments() &&
      (settings_.overflow ? displaced : selection_.has_unchecked_part()))
    checks.push_back(Check::Overflow);
  return checks;
}

Solver Builds::checked(const Solver& solver, Check check) {
  return program(solver.name, build(solver.file, options_for(check)));
}

Solver Builds::program(const std::string& name, Built built) const {
  Solver solver{.name = name,
                .watched = built.watched,
                .is_method = built.method != nullptr,
                .build_seconds = built.build_seconds};
  solver.runnable = program_runnable(name, std::move(built), program_options());
  solver.limits = limits_for(*solver.runnable);
  return solver;
}

void Builds::build_ahead(const std::vector<std::string>& files, const PoolWork& more) {
  const Manifest& manifest = problem_.manifest;
  std::vector<std::tuple<std::string, const BuildOptions*, const Method*>> jobs;
  std::vector<std::string> names;
  const auto add = [&](const std::string& file, const BuildOptions& with, bool answers) {
    const Method* method = answers && manifest.method ? &*manifest.method : nullptr;
    try {
      if (file.empty() || compile_errors_.contains(file) ||
          !crosscheck::needs_compiling(file, with, method))
        return;
    } catch (const UserError&) {
      return;  // It is reported when the program is wanted.
    }
    jobs.emplace_back(file, &with, method);
    names.push_back(file);
  };
  for (const std::string& file : files) add(file, options(), true);
  const std::size_t of_solvers = jobs.size();
  for (const Snippet& name : manifest.trusted()) {
    if (name.text != manifest.generator.text)
      add(problem_.path_of(name), trusted_options(),
          name.text == manifest.oracle.text || name.text == manifest.reference.text);
  }
  if (!jobs.empty()) selection_.events.doing("building " + join(names, ", "));
  if (more.units == 0 && (jobs.size() < 2 || settings_.jobs < 2)) return;
  const auto work = [&](const WorkUnit& unit) {
    if (unit.number >= jobs.size()) return more.work({unit.number - jobs.size(), unit.send});
    try {
      const auto& [file, with, method] = jobs[unit.number];
      build_file(file, *with, method);
    } catch (const CompileError& error) {
      if (unit.number >= of_solvers) throw;
      unit.send(error.what());
    } catch (const UserError&) {
      if (unit.number >= of_solvers) throw;  // A solver's is reported when it is wanted.
    }
    return true;
  };
  const auto receive = [&](std::uint64_t unit, std::string_view message) {
    if (unit >= jobs.size()) return more.receive(unit - jobs.size(), message);
    compile_errors_[names[unit]] = message;
  };
  workspace();
  run_pool({settings_.jobs, jobs.size() + more.units, work, receive});
}

Solver Builds::plain(const std::string& name, const std::string& file) {
  if (compile_errors_.contains(file)) throw CompileError(compile_errors_.at(file));
  return program(name, build(file, options()));
}

}  // namespace crosscheck
