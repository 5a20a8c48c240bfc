#include "harness/library/search/known_cases.hpp"

#include <fmt/format.h>

#include "harness/core/os/own_process.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/saved/ledger.hpp"
#include "harness/library/saved/refresh.hpp"
#include "harness/library/values/storage.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kOnSavedCase = "on a saved case";

bool is_written_by_hand(const DrawnCase& plan) {
  return std::ranges::any_of(plan.draws, &std::string::empty, &Draw::type);
}

bool has_author(const SavedFile& saved) {
  return !(saved.origin.property + saved.origin.variant).empty();
}

bool has_run(const Replayed& run) {
  return run.outcome.verdict == Verdict::Passed || run.outcome.failed();
}

// The values go to the draws in order. Those for variants that have a generator are its one tuple.
DrawnCase case_of(const detail::Example& example, const detail::DrawnProperty& property) {
  const CaseStorage storage;
  DrawnCase plan{.size = rc::kNominalSize, .saved = true};
  std::vector<std::string> all;
  for (const auto& value : example.values) {
    Draw& draw = plan.draws.emplace_back();
    if (value->type->can_be_saved) {
      draw.text = draw.json = codec_for(*value->type).save(value->make()).dump();
      all.push_back(draw.json);
    } else {
      draw = {.type = plain_type_of(value->make()), .given = value.get()};
    }
  }
  if (!property.takes_any_values && all.size() > 1 && all.size() == plan.draws.size())
    plan.draws = {{.json = "[" + join(all, ",") + "]"}};
  for (std::size_t i = 0; i < plan.draws.size(); ++i) plan.matching.by_type.push_back(i);
  plan.matching.by_order = plan.matching.by_type;
  return plan;
}

Counterexample counterexample_of(const std::string& when, const std::optional<CaseFile>& file,
                                 const DrawnCase& plan, Outcome outcome) {
  return {{plan, std::move(outcome)},
          when,
          file,
          when == kOnSavedCase && plan.has_values() && !plan.matching.must_be_legal
              ? "saved values do not pass through the generators; if these are no longer legal, "
                "delete the file"
              : ""};
}

std::string stale_text(const fs::path& file, const Outcome& outcome) {
  return fmt::format("{} is stale, so it tests nothing: {}. Delete it, or undo that change\n",
                     path_text(file), printable(outcome.message));
}

}  // namespace

// Returns whether the case tested anything.
bool KnownCases::take(const std::string& label, const std::string& when,
                      const std::optional<CaseFile>& file, const Replayed& run) {
  const Outcome& outcome = run.outcome;
  if (outcome.verdict == Verdict::Discarded || outcome.verdict == Verdict::NotRun)
    findings_.remark(label + " is now discarded, so it tests nothing\n");
  if (!has_run(run)) return false;
  if (is_written_by_hand(run.plan) && run.plan.draws.size() < subject_.property->fixed_draws)
    findings_.remark(label + " has too few values, so the other arguments are drawn\n");
  if (!run.note.empty()) findings_.remark(label + ": " + printable(run.note));
  for (const std::size_t variant : outcome.declined)
    findings_.remark(fmt::format("{} tests nothing of {}, whose precondition discards it\n", label,
                                 printable(subject_.property->variants[variant])));
  if (outcome.failed()) {
    Blame blamed = subject_.active.empty() ? Blame() : blame(subject_, run.plan);
    if (blamed.empty()) blamed = {{kWhole, outcome}};
    for (auto& [variant, own] : blamed)
      findings_.record(variant, counterexample_of(when, file, run.plan, std::move(own)));
  } else {
    passed.push_back(run.plan);
  }
  // The children of one that kills its worker would mostly do so too.
  if (findings_.is_over() || subject_.params.maxSuccess == 0 ||
      (outcome.failed() && !outcome.spares_its_process()))
    return true;
  if (auto choices =
          run.plan.choices.empty() ? recovered_choices(subject_, run.plan) : run.plan.choices)
    parents.push_back(std::move(*choices));
  else if (is_written_by_hand(run.plan))
    findings_.remark(
        label +
        " is run as it is; the search cannot build on it, as no choices were found that make it\n");
  return true;
}

void KnownCases::run_examples() {
  const detail::DrawnProperty& property = *subject_.property;
  for (std::size_t i = 0; i < property.options.examples.size() && !findings_.is_over(); ++i) {
    const std::string label = fmt::format("example {}", i + 1);
    Replayed run =
        replay_saved(subject_, case_of(property.options.examples[i], property), property.compiler);
    if (run.plan.draws.size() < property.fixed_draws)
      run.outcome = {Verdict::CannotRun,
                     "it needs a value for each of " + counted(property.fixed_draws, "argument")};
    if (run.outcome.verdict == Verdict::CannotRun)
      findings_.complain(
          fmt::format("{} does not fit the property: {}\n", label, printable(run.outcome.message)));
    examples += take(label, "on " + label, std::nullopt, run) ? 1 : 0;
  }
}

void KnownCases::take_saved(const SavedFile& saved, const CaseFile& file, const Replayed& run) {
  Account& account = account_of(saved.path);
  const bool is_mine = saved.standing == Standing::Own ||
                       saved.standing == Standing::OfFormerVariant ||
                       ((saved.is_covered || saved.standing != Standing::Related) &&
                        (saved.is_recognised || saved.origin.property.empty()));
  account.has_run = true;
  account.is_vouched_for |=
      run.plan.matching.must_be_legal && (saved.is_recognised || !has_author(saved));
  account.is_claimed |= is_mine;
  CaseFile latest = file;
  if (has_run(run) && is_switched_on("CROSSCHECK_REFRESH") &&
      (is_mine || saved.standing == Standing::InItsPlace)) {
    findings_.remark(refresh(latest, run, subject_, folder_));
    account_of(latest.path).is_claimed = true;
  }
  findings_.summary.saved_cases += take(path_text(latest.path), kOnSavedCase, latest, run) ? 1 : 0;
}

// A case that may be another property's is first run only if this one's generators can give its
// values. Whatever it shows without that waits in the ledger, as the other may yet claim it.
void KnownCases::replay(const SavedFile& saved) {
  const CaseFile file = read_case(saved.path);
  const auto replayed = [&](bool must_be_legal) {
    DrawnCase plan = file.drawn();
    plan.matching.must_be_legal = must_be_legal;
    return replay_saved(subject_, std::move(plan), saved.origin.compiler);
  };
  if (saved.standing == Standing::InItsPlace || saved.standing == Standing::Related) {
    const Replayed run = replayed(true);
    if (has_run(run)) return take_saved(saved, file, run);
    if (saved.standing == Standing::Related) return;
  }
  const Replayed run = replayed(false);
  const bool is_stale = run.outcome.verdict == Verdict::CannotRun;
  const bool may_be_anothers =
      saved.standing == Standing::InItsPlace && !is_written_by_hand(run.plan);
  Account& account = account_of(saved.path);
  if (is_stale && is_portable_build()) {
    // Another system may have saved it, and its types may differ here.
    account.is_claimed |= !may_be_anothers;
    findings_.remark(fmt::format("{} cannot run in this build, so it tests nothing here: {}\n",
                                 path_text(saved.path), printable(run.outcome.message)));
  } else if (may_be_anothers && is_stale) {
    account.doubt = stale_text(saved.path, run.outcome);
    account.may_be_filtered_out = saved.path.parent_path() != folder_.path;
  } else if (may_be_anothers && run.outcome.failed() &&
             (has_author(saved) || !run.plan.matching.by_type.empty())) {
    account.failure =
        complaint_of(counterexample_of(kOnSavedCase, file, run.plan, run.outcome), subject_).text;
  } else {
    if (is_stale && saved.standing != Standing::OfFormerVariant)
      findings_.complain(stale_text(saved.path, run.outcome));
    take_saved(saved, file, run);
  }
}

void KnownCases::replay_or_complain(const SavedFile& saved) {
  try {
    replay(saved);
  } catch (const UserError& error) {
    if (saved.standing == Standing::Related) return;
    account_of(saved.path).is_claimed = true;
    findings_.complain(printable(error.what()) + "\n");
  }
}

void KnownCases::replay_corpus() {
  std::set<fs::path> tried;  // A case has one name in every folder.
  for (const SavedFile& saved : folder_.files) {
    if (!tried.insert(saved.path.filename()).second && saved.standing == Standing::Related &&
        !saved.is_covered)
      continue;
    // A property without variants reports every saved case of its own that fails.
    if (!findings_.is_over() || (subject_.active.empty() && saved.is_covered))
      replay_or_complain(saved);
    else
      account_of(saved.path).is_claimed |= saved.is_covered;
  }
}

bool KnownCases::replay_only(const GivenCase& given) {
  const auto saved =
      std::ranges::find_if(folder_.files, [&](const SavedFile& one) { return given.is(one.path); });
  if (saved == folder_.files.end()) return false;
  replay_or_complain(*saved);
  if (findings_.summary.saved_cases > 0 || findings_.has_failed()) note_given_case_run();
  return true;
}

void KnownCases::try_on_others(const CaseFile& file) {
  Replayed run = replay_saved(subject_, file.drawn(), subject_.property->compiler);
  if (run.outcome.failed())
    take(path_text(file.path), "on another variant's counterexample", file, run);
}

}  // namespace crosscheck::library
