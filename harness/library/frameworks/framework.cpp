#include "harness/library/frameworks/framework.hpp"

#include <fmt/format.h>
#include <iostream>

#include "crosscheck/detail/property.hpp"
#include "harness/core/os/open_files.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr double kCaseSeconds = 10;
constexpr double kCaseMegabytes = 4096;
constexpr double kMostJobs = 1024;

std::vector<detail::Framework*>& frameworks() {
  static std::vector<detail::Framework*> all;
  return all;
}

const fs::path& start_folder() {
  static const fs::path& folder = *new fs::path([] {
    std::error_code error;
    return fs::current_path(error);
  }());  // It is used at exit too.
  return folder;
}
[[maybe_unused]] const fs::path& kStartFolder = start_folder();

}  // namespace

double number_setting(const char* name, double fallback) {
  const std::string text = environment(name);
  char* end = nullptr;
  const double value = text.empty() ? fallback : std::strtod(text.c_str(), &end);
  if ((end != nullptr && *end != 0) || !(value > 0 && value <= 1e9))
    throw UserError(fmt::format("{} takes a number above 0, not {}", name, quote(text)));
  return value;
}

detail::Framework* running_framework() {
  const auto found = std::ranges::find_if(
      frameworks(), [](const auto* one) { return !one->current_test().empty(); });
  return found == frameworks().end() ? nullptr : *found;
}

detail::Framework* watched_framework() {
  if (detail::Framework* running = running_framework()) return running;
  const auto found = std::ranges::find(frameworks(), "GoogleTest", &detail::Framework::name);
  return found == frameworks().end() ? nullptr : *found;
}

fs::path from_start(const fs::path& path) { return start_folder() / path; }

std::string path_text(const fs::path& path) {
  const fs::path near = path.lexically_relative(start_folder());
  return printable(near.empty() || *near.begin() == ".." ? path.generic_string()
                                                         : near.generic_string());
}

std::string corpus_folder() {
  const std::string named = environment("CROSSCHECK_CORPUS");
  return named.empty() ? "corpus" : named;
}

Limits case_limits(std::optional<double> seconds) {
  return {number_setting("CROSSCHECK_TIME_LIMIT", seconds.value_or(kCaseSeconds)),
          number_setting("CROSSCHECK_MEMORY_LIMIT", kCaseMegabytes)};
}

bool is_switched_on(const char* name) {
  const std::string asked = environment(name);
  return !asked.empty() && asked != "0";
}

int asked_jobs(int otherwise) {
  return static_cast<int>(std::clamp(number_setting("CROSSCHECK_JOBS", otherwise), 1.0, kMostJobs));
}

double asked_shrink_seconds(double otherwise) {
  const char* const name = "CROSSCHECK_SHRINK_TIME";
  if (environment(name).empty()) return otherwise;
  return environment(name) == "0" ? 0 : number_setting(name, otherwise);
}

bool is_in_rc_params(std::string_view key) {
  const std::string given = environment("RC_PARAMS");
  return std::ranges::any_of(split_words(given), [&](std::string_view word) {
    return word.substr(0, word.find('=')) == key;
  });
}

std::uint64_t seed_for_run(const std::string& name, std::uint64_t seed) {
  static std::map<std::string, std::int64_t> runs;
  const std::int64_t earlier = runs[name]++;
  return earlier == 0 ? seed : hash_value(earlier, seed);
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

void Assertions::add_failure(const char* file, int line, const std::string& message) {
  constexpr int kMostShown = 3;
  const std::scoped_lock locked(lock_);
  if (count_ == 0) std::tie(first_file, first_line) = std::pair(file == nullptr ? "" : file, line);
  if (++count_ <= kMostShown)
    failures +=
        fmt::format("{}:{}:\n{}\n", file == nullptr ? "unknown" : file, line, trim(message));
}

void Assertions::refuse(const char* macro) {
  refusal = fmt::format(
      "{} cannot stand inside a property, where most cases would never enter it; put the property "
      "inside the {}",
      macro, macro);
}

void note_report_files() { note_written_files(); }

bool add_framework(Framework& framework) {
  if (std::ranges::contains(frameworks(), framework.name(), &Framework::name)) return false;
  frameworks().push_back(&framework);
  return true;
}

void deliver(const Ending& ending, const char* file, int line) {
  Framework* framework = running_framework();
  for (const auto& [name, value] : ending.figures) {
    if (framework != nullptr) framework->record(name, value);
  }
  if (ending.type == Ending::Type::Failed) {
    // An exception fails a test in any framework, and ends a program that has none.
    if (framework == nullptr)
      throw std::runtime_error(fmt::format("{}:{}: {}", file, line, ending.report));
    std::string report = ending.report;
    for (const std::string& command :
         framework->wraps_lines() ? ending.commands : std::vector<std::string>()) {
      std::cout << command << std::flush;
      report = replace_all(report, command, "");
    }
    framework->fail(file, line, report);
  } else if (ending.type == Ending::Type::Skipped && framework != nullptr) {
    framework->skip(file, line, ending.report);
  } else {
    std::cout << ending.report << std::flush;
    if (framework != nullptr) framework->pass();
  }
}

}  // namespace crosscheck::detail
