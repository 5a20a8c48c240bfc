#include "harness/library/frameworks/framework.hpp"

#include <fmt/format.h>
#include <iostream>

#include "crosscheck/detail/property.hpp"
#include "harness/core/os/environment.hpp"
#include "harness/core/os/usage.hpp"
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

double setting(const char* name, double fallback) {
  const std::string text = environment(name);
  char* end = nullptr;
  const double value = text.empty() ? fallback : std::strtod(text.c_str(), &end);
  if ((end != nullptr && *end != 0) || !(value > 0 && value <= 1e9))
    throw UserError(fmt::format("{} takes a number above 0, not {}", name, quote(text)));
  return value;
}

}  // namespace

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
  return printable(near.empty() || *near.begin() == ".." ? path.string() : near.string());
}

std::string corpus_folder() {
  const std::string named = environment("CROSSCHECK_CORPUS");
  return named.empty() ? "corpus" : named;
}

Limits case_limits() {
  return {setting("CROSSCHECK_TIME_LIMIT", kCaseSeconds),
          setting("CROSSCHECK_MEMORY_LIMIT", kCaseMegabytes)};
}

bool asked_in_process() {
  const std::string asked = environment("CROSSCHECK_IN_PROCESS");
  return !asked.empty() && asked != "0";
}

Campaign asked_campaign() {
  if (environment("CROSSCHECK_TIME").empty()) return {};
  return {
      setting("CROSSCHECK_TIME", 0),
      static_cast<int>(std::clamp(setting("CROSSCHECK_JOBS", available_cores()), 1.0, kMostJobs)),
      environment("CROSSCHECK_CACHE").empty() ? fs::path()
                                              : from_start(environment("CROSSCHECK_CACHE"))};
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

std::string command_for_test(std::uint64_t seed) {
  const std::string given = environment("RC_PARAMS");
  std::string params = fmt::format("seed={}", seed);
  for (const std::string_view word : split_words(given)) {
    if (!word.starts_with("seed=")) params += fmt::format(" {}", word);
  }
  std::string settings = "RC_PARAMS=" + shell_word(params);
  for (const char* name : {"CROSSCHECK_TIME_LIMIT", "CROSSCHECK_MEMORY_LIMIT"}) {
    if (!environment(name).empty())
      settings += fmt::format(" {}={}", name, shell_word(environment(name)));
  }
  // A test runner may have started the program in another folder.
  std::string command = fmt::format("{} CROSSCHECK_CORPUS={} {}", settings,
                                    shell_word(from_start(corpus_folder()).string()),
                                    shell_word(own_executable().string()));
  if (const detail::Framework* framework = running_framework()) {
    for (const std::string& word : framework->filter()) command += " " + shell_word(word);
  }
  return command;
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

bool add_framework(Framework& framework) {
  if (std::ranges::count(frameworks(), framework.name(), &Framework::name) > 0) return false;
  frameworks().push_back(&framework);
  return true;
}

void deliver(const Ending& ending, const char* file, int line) {
  Framework* framework = running_framework();
  if (ending.type == Ending::Type::Failed) {
    // An exception fails a test in any framework, and ends a program that has none.
    if (framework == nullptr)
      throw std::runtime_error(fmt::format("{}:{}: {}", file, line, ending.report));
    const bool moves_command = framework->wraps_lines() && !ending.command.empty();
    if (moves_command) std::cout << ending.command << std::flush;
    framework->fail(file, line,
                    moves_command ? replace_all(ending.report, ending.command, "") : ending.report);
  } else if (ending.type == Ending::Type::Skipped && framework != nullptr) {
    framework->skip(file, line, ending.report);
  } else {
    std::cout << ending.report << std::flush;
    if (framework != nullptr) framework->pass();
  }
}

}  // namespace crosscheck::detail
