// Reads a package in Kattis's legacy format, or in its current one.
#include "harness/commands/packages/kattis.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "harness/check/corpus/case_files.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/programs/toolchain/modules.hpp"

namespace crosscheck {
namespace {

constexpr double kKattisMegabytes = 2048;
constexpr double kKattisOutputMegabytes = 8;
constexpr double kLegacyMultiplier = 5;
constexpr double kCurrentMultiplier = 2;
constexpr Verdicts kRight = bit(Verdict::Passed);

const std::map<std::string, Verdicts> kKattisFolders{
    {"accepted", kRight},
    {"wrong_answer", kWrong},
    {"time_limit_exceeded", bit(Verdict::Timeout)},
    {"run_time_error", kBroken},
    {"brute_force", bit(Verdict::Timeout) | kBroken},
    {"partially_accepted", kFailures},
    {"rejected", kFailures}};

Verdicts verdicts_named(const Words& words) {
  Verdicts all = 0;
  for (const auto& [word, verdicts] :
       {std::pair("AC", kRight), {"WA", kWrong}, {"TLE", bit(Verdict::Timeout)}, {"RTE", kBroken}})
    all |= std::ranges::contains(words, word) ? verdicts : 0;
  return all;
}

// A pattern that fits a folder fits what is in it.
bool fits_glob(const std::string& glob, const std::string& path) {
  const std::size_t open = glob.find('{');
  const std::size_t close = glob.find('}', open);
  if (close == std::string::npos)
    return fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  return std::ranges::any_of(
      split_at(std::string_view(glob).substr(open + 1, close - open - 1), ','),
      [&](std::string_view one) {
        return fits_glob(glob.substr(0, open).append(one) + glob.substr(close + 1), path);
      });
}

class KattisReader {
 public:
  KattisReader(const fs::path& folder, const std::vector<Language>& languages)
      : package_{folder}, languages_(languages), settings_(folder / "problem.yaml") {}

  Package read() {
    if (is_entry(folder_ / "static_validator")) refuse_feature(folder_, "a static validator");
    read_limits();
    read_additions();
    read_validators();
    read_output_validator();
    read_kattis_tests(settings_, package_);
    read_submissions();
    for (const char* part : {"answer_validators", "data/valid_output", "data/invalid_output"}) {
      if (is_entry(folder_ / part)) leave(folder_ / part, "it is not read");
    }
    return std::move(package_);
  }

 private:
  void leave(const fs::path& part, const std::string& why) {
    package_.unsupported.push_back(part.lexically_relative(folder_).string() + ": " + why);
  }

  // A source, or the main file of a folder. Only a validator may have scripts.
  std::optional<fs::path> program_at(const fs::path& entry, bool is_validator) {
    std::vector<fs::path> sources = is_folder(entry) ? files_below(entry) : std::vector{entry};
    std::erase_if(sources, [&](const fs::path& file) {
      if (language_of(languages_, file) == nullptr) return true;
      const std::string text = read_file(file);
      return text.starts_with("#!") && has_any(text.substr(0, text.find('\n')), {"python2"});
    });
    const auto is_linked = [&](const fs::path& file) {
      return language_of(languages_, file)->preprocessor;
    };
    std::vector<fs::path> programs = sort_sources(sources, languages_).programs;
    if (!sources.empty() && std::ranges::all_of(sources, is_linked)) programs.resize(1);
    for (const char* name :
         {"__main__.py", is_validator ? "build" : "", is_validator ? "run" : ""}) {
      if (is_folder(entry) && is_file(entry / name)) programs = {entry / name};
    }
    if (programs.size() != 1) return std::nullopt;
    if (is_folder(entry)) package_.folders[programs[0]] = entry;
    return programs[0];
  }

  void read_limits() {
    package_.memory_limit = settings_.positive({"limits", "memory"}).value_or(kKattisMegabytes);
    package_.output_limit =
        settings_.positive({"limits", "output"}).value_or(kKattisOutputMegabytes);
    package_.time_multiplier =
        is_legacy(settings_)
            ? settings_.positive({"limits", "time_multiplier"}).value_or(kLegacyMultiplier)
            : settings_.positive({"limits", "time_multipliers", "ac_to_time_limit"})
                  .value_or(kCurrentMultiplier);
    package_.time_limit = settings_.positive({"limits", "time_limit"});
    // Legacy packages keep it for their tools, as `2` or as `timelimit='2'`.
    for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
      const std::string text =
          is_file(folder_ / name) ? decode_text(read_file(folder_ / name)) : "";
      const std::size_t key = name[0] == '.' ? 0 : text.find("timelimit");
      if (package_.time_limit || trim(text).empty() || key == std::string::npos) continue;
      const std::size_t value = text.find_first_not_of(" \t\n='\"", key + (name[0] == '.' ? 0 : 9));
      package_.time_limit = std::atof(&text[std::min(value, text.size())]);
      if (!(*package_.time_limit > 0 && *package_.time_limit <= 1e9))
        throw UserError((folder_ / name).string() + ": the time limit must be a number above 0");
    }
  }

  void read_additions() {
    for (const auto& one : settings_.find({"constants"}).value_or(YAML::Node())) {
      const std::string name = one.first.Scalar();
      const YAML::Node value = one.second.IsMap() ? one.second["value"] : one.second;
      if (value) package_.constants[name] = package_.constants[name + ".value"] = value.Scalar();
      for (const auto& variant : one.second.IsMap() ? one.second : YAML::Node())
        package_.constants[name + "." + variant.first.Scalar()] = variant.second.Scalar();
    }
    for (const fs::path& language : visible_entries(folder_ / "include")) {
      auto& files =
          package_
              .includes[language.filename() == "python3" ? "python" : language.filename().string()];
      for (const fs::path& file :
           is_folder(language) ? files_below(language) : std::vector<fs::path>())
        files[file.lexically_relative(language)] = file;
    }
  }

  void read_validators() {
    const fs::path pyctd = find_executable("pyctd");
    const fs::path interpreter = pyctd.empty() ? find_executable("checktestdata") : pyctd;
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& entry : visible_entries(folder_ / name)) {
        const bool is_script = has_ending(entry, ".ctd");
        if (const auto source = program_at(entry, true)) {
          package_.validators.emplace_back(entry.filename(), tool_at(*source));
        } else if (is_script && !interpreter.empty()) {
          ToolName tool =
              tool_at(interpreter, {fs::absolute(staged(package_, entry, false, languages_)[0])});
          tool.style = Convention::Testlib;
          package_.validators.emplace_back(entry.filename(), std::move(tool));
        } else if (!is_header(entry)) {
          package_.lacks_a_validator |= is_script || is_folder(entry) ||
                                        !has_any_of(lower_case(entry.extension()), {".md", ".txt"});
          leave(entry, is_script
                           ? "this validator needs pyctd, from the Python package checktestdata"
                           : "this validator is not one program in a known language");
        }
      }
    }
  }

  void read_output_validator() {
    const std::string kind =
        join(settings_.words({"type"}), " ") + " " + join(settings_.words({"validation"}), " ");
    if (has_any(kind, {"multi-pass", "submit-answer"}))
      refuse_feature(folder_, "a multi-pass or submit-answer problem");
    if (settings_.words({"grading", "objective"}) == Words{"min"})
      refuse_feature(folder_, "scoring with the lowest as the best");
    std::set<fs::path> entries = visible_entries(folder_ / "output_validators");
    std::erase_if(entries, is_header);
    if (!has_any(kind, {"custom", "interactive"})) entries.clear();
    if (is_folder(folder_ / "output_validator")) entries = {folder_ / "output_validator"};
    if (entries.empty() && !has_any(kind, {"custom", "interactive"})) return;
    const auto source = entries.size() == 1 ? program_at(*entries.begin(), true) : std::nullopt;
    if (!source)
      throw UserError(fmt::format(
          "{} needs its output validator to be one program in a known language; see --languages",
          folder_.string()));
    (has_any(kind, {"interactive"}) ? package_.interactor : package_.checker) = tool_at(*source);
  }

  // The name of a folder replaces its defaults, and any other pattern adds conditions. 0 if nothing
  // declares a verdict.
  Verdicts allowed_for(const fs::path& entry, const YamlFile& rules) {
    const std::string folder = entry.parent_path().filename();
    const auto usual = kKattisFolders.find(folder);
    Verdicts required = usual == kKattisFolders.end() ? 0 : usual->second;
    Verdicts permitted = required == 0 ? kRight | kFailures : kRight | required;
    if (rules.find({folder, "permitted"}))
      permitted = verdicts_named(rules.words({folder, "permitted"}));
    for (const auto& rule : rules.root()) {
      const std::string glob = rule.first.Scalar();
      if (!fits_glob(glob, folder + "/" + entry.filename().string())) continue;
      for (const auto& setting : rule.second.IsMap() ? rule.second : YAML::Node()) {
        const std::string key = setting.first.Scalar();
        if (key == "entrypoint") refuse_feature(rules.path(), "entrypoint");
        if (key == "permitted") permitted &= verdicts_named(rules.words({glob, key}));
        if (key == "required") required = verdicts_named(rules.words({glob, key}));
        if (key == "score" || key == "message" || setting.second.IsMap())
          leave(rules.path(), fmt::format("{} of {} is not checked", key, glob));
      }
    }
    if (required == 0 && permitted == (kRight | kFailures)) return 0;
    return is_in(Verdict::Passed, required) || (required & permitted) == 0 ? permitted
                                                                           : required & permitted;
  }

  void read_submissions() {
    const YamlFile rules(folder_ / "submissions/submissions.yaml");
    for (const fs::path& folder : visible_entries(folder_ / "submissions")) {
      for (const fs::path& entry : visible_entries(folder)) {
        const Verdicts allowed = allowed_for(entry, rules);
        if (allowed == 0)
          leave(folder, "its name declares no verdict");
        else if (const auto source = program_at(entry, false))
          package_.submissions.push_back({*source, folder.filename(), allowed});
        else
          leave(entry, "this submission is not one program in a known language");
      }
    }
    std::ranges::stable_sort(package_.submissions, {}, [&](const Submission& one) {
      return one.is_accepted() ? language_of(languages_, one.file)->allowance.time_factor
                               : kNoFactor;
    });
  }

  static constexpr double kNoFactor = 1e9;

  Package package_;
  const fs::path folder_ = package_.folder;
  const std::vector<Language>& languages_;
  YamlFile settings_;
};

}  // namespace

std::set<fs::path> visible_entries(const fs::path& folder) {
  std::set<fs::path> entries;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().filename().string().find_first_of(".-") != 0) entries.insert(entry.path());
  }
  return entries;
}

bool is_legacy(const YamlFile& problem) {
  const Words version = problem.words({"problem_format_version"});
  return version.empty() || version[0].starts_with("legacy");
}

Package read_kattis(const fs::path& folder, const std::vector<Language>& languages) {
  return KattisReader(folder, languages).read();
}

}  // namespace crosscheck
