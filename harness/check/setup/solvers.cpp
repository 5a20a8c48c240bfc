#include "harness/check/setup/solvers.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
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

  throw UserError(fmt::format("{} is neither a solver of {} nor a file; {}", quote(name),
                              problem.name(),
                              suggest(name, known, suggest("", problem.solver_names(false)))));
}

}  // namespace

std::vector<std::string> Solvers::submissions_in(const fs::path& folder) {
  std::vector<fs::path> trusted;
  for (const Snippet& name : problem_.manifest.trusted()) trusted.push_back(problem_.path_of(name));
  std::map<fs::path, std::vector<fs::path>> by_owner;  // "" for those at the top.
  for (const fs::path& file : files_below(folder)) {
    std::error_code error;
    const fs::path inside = file.lexically_relative(folder);
    if (has_any("/" + inside.string(), {"/.", "/__MACOSX/"}) ||
        std::ranges::any_of(trusted,
                            [&](const fs::path& own) { return fs::equivalent(own, file, error); }))
      continue;
    if (is_file(file) && builds_.language(file) != nullptr)
      by_owner[inside.has_parent_path() ? *inside.begin() : ""].push_back(file.lexically_normal());
    else
      (is_header(file) ? modules : passed_over).insert(file.lexically_normal());
  }
  std::vector<std::string> names;
  for (const auto& [owner, sources] : by_owner) {
    const SortedSources sorted =
        owner.empty() ? SortedSources{sources} : sort_sources(sources, builds_.options().languages);
    names.append_range(sorted.programs);
    modules.insert(sorted.modules.begin(), sorted.modules.end());
    unused.insert(sorted.unused.begin(), sorted.unused.end());
  }
  if (names.empty())
    throw UserError(
        fmt::format("there is no source file in the folder {}", quote(folder.string())));
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> Solvers::solver_names(bool faulty) {
  if (!settings_.names_solvers()) return problem_.solver_names(faulty);
  std::vector<std::string> names;
  for (const std::string& name : settings_.solvers)
    names.append_range(is_folder_of_solvers(name) ? submissions_in(name) : std::vector{name});
  return names;
}

std::string Solvers::file_of(const std::string& solver) const {
  if (problem_.variant(solver) != nullptr) return "";
  std::vector<Snippet> listed = problem_.manifest.solvers;
  listed.append_range(problem_.manifest.faulty);
  const auto entry = std::ranges::find(listed, solver, &Snippet::text);
  // A name that the user typed means a file here first, and one from problem_.toml means its own.
  if (entry != listed.end() && !(settings_.names_solvers() && is_file(solver)))
    return problem_.path_of(*entry);
  if (!is_file(solver)) fail_unknown_solver(problem_, solver);
  return solver;
}

std::vector<std::string> Solvers::files(bool faulty) {
  std::vector<std::string> paths = solver_names(faulty);
  for (std::string& path : paths) path = file_of(path);
  return paths;
}

bool Solvers::may_need_second_opinion() const {
  return settings_.names_solvers() && !settings_.leaves_out(kSecondOpinionPart) &&
         settings_.votes && settings_.property.empty() && selection_.has_unchecked_part() &&
         !problem_.manifest.no_oracle && !problem_.manifest.solvers.empty();
}

Solver Solvers::named(const std::string& name) {
  if (const detail::Variant* variant = problem_.variant(name)) {
    Solver solver{.name = name, .variant = variant};
    solver.runnable = function_runnable([variant](const Case& input) {
      return Observation{.answer = variant->solve(input.typed())};
    });
    solver.limits = builds_.limits_for(*solver.runnable);
    if (!settings_.ignore_domain)
      solver.domain = snippets_of(variant->domain, "the domain of " + name);
    solver.domain_rules = parse_rules(problem_.format(), solver.domain, selection_.scope.rules());
    return solver;
  }
  const std::string path = file_of(name);
  builds_.options();  // A bad table of languages is no fault of the solver's.
  Solver solver{.name = name, .watched = {path}};
  try {
    solver = builds_.plain(name, path);
  } catch (const UserError& error) {
    solver.error = error.what();
    solver.does_not_compile = dynamic_cast<const CompileError*>(&error) != nullptr;
  }
  solver.file = path;
  return solver;
}

std::optional<Solver> Solvers::second_opinion_for(const std::vector<Solver>& solvers) {
  if (!may_need_second_opinion()) return std::nullopt;
  // One that is under test itself, under any name, comes last, and is no help to itself alone.
  std::multimap<std::pair<std::ptrdiff_t, double>, const Snippet*> by_merit;
  for (const Snippet& listed : problem_.manifest.solvers) {
    try {
      const std::string text = read_file(problem_.path_of(listed));
      const auto copies = std::ranges::count_if(solvers, [&](const Solver& solver) {
        return std::ranges::any_of(solver.watched, [&](const fs::path& part) {
          return is_file(part) && read_file(part) == text;
        });
      });
      const Language* its = builds_.language(listed.text);
      if (copies < std::ssize(solvers))
        by_merit.emplace(std::pair(copies, its == nullptr ? 1 : its->allowance.time_factor),
                         &listed);
    } catch (const UserError&) {
      continue;
    }
  }
  for (const auto& [merit, listed] : by_merit) {
    try {
      const fs::path file = problem_.path_of(*listed);
      selection_.events.doing("building " + file.string());
      Solver voter{
          .name = listed->text,
          .runnable = program_runnable(file, builds_.build(file, builds_.trusted_options()),
                                       builds_.trusted_program_options()),
          .file = file};
      voter.limits = voter.runnable->allowance(
          {selection_.profile.time_limit, selection_.profile.memory_limit});
      return voter;
    } catch (const UserError&) {
      continue;  // It was not asked for, so its troubles are not this run's.
    }
  }
  return std::nullopt;
}

std::vector<Solver> Solvers::all(bool faulty, bool judged) {
  std::vector<Solver> ready;
  const std::vector<std::string> names = solver_names(faulty);
  if (judged) builds_.build_ahead(files(faulty), {});
  ready.reserve(names.size());
  for (const std::string& name : names) ready.push_back(named(name));
  for (const std::string& line : settings_.commands)
    ready.push_back(builds_.program(line, build_command(line, builds_.options())));
  std::erase_if(ready, [&](const Solver& solver) {
    if (settings_.property.empty() || has_property(problem_, solver.name, settings_.property))
      return false;
    if (!settings_.names_solvers()) return true;
    throw UserError(
        solver.variant == nullptr
            ? "--property works only with registered solvers, and " + quote(solver.name) +
                  " is a program"
            : fmt::format("the property {} does not apply to {}", settings_.property, solver.name));
  });
  for (const Solver& solver : ready) {
    if (stays_in_process() && solver.variant == nullptr)
      throw UserError(quote(solver.name) +
                      " is a program, and only a C++ function can run in this process; start the "
                      "program in the debugger, with the case as its input");
  }
  if (ready.empty())
    throw UserError(fmt::format(
        "{} lists no {} to try; name one, or add {} = [...] to problem_.toml", problem_.name(),
        faulty ? "faulty solver" : "solver", faulty ? "faulty" : "solvers"));
  return ready;
}

}  // namespace crosscheck
