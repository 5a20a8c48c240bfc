#include "harness/library/saved/ledger.hpp"

#include <fmt/format.h>
#include <iostream>
#include <map>
#include <set>

#include "harness/core/os/own_process.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"
#include "harness/library/saved/given_case.hpp"
#include "harness/library/saved/saved_draws.hpp"

namespace crosscheck::library {
namespace {

struct Ledger {
  std::map<fs::path, Account> accounts;
  std::map<std::string, FolderNames> places;  // Of the properties that end_test will not see.
  std::set<fs::path> saved_in;                // Their own folders.
  std::set<std::string> ended_tests;
  std::set<std::string> problems;
  std::map<fs::path, std::vector<fs::path>>
      listed;  // Each corpus, as the first test to end saw it.
  bool is_whole_run = false;
  bool has_run_given_case = false;
  bool has_list_of_tests = false;
};

// It is never destroyed, since it is read at exit.
Ledger& ledger() {
  static Ledger& one = *new Ledger;
  return one;
}

void warn(const std::string& text) { std::cerr << "crosscheck: " << text << "\n"; }

std::vector<fs::path> files_ending(const fs::path& folder, const char* ending) {
  std::vector<fs::path> files = files_below(folder);
  std::erase_if(files, [&](const fs::path& file) { return file.extension() != ending; });
  return files;
}

void warn_if_corpus_is_missing() {
  static bool warned = false;
  const std::string named = environment("CROSSCHECK_CORPUS");
  if (!named.empty() && !is_folder(from_start(named)) && !std::exchange(warned, true))
    warn(fmt::format(
        "CROSSCHECK_CORPUS names {}, which does not exist, so no saved case is replayed",
        printable(named)));
}

// What no other property has answered for. Each complaint is given once.
std::string take_complaints(bool is_filtered) {
  std::string complaints;
  for (auto& [file, account] : ledger().accounts) {
    const std::string doubt = std::exchange(account.doubt, {});
    const std::string failure = std::exchange(account.failure, {});
    if (failure.empty() ? doubt.empty() || account.has_run : account.is_vouched_for) continue;
    account.is_claimed = true;
    if (failure.empty() && is_filtered && account.may_be_filtered_out)
      warn(std::string(trim(doubt)));
    else
      complaints += failure + doubt;
  }
  return complaints;
}

bool has_given_case() { return !trim(environment("CROSSCHECK_CASE")).empty(); }

void warn_of_unclaimed(const FolderNames& names) {
  if (has_given_case()) return;
  const fs::path corpus = from_start(corpus_folder());
  auto& listed = ledger().listed;
  if (!listed.contains(corpus)) listed[corpus] = folders_in(corpus);
  for (const fs::path& folder : listed[corpus]) {
    if (!names.covers(folder.filename().string())) continue;
    try {
      for (const fs::path& file : cases_in(folder)) {
        Account& account = account_of(file);
        if (std::exchange(account.is_claimed, true)) continue;
        warn(path_text(file) + (account.has_run
                                    ? " was saved by a property that has since changed or gone; it "
                                      "ran on those that it fits"
                                    : " fits no property that its test ran, so it went unused; "
                                      "move it to its property's folder, or delete it"));
      }
    } catch (const UserError& error) {
      warn(printable(error.what()));
    }
  }
}

// To run nothing must not look like a pass. But ctest gives the variable to each test's own
// process.
std::string complaint_of_given_case(bool is_whole_run) {
  try {
    const std::optional<GivenCase> given = given_case();
    if (!given || ledger().has_run_given_case) return "";
    bool exists = false;
    for (const fs::path& folder : folders_in(from_start(corpus_folder())))
      exists |= std::ranges::any_of(cases_in(folder),
                                    [&](const fs::path& file) { return given->is(file); });
    if (!exists)
      return fmt::format("{} has no saved case {}", path_text(from_start(corpus_folder())),
                         quote(given->id));
    return is_whole_run || !given->folder.empty()
               ? fmt::format("no property took the case {}, so it has not run", quote(given->id))
               : "";
  } catch (const UserError& error) {
    return printable(error.what());
  }
}

// A framework that cannot list its tests shows which there are only by running them all.
void end_program() {
  const bool is_whole = ledger().is_whole_run || own_arguments().empty();
  const std::string complaints = take_complaints(!is_whole) + complaint_of_given_case(is_whole);
  for (const auto& [place, names] : ledger().places) warn_of_unclaimed(names);
  if (is_whole && !ledger().has_list_of_tests) detail::report_unused_folders({});
  if (complaints.empty()) return;
  std::cout.flush();
  warn(complaints);
  std::fflush(nullptr);
  std::_Exit(1);
}

void account_at_exit() {
  static const int owner = own_process_id();
  [[maybe_unused]] static const int hooked = std::atexit([] {
    if (own_process_id() == owner) end_program();
  });
}

// How many of the folder's cases belong to none of these tests.
std::size_t unused_cases(const fs::path& folder, const std::vector<detail::TestName>& tests) {
  const std::string name = folder.filename().string();
  if (ledger().problems.contains(name) || ledger().saved_in.contains(folder) ||
      std::ranges::any_of(tests, [&](const detail::TestName& test) {
        const FolderNames names(test);
        return names.covers(name) || name.starts_with(names.former() + ".");
      }))
    return 0;
  const std::vector<fs::path> files = cases_in(folder);
  // Inputs may be those of the crosscheck program, unless this one has problems too.
  if (files.empty()) return ledger().problems.empty() ? 0 : files_ending(folder, ".in").size();
  const std::string test = origin_of(files[0]).test;
  if (std::ranges::contains(tests, test, &detail::TestName::text) &&
      !ledger().ended_tests.contains(test))
    return 0;
  return std::ranges::count_if(files,
                               [](const fs::path& file) { return !account_of(file).is_claimed; });
}

}  // namespace

Account& account_of(const fs::path& file) { return ledger().accounts[file]; }

void note_property(const FolderNames& names, const fs::path& folder) {
  warn_if_corpus_is_missing();
  ledger().saved_in.insert(folder);
  const detail::Framework* watched = watched_framework();
  ledger().has_list_of_tests = watched != nullptr && watched->lists_tests();
  if (ledger().has_list_of_tests && running_framework() != nullptr) return;
  ledger().places.try_emplace(names.place(), names);
  account_at_exit();
}

void note_given_case_run() { ledger().has_run_given_case = true; }

void claim_problem_folder(const std::string& name) { ledger().problems.insert(name); }

std::vector<fs::path> folders_in(const fs::path& corpus) {
  std::set<fs::path> folders;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(corpus, error)) {
    if (entry.is_directory(error)) folders.insert(entry.path());
  }
  return {folders.begin(), folders.end()};
}

std::vector<fs::path> cases_in(const fs::path& folder) { return files_ending(folder, ".json"); }

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

void note_run(bool is_whole) {
  ledger().is_whole_run |= is_whole;
  account_at_exit();
}

std::string end_test(bool has_run_whole) {
  const TestName test = running_framework()->test_name();
  std::string complaints = take_complaints(false);
  for (auto& [file, account] : ledger().accounts) account.is_vouched_for = false;
  if (!has_run_whole) return complaints;
  ledger().ended_tests.insert(test.text);
  warn_of_unclaimed(FolderNames(test));
  return complaints;
}

void report_unused_folders(const std::vector<TestName>& tests) {
  if (has_given_case()) return account_at_exit();
  warn_if_corpus_is_missing();
  for (const fs::path& folder : folders_in(from_start(corpus_folder()))) {
    try {
      if (const std::size_t cases = unused_cases(folder, tests); cases > 0)
        warn(
            fmt::format("{} belongs to no test, so its {} may guard nothing; if the test or its "
                        "parameter was renamed, rename the folder",
                        path_text(folder), counted(cases, "saved case")));
    } catch (const UserError& error) {
      warn(printable(error.what()));
    }
  }
}

}  // namespace crosscheck::detail
