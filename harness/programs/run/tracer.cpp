#include "harness/programs/run/tracer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <cstring>
#include <set>

#include "harness/core/os/workspace.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kMostBrokenLimits = 3;
constexpr std::uint64_t kMostUntraced = 8;

double greatest_number(std::string_view text) {
  double greatest = 0;
  double number = 0;
  bool fraction = false;
  for (const char letter : text) {
    const bool digit = letter >= '0' && letter <= '9';
    fraction = letter == '.' || (fraction && digit);
    number = digit && !fraction ? std::min(10 * number + (letter - '0'), 1e300) : 0;
    greatest = std::max(greatest, number);
  }
  return greatest;
}

// Compilers put clean-up code on closing braces.
bool does_something(std::string_view line) {
  return line.substr(0, line.find("//")).find_first_not_of(" \t\r{}();") != std::string_view::npos;
}

}  // namespace

Tracer::Tracer(Built built, ProgramOptions options, Limits limits)
    : built_(std::move(built)),
      options_(std::move(options)),
      limits_(limits),
      places_(read_places(is_file(built_.lines) ? read_file(built_.lines) : "")),
      lines_(split_lines(built_.source)),
      first_case_(lines_.size() + 1) {
  for (std::size_t line = 0; line <= lines_.size(); ++line) first_case_[line] = UINT64_MAX;
}

Tracer::Tracer(const LoadedProblem& problem, const std::string& solver, Limits limits,
               TraceInto record)
    : limits_(limits) {
  const auto copy = std::make_shared<const LoadedProblem>(
      LoadedProblem{problem.manifest, *problem.code.instrumented});
  // The call may be made in a fork, so the trace comes back as its answer.
  runnable_ = function_runnable([copy, variant = copy->variant(solver), record](const Case& input) {
    static TraceFile file;
    file.clear();
    const Case copied(*copy, input.input());
    const void* typed = copied.typed();
    record(&file);
    try {
      variant->solve(typed);
      record(nullptr);
    } catch (...) {
      record(nullptr);
      file.site_count = 0;
    }
    return Observation{.answer = {reinterpret_cast<const char*>(&file),
                                  offsetof(TraceFile, sites) + file.site_count * sizeof(Site)}};
  });
}

// Each process has its own file, and so its own warm runner.
void Tracer::adopt() {
  static unsigned files = 0;
  owner_ = getpid();
  const std::string path = workspace() / fmt::format("trace-{}-{}", owner_, files++);
  write_file(path, std::string(sizeof(TraceFile), '\0'));
  file_ = Descriptor(open(path.c_str(), O_RDWR | O_CLOEXEC));
  Built built = built_;
  built.environment.push_back("CROSSCHECK_TRACE=" + path);
  runnable_ = program_runnable("", std::move(built), options_);
}

Observation Tracer::run(const Case& input) {
  TraceFile& file = *read_;
  std::memset(&file, 0, offsetof(TraceFile, texts));
  if (built_.run.empty()) {
    const Observation seen = runnable_->run(input, limits_, Start::Quick);
    if (seen.verdict == Verdict::Passed)
      seen.answer.copy(reinterpret_cast<char*>(&file), sizeof file);
    return {seen.verdict};
  }
  if (owner_ != getpid()) adopt();
  constexpr std::size_t kHead = offsetof(TraceFile, sites);
  if (pwrite(file_.get(), &file, offsetof(TraceFile, texts), 0) < 0) return {Verdict::NotRun};
  Observation seen = runnable_->run(input, limits_, Start::Rough);
  if (pread(file_.get(), &file, kHead, 0) < 0 || file.site_count > file.sites.size() ||
      pread(file_.get(), file.sites.data(), file.site_count * sizeof(Site), kHead) < 0)
    file.site_count = 0;
  return seen;
}

std::optional<Trace> Tracer::trace(const Case& input) {
  if (!trouble().empty()) return std::nullopt;
  const Observation seen = run(input);
  const bool overran = is_in(seen.verdict, kFailures & ~kQuickFailures);
  const TraceFile& file = *read_;
  ++(overran ? record_->overruns : file.site_count > 0 ? record_->traced : record_->untraced);
  if (overran || file.site_count == 0) return std::nullopt;

  Trace trace = read_trace(file);
  for (Site& site : trace.sites) site.number = hashed_site(site.id, 16);
  trace.answer = greatest_number(seen.answer);
  std::erase_if(trace.sites,
                [&](const Site& site) { return !site.is_comparison() && is_in_library(site); });
  return trace;
}

bool Tracer::is_in_library(const Site& site) const {
  const auto found = places_.find(site.place());
  return found != places_.end() && found->second.back() == 0;
}

std::map<std::uint32_t, std::uint64_t> Tracer::line_hits(const Trace& trace) const {
  std::map<std::uint32_t, std::uint64_t> by_place;
  for (const Site& site : trace.sites)
    by_place[site.place()] += site.is_comparison() ? 0 : site.hits;
  std::map<std::uint32_t, std::uint64_t> hits;
  for (const auto& [place, count] : by_place) {
    const auto found = places_.find(place);
    if (found == places_.end()) continue;
    for (const std::uint32_t line : found->second) {
      if (line > 0 && line <= lines_.size() && does_something(lines_[line - 1]))
        hits[line] = std::max(hits[line], count);
    }
  }
  return hits;
}

void Tracer::credit(const Trace& trace, std::uint64_t number) {
  ++(trace.cut ? record_->cut : record_->whole);
  for (const Site& site : trace.sites) {
    const auto found = places_.find(site.place());
    if (site.is_comparison() || found == places_.end()) continue;
    for (const std::uint32_t line : found->second)
      lower(first_case_[line <= lines_.size() ? line : 0], number);
  }
}

std::optional<std::vector<std::uint32_t>> Tracer::lines_not_run(std::uint64_t end) const {
  std::set<std::uint32_t> missed;
  bool any_ran = false;
  for (const auto& [place, lines] : places_) {
    for (const std::uint32_t line : lines) {
      if (line == 0 || line > lines_.size()) continue;
      const bool ran = first_case_[line] < end;
      any_ran |= ran;
      if (!ran && does_something(lines_[line - 1])) missed.insert(line);
    }
  }
  // Any line may have run after a trace was cut short.
  if (!any_ran || !trouble().empty() || record_->cut > record_->whole) return std::nullopt;
  return std::vector(missed.begin(), missed.end());
}

std::string Tracer::trouble() const {
  if (record_->overruns >= kMostBrokenLimits) return "its instrumented build broke the limits";
  return record_->traced == 0 && record_->untraced >= kMostUntraced
             ? "its instrumented build left no trace"
             : "";
}

}  // namespace crosscheck
