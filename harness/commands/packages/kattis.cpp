// Reads a package in Kattis's legacy format, or in its current one.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <set>

#include "harness/check/corpus/case_files.hpp"
#include "harness/commands/packages/package.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/toolchain/modules.hpp"

namespace crosscheck {
namespace {

constexpr double kKattisMegabytes = 2048;
constexpr double kLegacyMultiplier = 5;
constexpr double kCurrentMultiplier = 2;

const std::map<std::string, Verdicts> kKattisFolders{
    {"accepted", bit(Verdict::Passed)},
    {"wrong_answer", kWrong},
    {"time_limit_exceeded", bit(Verdict::Timeout)},
    {"run_time_error", kBroken},
    {"brute_force", bit(Verdict::Timeout) | kBroken},
    {"partially_accepted", kFailures},
    {"rejected", kFailures}};

// A file of settings. One that is missing is empty.
class YamlFile {
 public:
  explicit YamlFile(fs::path file) : file_(std::move(file)) {
    try {
      if (is_file(file_)) root_ = YAML::Load(decode_text(read_file(file_)));
    } catch (const YAML::Exception& error) {
      fail(error.mark, error.msg);
    }
    if (!root_.IsNull() && !root_.IsMap()) fail(root_.Mark(), "expected lines such as name: Hello");
  }

  // Each key lies within the one before.
  std::optional<YAML::Node> find(std::initializer_list<const char*> keys) const {
    std::optional<YAML::Node> node = root_;
    for (const char* key : keys) {
      const YAML::Node outer = *node;
      if (!outer.IsMap() || !outer[key] || outer[key].IsNull()) return std::nullopt;
      node.emplace(outer[key]);
    }
    return node;
  }

  std::optional<double> number(std::initializer_list<const char*> keys) const {
    const std::optional<YAML::Node> node = find(keys);
    if (!node || node->Scalar() == "unbounded") return std::nullopt;
    double value = 0;
    if (!YAML::convert<double>::decode(*node, value) || !(value >= 0 && value <= 1e9))
      fail(node->Mark(), fmt::format("{} must be a number from 0 up", *std::rbegin(keys)));
    return value;
  }

  // A list, or the words of a string.
  std::optional<Words> words(const char* key) const {
    const std::optional<YAML::Node> node = find({key});
    if (!node || node->IsMap()) return std::nullopt;
    const auto split = split_words(node->Scalar());
    Words all(split.begin(), split.end());
    for (const YAML::Node& item : *node) all.push_back(item.Scalar());
    return all;
  }

 private:
  [[noreturn]] void fail(const YAML::Mark& mark, const std::string& message) const {
    throw UserError(fmt::format("{}:{}: {}", file_.string(), mark.line + 1, message));
  }

  fs::path file_;
  YAML::Node root_;
};

std::set<fs::path> visible_entries(const fs::path& folder) {
  std::set<fs::path> entries;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
  }
  return entries;
}

class KattisReader {
 public:
  KattisReader(const fs::path& folder, const std::vector<Language>& languages)
      : package_{folder}, languages_(languages), settings_(folder / "problem.yaml") {}

  Package read() {
    read_limits();
    read_validators();
    read_output_validator();
    read_groups();
    read_submissions();
    for (const char* part :
         {"include", "graders", "static_validator", "submissions/submissions.yaml"}) {
      if (is_entry(folder_ / part)) leave(folder_ / part, "it is not read");
    }
    return std::move(package_);
  }

 private:
  void leave(const fs::path& part, const std::string& why) {
    package_.unsupported.push_back(part.lexically_relative(folder_).string() + ": " + why);
  }

  // A source, or the main one of a folder.
  std::optional<fs::path> program_at(const fs::path& entry) const {
    std::vector<fs::path> sources = is_folder(entry) ? files_below(entry) : std::vector{entry};
    std::erase_if(sources,
                  [&](const fs::path& file) { return language_of(languages_, file) == nullptr; });
    sources = sort_sources(sources, languages_).programs;
    return sources.size() == 1 ? std::optional(sources[0]) : std::nullopt;
  }

  void read_limits() {
    const std::string version =
        join(settings_.words("problem_format_version").value_or(Words{"legacy"}), "");
    package_.memory_limit = settings_.number({"limits", "memory"}).value_or(kKattisMegabytes);
    package_.time_multiplier =
        version.starts_with("legacy")
            ? settings_.number({"limits", "time_multiplier"}).value_or(kLegacyMultiplier)
            : settings_.number({"limits", "time_multipliers", "ac_to_time_limit"})
                  .value_or(kCurrentMultiplier);
    package_.time_limit = settings_.number({"limits", "time_limit"});
    // Legacy packages keep it for their tools, as `2` or as `timelimit='2'`.
    for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
      const std::string text = is_file(folder_ / name) ? read_file(folder_ / name) : "";
      const std::size_t digit =
          text.find_first_of("0123456789", name[0] == '.' ? 0 : text.find("timelimit"));
      if (!package_.time_limit && digit != std::string::npos)
        package_.time_limit = std::atof(&text[digit]);
    }
    if (package_.time_limit == 0) package_.time_limit.reset();
  }

  void read_validators() {
    const fs::path interpreter = find_executable("checktestdata");
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& entry : visible_entries(folder_ / name)) {
        const bool is_script = has_ending(entry, ".ctd");
        if (const auto source = program_at(entry))
          package_.validators.push_back(tool_at(*source));
        else if (is_script && !interpreter.empty())
          package_.validators.push_back(tool_at(interpreter, {fs::absolute(entry)}));
        else if (!is_header(entry))
          leave(entry, is_script ? "this validator needs checktestdata, which is not installed"
                                 : "this validator is not one program in a known language");
      }
    }
  }

  void read_output_validator() {
    const std::string kind = join(settings_.words("type").value_or(Words()), " ") + " " +
                             join(settings_.words("validation").value_or(Words()), " ");
    if (has_any(kind, {"multi-pass", "submit-answer"}))
      throw UserError(
          fmt::format("{} is a multi-pass or submit-answer problem, and those are not supported",
                      folder_.string()));
    if (const auto objective = settings_.find({"grading", "objective"});
        objective && objective->Scalar() == "min")
      throw UserError(fmt::format(
          "{} is scored with the lowest as the best, which is not supported", folder_.string()));
    std::set<fs::path> entries = visible_entries(folder_ / "output_validators");
    std::erase_if(entries, is_header);
    if (!has_any(kind, {"custom", "interactive"})) entries.clear();
    if (is_folder(folder_ / "output_validator")) entries = {folder_ / "output_validator"};
    if (entries.empty() && !has_any(kind, {"custom", "interactive"})) return;
    const auto source = entries.size() == 1 ? program_at(*entries.begin()) : std::nullopt;
    if (!source)
      throw UserError(fmt::format(
          "{} needs its output validator to be one program in a known language; see --languages",
          folder_.string()));
    (has_any(kind, {"interactive"}) ? package_.interactor : package_.checker) = tool_at(*source);
  }

  // What a folder does not set, it has from the one around it.
  TestGroup group_at(const fs::path& folder, const TestGroup& outer) {
    const fs::path current = folder / "test_group.yaml";
    const YamlFile own(is_file(current) ? current : folder / "testdata.yaml");
    const auto arguments = [&](const std::string& stem, const Words& inherited) {
      const std::string key =
          own.find({(stem + "_args").c_str()}) ? stem + "_args" : stem + "_flags";
      if (own.find({key.c_str()}) && !own.words(key.c_str()))
        leave(folder, key + " for each validator by name is not read");
      return own.words(key.c_str()).value_or(inherited);
    };
    TestGroup group{folder.lexically_relative(folder_ / "data"),
                    {},
                    arguments("input_validator", outer.validator_arguments),
                    arguments("output_validator", outer.checker_arguments)};
    group.points =
        own.number({"max_score"}) ? own.number({"max_score"}) : own.number({"accept_score"});
    return group;
  }

  void add_group(TestGroup group, const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
      if (has_ending(file, ".in")) group.tests.push_back({file, beside(file, ".ans")});
    }
    const Words common = settings_.words("validator_flags").value_or(Words());
    group.checker_arguments.insert(group.checker_arguments.begin(), common.begin(), common.end());
    package_.groups.push_back(std::move(group));
  }

  void read_groups() {
    const fs::path data = folder_ / "data";
    const TestGroup top = group_at(data, {});
    add_group(group_at(data / "sample", top), files_below(data / "sample"));
    const TestGroup secret = group_at(data / "secret", top);
    std::vector<fs::path> loose;
    for (const fs::path& entry : visible_entries(data / "secret")) {
      if (is_folder(entry))
        add_group(group_at(entry, secret), files_below(entry));
      else
        loose.push_back(entry);
    }
    add_group(secret, loose);
  }

  void read_submissions() {
    for (const fs::path& folder : visible_entries(folder_ / "submissions")) {
      const auto declared = kKattisFolders.find(folder.filename());
      if (declared == kKattisFolders.end()) {
        if (is_folder(folder)) leave(folder, "its name declares no verdict");
        continue;
      }
      for (const fs::path& entry : visible_entries(folder)) {
        if (const auto source = program_at(entry))
          package_.submissions.push_back({*source, declared->first, declared->second});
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

Package read_kattis(const fs::path& folder, const std::vector<Language>& languages) {
  return KattisReader(folder, languages).read();
}

}  // namespace crosscheck
