#include "harness/core/os/environment.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// Names, with * for any ending.
constexpr std::string_view kBehavioural =
    "PYTHON* PYPY* NODE_* JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS RUST_BACKTRACE "
    "RUST_MIN_STACK "
    "GODEBUG GOGC GOMAXPROCS GOMEMLIMIT GOTRACEBACK MALLOC_* GLIBC_TUNABLES LANG LANGUAGE LC_* TZ "
    "FORCE_COLOR CLICOLOR_FORCE DEPENDENCIES_OUTPUT SUNPRO_DEPENDENCIES CROSSCHECK_WARM "
    "CROSSCHECK_BESIDE CROSSCHECK_SEEDED";
// These say only where things are installed.
constexpr std::string_view kLocating =
    "PYTHONPATH PYTHONHOME PYTHONUSERBASE PYTHONNOUSERSITE PYTHONPLATLIBDIR NODE_PATH";
constexpr std::string_view kSearchPaths =
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH COMPILER_PATH CLASSPATH "
    "PYTHONPATH NODE_PATH";
constexpr std::string_view kSteering =
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH LD_RUN_PATH "
    "COMPILER_PATH "
    "GCC_* CCC_* SOURCE_DATE_EPOCH CLASSPATH JAVA_HOME RUST* GO* CGO_* CC CXX";

bool is_among(std::string_view name, std::string_view patterns) {
  return std::ranges::any_of(split_words(patterns), [&](std::string_view pattern) {
    return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : name == pattern;
  });
}

std::pair<std::string, std::string> split_entry(const std::string& entry) {
  const std::size_t mark = std::min(entry.find('='), entry.size());
  return {entry.substr(0, mark), entry.substr(std::min(mark + 1, entry.size()))};
}

}  // namespace

Words environment_with(const Words& extra) {
  std::map<std::string, std::string> values{{"LANG", "C.UTF-8"}};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    auto [name, value] = split_entry(*entry);
    if (is_among(name, kSearchPaths) && !value.empty()) {
      Words folders;
      for (const std::string_view folder : split_at(value, ':'))
        folders.push_back(fs::absolute(folder.empty() ? "." : folder));
      value = join(folders, ":");
    }
    if (!is_among(name, kBehavioural) || is_among(name, kLocating)) values[name] = value;
  }
  for (const std::string& entry : extra) {
    const auto [name, value] = split_entry(entry);
    std::string& kept = values[name];
    kept = is_among(name, kSearchPaths) && !kept.empty() ? join({value, kept}, ":") : value;
  }
  Words all;
  for (const auto& [name, value] : values) all.push_back(join({name, value}, "="));
  return all;
}

Words steering_entries(const Words& environment) {
  Words entries = environment;
  std::erase_if(entries, [](const std::string& entry) {
    return !is_among(split_entry(entry).first, kSteering);
  });
  return entries;
}

std::vector<fs::path> search_paths(const Words& environment) {
  std::vector<fs::path> paths;
  for (const std::string& entry : steering_entries(environment)) {
    const auto [name, value] = split_entry(entry);
    if (is_among(name, kSearchPaths)) paths.append_range(split_at(value, ':'));
  }
  return paths;
}

}  // namespace crosscheck
