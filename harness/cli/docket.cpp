#include "harness/cli/docket.hpp"

#include <fmt/format.h>

#include "harness/format/print.hpp"
#include "harness/judge/property.hpp"
#include "harness/report/terminal.hpp"
#include "harness/shrink/findings.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostPasted = 2000;

bool is_narrower(const Spec& inner, const Spec& outer) {
  for (Id variable = 0; variable < inner.format().variables.size(); ++variable) {
    if (!inner.domain(variable).range.within(outer.domain(variable).range)) return false;
  }
  return true;
}

// The solver may have been written for one of these.
std::vector<std::string> narrower_profiles(const Session& session, const Input& input) {
  std::vector<std::string> notes;
  for (const Profile& other : session.task.manifest.profiles) {
    if (&other == &session.profile || !is_narrower(other.spec, session.profile.spec)) continue;
    if (const auto violation = find_violation(session.task.format(), other.spec.rules(), input)) {
      notes.push_back(
          fmt::format("this input is outside the narrower profile {}, which has {}; to search only "
                      "there, add --profile {}",
                      other.name, violation->rule->source.text, shell_word(other.name)));
    }
  }
  return notes;
}

}  // namespace

void Docket::add(Finding finding, std::uint64_t found_after, const SavedCase* from) {
  // A worker's forks share whatever state a C++ solver has left in it. This process has none.
  const Subject& subject = subjects_[finding.subject];
  Outcome& outcome = finding.outcome;
  if (!subject.solver->is_program() &&
      (outcome.kind == Kind::WrongAnswer || outcome.kind == Kind::Crash)) {
    const Expected expected{finding.checked ? std::optional(finding.expected) : std::nullopt};
    if (session_.judge()
            .attempt(subject, Case(session_.task, finding.input), expected, Start::Fresh)
            .kind == Kind::Passed) {
      outcome = {Kind::Flaky, outcome.output,
                 "it fails only after other cases, so it keeps state between calls"};
    }
  }
  Entry& entry = entries_.emplace_back();
  const bool in_corpus =
      from != nullptr && (!from->on_disk || from->path == session_.corpus.path_of(from->id));
  record(entry, std::move(finding), in_corpus);
  Failure& failure = entry.failure;
  failure.found_after = found_after;
  failure.first_tokens = failure.tokens;
  if (from == nullptr) return;
  failure.source = in_corpus ? "saved case " + from->id : from->path;
  if (in_corpus) failure.id = entry.case_name = from->id;
  if (in_corpus && from->on_disk) failure.saved = from->path;
  if (entry.case_name.empty() && is_file(from->path)) entry.case_name = from->path;
}

void Docket::record(Entry& entry, Finding finding, bool stored) {
  Failure& failure = entry.failure;
  const std::string replaced = failure.id;
  const Format& format = session_.task.format();
  entry.finding = std::move(finding);
  const Outcome& outcome = entry.finding.outcome;
  failure.kind = outcome.kind;
  failure.input = print_input(format, entry.finding.input);
  failure.id = id_of(failure.input);
  failure.expected = entry.finding.checked ? std::optional(entry.finding.expected) : std::nullopt;
  failure.actual = outcome.output;
  failure.detail = outcome.detail;
  failure.tokens = size_of(format, entry.finding.input).tokens;
  failure.saved = entry.case_name = "";
  if (saving_ && !stored) save(entry);
  const bool needed = std::any_of(entries_.begin(), entries_.end(),
                                  [&](const Entry& other) { return other.failure.id == replaced; });
  if (!needed && !failure.saved.empty() && created_.erase(replaced) > 0)
    session_.corpus.remove(replaced);
}

void Docket::save(Entry& entry) {
  Failure& failure = entry.failure;
  const Origin origin{session_.profile.name, subjects_[entry.finding.subject].name,
                      name_of(failure.kind), std::to_string(session_.options.seed)};
  try {
    if (session_.corpus.save(failure.id, failure.input, failure.expected, origin))
      created_.insert(failure.id);
    failure.saved = session_.corpus.path_of(failure.id);
    entry.case_name = failure.id;
  } catch (const UserError& error) {
    unsaved_[failure.id] = error.what();
  }
}

void Docket::shrink() {
  while (session_.options.shrink_seconds > 0) {
    std::vector<Entry*> round;
    for (Entry& entry : entries_) {
      if (!std::exchange(entry.shrunk, true) && entry.failure.kind != Kind::Flaky)
        round.push_back(&entry);
    }
    if (round.empty()) return;
    shrink_round(round);
  }
}

void Docket::shrink_round(const std::vector<Entry*>& round) {
  std::vector<Finding> findings;
  findings.reserve(round.size());
  for (const Entry* entry : round) findings.push_back(entry->finding);
  std::vector<std::vector<Finding>> others(round.size());
  const auto receive = [&](std::size_t index, ShrinkNews news) {
    Entry& entry = *round[index];
    const Format& format = session_.task.format();
    entry.failure.shrink_runs = news.runs;
    if (news.type == ShrinkNews::Type::Progress) {
      show_progress([&] {
        return fmt::format("shrinking {}: {} after {}", subjects_[entry.finding.subject].name,
                           counted(news.tokens, "token"), counted(news.runs, "run"));
      });
    } else if (news.type == ShrinkNews::Type::Smaller) {
      if (size_of(format, news.finding.input) < size_of(format, entry.finding.input)) {
        record(entry, std::move(news.finding), false);
        entry.failure.shrunk = true;
      }
    } else if (news.type == ShrinkNews::Type::OtherKind) {
      others[index].push_back(std::move(news.finding));
    } else if (news.type == ShrinkNews::Type::OutOfTime) {
      entry.failure.notes.push_back(fmt::format(
          "shrinking stopped after {:g} s; a longer --shrink-time may find a smaller input",
          session_.options.shrink_seconds));
    }
  };
  shrink_findings(session_.judge(), session_.scope, subjects_, findings,
                  {session_.options.jobs, session_.options.shrink_seconds, receive});
  for (std::size_t index = 0; index < round.size(); ++index) {
    for (Finding& other : others[index]) {
      const auto known = [&](const Entry& entry) {
        return entry.finding.subject == other.subject && entry.failure.kind == other.outcome.kind;
      };
      if (std::none_of(entries_.begin(), entries_.end(), known))
        add(std::move(other), round[index]->failure.found_after);
    }
  }
}

Failure Docket::failure_of(const Entry& entry) const {
  Failure failure = entry.failure;
  const Subject& subject = subjects_[entry.finding.subject];
  if (!subject.property.empty()) failure.expected = kHolds;
  const Comparison& comparison = session_.judge().comparison();
  if (failure.kind == Kind::WrongAnswer && failure.detail.empty() && subject.property.empty()) {
    const bool hard_to_see = comparison.exact || split_words(*failure.expected).size() > 8 ||
                             failure.actual.size() > 200;
    if (hard_to_see) failure.detail = comparison.difference(*failure.expected, failure.actual);
  }
  const auto command = [&](const char* name) -> std::string {
    if (!entry.case_name.empty()) return session_.command_line(name, subject, entry.case_name);
    if (failure.input.size() > kMostPasted) return "";
    const std::string text = replace_all(replace_all(failure.input, "\\", "\\\\"), "\n", "\\n");
    return fmt::format("printf %b {} | {}", shell_word(text),
                       session_.command_line(name, subject, "-"));
  };
  failure.reproduce = command("replay");
  failure.explain = command("explain");
  if (unsaved_.contains(failure.id))
    failure.notes.push_back("not saved: " + unsaved_.at(failure.id));
  if (failure.saved.empty() && failure.reproduce.empty())
    failure.notes.emplace_back("the input is too long to paste; --json gives all of it");
  for (std::string& note : narrower_profiles(session_, entry.finding.input))
    failure.notes.push_back(std::move(note));
  return failure;
}

}  // namespace crosscheck
