#include "harness/library/search/findings.hpp"

#include <fmt/format.h>

#include "harness/core/os/own_process.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostCauses = 20;
// Of its limit, for each case after one has been seen to hang.
constexpr double kShareAfterHang = 0.1;

}  // namespace

Blame blame(const Subject& subject, const DrawnCase& plan) {
  Outcome whole = attempt_fresh(subject.only(kWhole), plan);
  if (whole.failed()) return {{kWhole, std::move(whole)}};
  Blame blamed;
  for (std::size_t i = 0; i < subject.active.size(); ++i) {
    Outcome own = subject.active[i] ? attempt_fresh(subject.only(i), plan) : Outcome{};
    if (own.failed()) blamed.emplace_back(i, std::move(own));
  }
  return blamed;
}

Findings::Findings(Subject& subject)
    : summary{subject.folder, {subject.property->file, subject.property->line}, subject.seed},
      subject_(subject),
      rows_(subject.active.size()) {}

void Findings::record(std::size_t variant, const Counterexample& found) {
  const Outcome& outcome = found.failure.outcome;
  const bool is_flaky = outcome.verdict == Verdict::Flaky;
  if (goes_on && (outcome.is_known_to(subject_) || (is_flaky && std::exchange(has_flaky_, true))))
    return;
  summary.complaints.push_back(complaint_of(found, subject_.only(variant)));
  has_oracle_failed_ |= variant == kWhole;
  if (variant != kWhole && rows_[variant].empty())
    rows_[variant] = {verdict_text(outcome), abridge(values_line(outcome.draws), 1, 60)};
  // One that kills its worker again and again would leave the others few cases.
  const bool is_in_the_way = variant != kWhole && !outcome.spares_its_process() &&
                             std::ranges::count(subject_.active, true) > 1;
  if (!goes_on || is_in_the_way || subject_.known_failures.size() == kMostCauses) {
    is_stopped_ |= variant == kWhole;
    if (variant != kWhole) subject_.active[variant] = false;
    return;
  }
  if (!is_flaky) subject_.known_failures.emplace_back(outcome.running, outcome.cause());
  if (outcome.verdict == Verdict::Timeout) subject_.limits.seconds *= kShareAfterHang;
  write_error(inert(fmt::format("crosscheck: {}: {}; the campaign goes on\n",
                                printable(summary.name), summary.complaints.back().title)));
}

void Findings::stop(const std::string& text) {
  complain(text);
  is_stopped_ = true;
}

void Findings::give_up_on(std::size_t variant, const std::string& text) {
  complain(text);
  subject_.active[variant] = false;
  if (rows_[variant].empty()) rows_[variant] = {"no verdict"};
}

bool Findings::is_over() const {
  return is_stopped_ || (!subject_.active.empty() && !std::ranges::contains(subject_.active, true));
}

Summary Findings::whole() const {
  Summary all = summary;
  const detail::DrawnProperty& property = *subject_.property;
  if (rows_.empty()) return all;
  all.variants = {{"variant", "verdict", has_failed() ? "counterexample" : ""}};
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const bool has_passed = rows_[i].empty() && !is_stopped_ && !has_oracle_failed_;
    all.has_unbeaten_variant |= has_passed;
    all.variants.push_back(rows_[i].empty()
                               ? std::vector<std::string>{has_passed ? "passed" : "no verdict"}
                               : rows_[i]);
    all.variants.back().insert(all.variants.back().begin(), printable(property.variants[i]));
  }
  for (const std::string& name : property.skipped)
    all.variants.push_back({printable(name), "skipped"});
  return all;
}

}  // namespace crosscheck::library
