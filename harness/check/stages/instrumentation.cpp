#include "harness/check/stages/instrumentation.hpp"

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool is_wanted(const Setup& setup) {
  return !setup.settings.blind &&
         (setup.settings.property.empty() || setup.problem.is_instrumented_in_place);
}

std::vector<fs::path> sources_of(Setup& setup, const std::vector<Solver>& solvers) {
  std::vector<fs::path> files;
  for (const Solver& solver : solvers) files.append_range(solver.watched);
  if (const Snippet& oracle = setup.problem.manifest.oracle; !oracle.text.empty())
    files.push_back(setup.problem.path_of(oracle));
  std::erase_if(files, [&](const fs::path& file) {
    return setup.builds.language(file) == nullptr || !is_file(file);
  });
  return files;
}

}  // namespace

bool Instrumentation::is_possible(Setup& setup, const std::vector<Solver>& solvers) {
  return is_wanted(setup) &&
         (!sources_of(setup, solvers).empty() ||
          (setup.problem.code.instrumented && std::ranges::any_of(solvers, &Solver::variant)));
}

Dictionary Instrumentation::dictionary_of(Setup& setup, const std::vector<Solver>& solvers) {
  Dictionary dictionary;
  for (const fs::path& file : sources_of(setup, solvers)) {
    dictionary.read(decode_source(read_file(file)));
    const InstrumentOptions& special = setup.builds.language(file)->trace;
    dictionary.read(join(special.numbers, ","));
    for (const std::string& word : special.words) dictionary.add_word(word);
  }
  return dictionary;
}

void Instrumentation::add_tracer(Setup& setup, Solver& solver) {
  if (solver.tracer || !is_wanted(setup)) return;
  try {
    solver.tracer = setup.builds.tracer(solver);
  } catch (const UserError&) {
    solver.tracer = nullptr;
  }
}

void Instrumentation::start(Setup& setup, Executor& executor, SearchSettings& search,
                            const SideBuilds& builds, double until) {
  std::vector<Solver>& solvers = executor.solvers;
  started = true;
  search.dictionary = dictionary_of(setup, solvers);
  errors_.assign(solvers.size() + 1, "");
  const auto build = [&](std::size_t index) -> std::shared_ptr<Tracer> {
    try {
      if (index < solvers.size() && !executor.totals.tallies[index].is_worth_tracing())
        return nullptr;
      if (builds.await(SideBuilds::Kind::Tracer, index, until))
        return index == solvers.size() ? setup.builds.oracle_tracer()
                                       : setup.builds.tracer(solvers[index]);
      errors_[index] = "there was no time to instrument it; a longer --time would include that";
    } catch (const UserError& error) {
      errors_[index] = "instrumenting failed: " + abridge(error.what(), 3);
    }
    return nullptr;
  };
  for (std::size_t i = 0; i < errors_.size(); ++i) {
    const std::shared_ptr<Tracer>& tracer = (i < solvers.size() ? solvers[i].tracer : oracle_) =
        build(i);
    if (tracer) search.tracers.push_back(tracer);
  }
  search.oracle_tracer = oracle_.get();
}

void Instrumentation::annotate(const std::vector<Solver>& solvers, ProblemReport& report) const {
  if (errors_.empty()) return;
  const auto trouble = [&](std::size_t index, const std::shared_ptr<Tracer>& tracer) {
    const std::string why = tracer ? tracer->trouble() : errors_[index];
    return why.empty() ? "" : "the search had no coverage from it, because " + why;
  };
  for (SolverResult& result : report.results) {
    const auto solver = std::ranges::find(solvers, result.name, &Solver::name);
    if (!result.passed()) continue;
    if (std::string note = trouble(solver - solvers.begin(), solver->tracer); !note.empty())
      result.notes.push_back(std::move(note));
    if (const auto counted = steps_counted.find(solver - solvers.begin());
        counted != steps_counted.end() && !counted->second)
      result.notes.emplace_back(
          "its steps could not be counted, so the search for slow inputs was weaker than usual");
    if (solver->tracer) result.lines_not_run = solver->tracer->lines_not_run(traced_until);
  }
  if (const std::string note = trouble(solvers.size(), oracle_); !note.empty())
    report.notes.push_back("the oracle: " + note);
}

}  // namespace crosscheck
