#include "harness/library/frameworks/reproduce.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/core/os/own_process.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {
namespace {

bool lies_within(const fs::path& path, const fs::path& folder) {
  return fs::path(relative_within(path.string(), folder)).is_relative();
}

// Where the command will be pasted. A test runner such as ctest starts the program in another
// folder, and leaves PWD as its shell had it. From the log of a CI job, it is the top of the clone.
fs::path users_folder(const fs::path& start) {
  for (fs::path folder = start; under_ci() && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_entry(folder / ".git")) return folder;
  }
  const std::string above_corpus =
      from_start(corpus_folder()).lexically_normal().parent_path().string();
  for (const std::string& named :
       {environment("GITHUB_WORKSPACE"), under_ci() ? above_corpus : "", environment("PWD")}) {
    std::error_code error;
    fs::path folder = fs::canonical(named, error);
    if (!error && folder.has_relative_path() && lies_within(start, folder)) return folder;
  }
  return start;
}

// Without those that would choose other tests, or replace a report.
Words arguments_to_keep(const detail::Framework* framework) {
  Words all = own_arguments();
  if (framework == nullptr) return all;
  const std::vector<std::string_view> options = split_words(framework->run_options());
  Words kept;
  bool follows_option = false;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::string& word = all[i];
    const auto known = std::ranges::find_if(options, [&](std::string_view option) {
      if (option.ends_with('*')) return word.starts_with(option.substr(0, option.size() - 1));
      return option.ends_with('=') ? (word + "=").starts_with(option) : word == option;
    });
    const bool is_option = word.starts_with('-');
    if (known == options.end() && (is_option || follows_option || !framework->takes_test_names()))
      kept.push_back(word);
    follows_option = known == options.end() && is_option && !word.contains('=');
    if (known != options.end() && word + "=" == *known) ++i;
  }
  kept.append_range(framework->filter());
  return kept;
}

}  // namespace

std::string command_for_test(std::uint64_t seed, const std::string& given_case) {
  const std::string given = environment("RC_PARAMS");
  std::string params = fmt::format("seed={}", seed);
  for (const std::string_view word : split_words(given)) {
    if (!word.starts_with("seed=")) params += fmt::format(" {}", word);
  }
  Words words{"RC_PARAMS=" + shell_word(params)};
  for (const char* name : {"CROSSCHECK_TIME_LIMIT", "CROSSCHECK_MEMORY_LIMIT",
                           "CROSSCHECK_IN_PROCESS", given_case.empty() ? "CROSSCHECK_TIME" : "",
                           given_case.empty() ? "CROSSCHECK_SHRINK_TIME" : ""}) {
    if (!environment(name).empty())
      words.push_back(fmt::format("{}={}", name, shell_word(environment(name))));
  }
  if (!given_case.empty()) words.push_back("CROSSCHECK_CASE=" + shell_word(given_case));

  const fs::path start = from_start("").parent_path();
  const fs::path top = users_folder(start);
  const auto portable = [&](const fs::path& path) {
    return path.is_absolute() && lies_within(path, top)
               ? path.lexically_normal().lexically_relative(start)
               : path;
  };
  if (corpus_folder() != "corpus")
    words.push_back("CROSSCHECK_CORPUS=" + shell_word(portable(corpus_folder()).generic_string()));
  const fs::path program = portable(own_executable());
  words.push_back(
      shell_word((program.has_parent_path() ? program : "." / program).generic_string()));
  for (const std::string& word : arguments_to_keep(running_framework())) {
    const std::size_t value = word.starts_with('-') ? word.find('=') + 1 : 0;
    words.push_back(
        shell_word(word.substr(0, value) + portable(word.substr(value)).generic_string()));
  }
  return top == start
             ? join(words, " ")
             : fmt::format("(cd {} && {})",
                           shell_word(("." / start.lexically_relative(top)).generic_string()),
                           join(words, " "));
}

}  // namespace crosscheck::library
