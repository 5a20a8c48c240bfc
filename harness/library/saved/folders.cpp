#include "harness/library/saved/folders.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <iostream>
#include <map>
#include <set>

#include "harness/core/os/environment.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"
#include "harness/library/saved/saved_draws.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kLongestName = 200;

struct Claims {
  std::set<std::string> folders;
  bool of_problems = false;
  std::pair<std::string, long long> test;
  std::map<std::string, int> calls;  // In that test.
};

Claims& claims() {
  static Claims all;
  return all;
}

std::string folder_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || std::iscntrl(c & 0xff) != 0; }, '_');
  if (name.empty() || name[0] == '.') name.insert(0, "_");
  return name.size() <= kLongestName ? name : fmt::format("{:.40}-{:x}", name, hash_text(name));
}

std::vector<std::string> corpus_entries() {
  std::set<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(corpus_folder(), error))
    names.insert(entry.path().filename());
  return {names.begin(), names.end()};
}

std::vector<fs::path> files_ending(const fs::path& folder, const char* ending) {
  std::vector<fs::path> files = files_below(folder);
  std::erase_if(files, [&](const fs::path& file) { return file.extension() != ending; });
  return files;
}

void warn_if_corpus_is_missing() {
  static bool warned = false;
  const std::string named = environment("CROSSCHECK_CORPUS");
  if (!named.empty() && !is_folder(named) && !std::exchange(warned, true))
    std::cerr << "crosscheck: CROSSCHECK_CORPUS names " << printable(named)
              << ", which does not exist, so no saved case is replayed\n";
}

// A framework that cannot list its tests shows which there are only by running them all.
void check_folders_at_exit() {
  static const pid_t owner = getpid();
  [[maybe_unused]] static const int hooked = std::atexit([] {
    if (getpid() == owner && !was_given_arguments()) detail::report_unused_folders({});
  });
}

bool is_of_test(const std::string& folder, const std::string& test) {
  const std::string name = folder_name(test);
  return folder == name || folder.starts_with(name + ".") || folder.starts_with(name + "#");
}

// How many cases the folder has, or 0 if it belongs to a test.
std::size_t unused_cases(const std::string& name, const std::vector<std::string>& tests) {
  const fs::path folder = fs::path(corpus_folder()) / name;
  if (claims().folders.contains(name) || !is_folder(folder) ||
      std::ranges::any_of(tests, [&](const std::string& test) { return is_of_test(name, test); }))
    return 0;
  const std::vector<fs::path> files = files_ending(folder, ".json");
  if (!files.empty())
    return std::ranges::count(tests, test_that_saved(files[0])) > 0 ? 0 : files.size();
  // Inputs may be those of the crosscheck program, unless this one has problems too.
  return claims().of_problems ? files_ending(folder, ".in").size() : 0;
}

// Format 1 has NAME.VARIANT, and NAME.VARIANT.2 for the second call with that variant.
void add_folders_of_format_1(const detail::DrawnProperty& property, const std::string& name,
                             int call, PropertyFolder& folder) {
  Claims& all = claims();
  std::set<std::string> own;
  for (const std::string& variant : property.variants) {
    const std::string older = folder_name(fmt::format("{}.{}", name, variant));
    const int use = ++all.calls[older];
    own.insert(use == 1 ? older : fmt::format("{}.{}", older, use));
  }
  for (const std::string& entry : corpus_entries()) {
    if (!entry.starts_with(name + ".") || (call > 1 && !own.contains(entry))) continue;
    folder.older.emplace_back(folder.path.parent_path() / entry, own.contains(entry));
    all.folders.insert(entry);
  }
}

}  // namespace

std::vector<SavedFile> PropertyFolder::files() const {
  std::vector<SavedFile> all;
  for (const fs::path& file : files_ending(path, ".json")) all.push_back({file});
  for (const auto& [folder, own] : older) {
    for (const fs::path& file : files_ending(folder, ".json")) {
      if (own || is_of_format_1(file)) all.push_back({file, !own});
    }
  }
  return all;
}

PropertyFolder claim_folder(const detail::DrawnProperty& property) {
  Claims& all = claims();
  const detail::Framework* framework = running_framework();
  const std::string test = framework == nullptr ? "" : framework->current_test();
  warn_if_corpus_is_missing();
  if (const auto* watched = watched_framework(); watched == nullptr || !watched->lists_tests())
    check_folders_at_exit();
  const std::pair run(test, framework == nullptr ? 0 : framework->test_start());
  if (std::exchange(all.test, run) != run) all.calls.clear();

  const fs::path corpus = corpus_folder();
  const std::string name = folder_name(!property.name.empty() ? property.name
                                       : test.empty()         ? "no-test"
                                                              : test);
  const int call = property.name.empty() ? ++all.calls[name] : 1;
  PropertyFolder folder{corpus / (call == 1 ? name : fmt::format("{}#{}", name, call)),
                        property.name.empty() ? "" : test};
  all.folders.insert(folder.path.filename());
  if (!property.variants.empty()) add_folders_of_format_1(property, name, call, folder);
  return folder;
}

void claim_problem_folder(const std::string& name) {
  claims().folders.insert(name);
  claims().of_problems = true;
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

void report_unused_folders(const std::vector<std::string>& tests) {
  warn_if_corpus_is_missing();
  for (const std::string& name : corpus_entries()) {
    try {
      if (const std::size_t cases = unused_cases(name, tests); cases > 0)
        std::cerr << fmt::format(
            "crosscheck: {} belongs to no test, so its {} went unused; if the test was renamed, "
            "rename the folder\n",
            printable((fs::path(corpus_folder()) / name).string()), counted(cases, "saved case"));
    } catch (const UserError& error) {
      std::cerr << "crosscheck: " << printable(error.what()) << "\n";
    }
  }
}

}  // namespace crosscheck::detail
