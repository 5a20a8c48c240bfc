// Finds and builds a set-up's solvers and its generator.
#include <fmt/format.h>

#include "harness/check/setup/setup.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/programs/toolchain/modules.hpp"

namespace crosscheck {
namespace {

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

std::vector<fs::path> Setup::trusted_files() const {
  std::vector<fs::path> files;
  for (const Snippet& name : problem.manifest.trusted()) files.push_back(problem.path_of(name));
  return files;
}

std::vector<std::string> Setup::submissions_in(const fs::path& folder) {
  const std::vector<fs::path> trusted = trusted_files();
  std::map<fs::path, std::vector<fs::path>> by_owner;  // "" for those at the top.
  for (const fs::path& file : files_below(folder)) {
    std::error_code error;
    const fs::path inside = file.lexically_relative(folder);
    if (has_any("/" + inside.string(), {"/.", "/__MACOSX/"}) ||
        std::ranges::any_of(trusted,
                            [&](const fs::path& own) { return fs::equivalent(own, file, error); }))
      continue;
    if (is_file(file) && language(file) != nullptr)
      by_owner[inside.has_parent_path() ? *inside.begin() : ""].push_back(file.lexically_normal());
    else
      (is_header(file) ? modules : passed_over).insert(file.lexically_normal());
  }
  std::vector<std::string> names;
  for (const auto& [owner, sources] : by_owner) {
    const SortedSources sorted =
        owner.empty() ? SortedSources{sources} : sort_sources(sources, build_options().languages);
    names.insert(names.end(), sorted.programs.begin(), sorted.programs.end());
    modules.insert(sorted.modules.begin(), sorted.modules.end());
    unused.insert(sorted.unused.begin(), sorted.unused.end());
  }
  if (names.empty())
    throw UserError(
        fmt::format("there is no source file in the folder {}", quote(folder.string())));
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> Setup::solver_names(bool faulty) {
  if (!settings.names_solvers()) return problem.solver_names(faulty);
  std::vector<std::string> names;
  for (const std::string& name : settings.solvers)
    std::ranges::copy(is_folder_of_solvers(name) ? submissions_in(name) : std::vector{name},
                      std::back_inserter(names));
  return names;
}

std::string Setup::file_of(const std::string& solver) const {
  if (problem.variant(solver) != nullptr) return "";
  std::vector<Snippet> listed = problem.manifest.solvers;
  listed.insert(listed.end(), problem.manifest.faulty.begin(), problem.manifest.faulty.end());
  const auto entry = std::ranges::find(listed, solver, &Snippet::text);
  // A name that the user typed means a file here first, and one from problem.toml means its own.
  if (entry != listed.end() && !(settings.names_solvers() && is_file(solver)))
    return problem.path_of(*entry);
  if (!is_file(solver)) fail_unknown_solver(problem, solver);
  return solver;
}

void Setup::build_ahead(const std::vector<std::string>& solvers, const PoolWork& more) {
  const Manifest& manifest = problem.manifest;
  std::vector<std::tuple<std::string, const BuildOptions*, const Method*>> jobs;
  std::vector<std::string> names;
  const auto add = [&](const std::string& file, const BuildOptions& options, bool answers) {
    const Method* method = answers && manifest.method ? &*manifest.method : nullptr;
    try {
      if (file.empty() || build_errors_.contains(file) ||
          !crosscheck::needs_compiling(file, options, method))
        return;
    } catch (const UserError&) {
      return;  // It is reported when the program is wanted.
    }
    jobs.emplace_back(file, &options, method);
    names.push_back(file);
  };
  for (const std::string& solver : solvers) add(file_of(solver), build_options(), true);
  const std::size_t of_solvers = jobs.size();
  for (const Snippet& name : manifest.trusted()) {
    if (name.text != manifest.generator.text)
      add(problem.path_of(name), trusted_options(),
          name.text == manifest.oracle.text || name.text == manifest.reference.text);
  }
  if (!jobs.empty()) events.doing("building " + join(names, ", "));
  if (more.units == 0 && (jobs.size() < 2 || settings.jobs < 2)) return;
  const auto work = [&](const WorkUnit& unit) {
    if (unit.number >= jobs.size()) return more.work({unit.number - jobs.size(), unit.send});
    try {
      const auto& [file, options, method] = jobs[unit.number];
      build_file(file, *options, method);
    } catch (const UserError& error) {
      if (unit.number >= of_solvers) throw;
      unit.send(error.what());
    }
    return true;
  };
  const auto receive = [&](std::uint64_t unit, std::string_view message) {
    if (unit >= jobs.size()) return more.receive(unit - jobs.size(), message);
    build_errors_[names[unit]] = message;
  };
  workspace();
  run_pool({settings.jobs, jobs.size() + more.units, work, receive});
}

GeneratorProgram* Setup::generator() {
  const ToolName& name = problem.manifest.generator;
  if (!generator_ && !name.text.empty())
    generator_.emplace(problem.path_of(name), name.arguments,
                       build_file(problem.path_of(name), trusted_options(), nullptr),
                       settings.cold);
  return generator_ ? &*generator_ : nullptr;
}

const std::vector<Example>& Setup::examples() {
  if (problem.inference) return problem.inference->examples;
  if (examples_) return *examples_;
  std::vector<Example> all = load_samples(settings.samples);
  if (problem.manifest.generator.text.empty()) return examples_.emplace(std::move(all));
  std::vector<std::vector<Example>> parts(kExampleParts);
  events.doing("running " + problem.manifest.generator.text);
  build_ahead(solver_names(false),
              {.units = kExampleParts,
               .work =
                   [&](const WorkUnit& unit) {
                     unit.send(pack(first_outputs(*generator(), unit.number, settings)));
                     return true;
                   },
               .receive =
                   [&](std::uint64_t part, std::string_view message) {
                     parts[part] = unpack<std::vector<Example>>(message);
                   }});
  const Example first = parts[0][0];
  for (std::size_t turn = 0; turn < kFirstSeeds; ++turn) {
    std::vector<Example>& part = parts[turn % kExampleParts];
    if (turn / kExampleParts < part.size()) all.push_back(std::move(part[turn / kExampleParts]));
  }
  if (std::ranges::none_of(all,
                           [](const Example& one) { return one.generated && one.failure.empty(); }))
    throw HarnessError(fmt::format("the generator failed, as `{}` and with every other seed: {}",
                                   first.name, first.failure));
  return examples_.emplace(std::move(all));
}

double Setup::generating_seconds() {
  if (problem.manifest.generator.text.empty()) return 0;
  double seconds = 0;
  for (const Example& example : examples()) seconds += example.seconds;
  return seconds / static_cast<double>(std::min(settings.jobs, kExampleParts));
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
  const std::string path = file_of(name);
  const BuildOptions& options = build_options();
  Solver solver{.name = name, .watched = {path}};
  try {
    if (build_errors_.contains(path)) throw UserError(build_errors_.at(path));
    solver = program(name, build(path, options));
  } catch (const UserError& error) {
    solver.error = error.what();
  }
  solver.file = path;
  return solver;
}

std::optional<Solver> Setup::second_opinion_for(const std::vector<Solver>& solvers) {
  if (!may_need_second_opinion()) return std::nullopt;
  // One that is under test itself, under any name, comes last, and is no help to itself alone.
  std::multimap<std::pair<std::ptrdiff_t, double>, const Snippet*> by_merit;
  for (const Snippet& listed : problem.manifest.solvers) {
    try {
      const std::string text = read_file(problem.path_of(listed));
      const auto copies = std::ranges::count_if(solvers, [&](const Solver& solver) {
        return std::ranges::any_of(solver.watched, [&](const fs::path& part) {
          return is_file(part) && read_file(part) == text;
        });
      });
      const Language* its = language(listed.text);
      if (copies < std::ssize(solvers))
        by_merit.emplace(std::pair(copies, its == nullptr ? 1 : its->allowance.time_factor),
                         &listed);
    } catch (const UserError&) {
      continue;
    }
  }
  for (const auto& [merit, listed] : by_merit) {
    try {
      const fs::path file = problem.path_of(*listed);
      events.doing("building " + file.string());
      Solver voter{.name = listed->text,
                   .runnable = program_runnable(file, build(file, trusted_options()),
                                                trusted_program_options()),
                   .file = file};
      voter.limits = voter.runnable->allowance({profile.time_limit, profile.memory_limit});
      return voter;
    } catch (const UserError&) {
      continue;  // It was not asked for, so its troubles are not this run's.
    }
  }
  return std::nullopt;
}

std::vector<Solver> Setup::solvers(bool faulty, bool judged) {
  std::vector<Solver> all;
  const std::vector<std::string> names = solver_names(faulty);
  if (judged) build_ahead(names, {});
  all.reserve(names.size());
  for (const std::string& name : names) all.push_back(solver(name));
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

}  // namespace crosscheck
