// Reads a Kattis package's tests, and how its groups are scored.
#include <cmath>

#include "harness/check/corpus/case_files.hpp"
#include "harness/commands/packages/kattis.hpp"

namespace crosscheck {
namespace {

constexpr double kUsualPoints = 100;

std::optional<double> top_of_range(const YamlFile& group) {
  const Words range = group.words({"range"});
  const auto top = range.size() == 2 ? read_number<double>(range[1]) : std::nullopt;
  return top && std::isfinite(*top) ? top : std::nullopt;
}

class TestReader {
 public:
  TestReader(const YamlFile& problem, Package& package) : problem_(problem), package_(package) {}

  TestGroup group_at(const fs::path& folder, const YamlFile* outer) {
    const YamlFile own(file_in(folder));
    const YamlFile settings(own.path(), outer);
    if (settings.has_word("grading", "custom")) refuse_feature(own.path(), "a custom grader");
    TestGroup group{folder.lexically_relative(data_)};
    if (outer == nullptr) {
      for (const char* name : {"sample", "secret"})
        group.groups.push_back(group_at(data_ / name, &settings));
      group.groups[0].is_ignored = settings.has_word("grader_flags", "ignore_sample");
      add_entries(data_ / "invalid_input", settings, package_.invalid, nullptr);
    } else {
      add_entries(folder, settings, group.tests, &group);
    }
    const bool has_old_keys = settings.find({"accept_score"}) || settings.find({"grader_flags"});
    if (own.find({"max_score"}) || !(is_legacy(problem_) || has_old_keys))
      score_as_current(own, group);
    else
      score_as_legacy(settings, top_of_range(own), group);
    group.shows_points = group.name != "sample" && (package_.is_scored || own.find({"max_score"}) ||
                                                    own.find({"accept_score"}));
    if (outer == nullptr && top_of_range(own)) package_.full_points = top_of_range(own);
    return group;
  }

 private:
  static fs::path file_in(const fs::path& folder) {
    return folder / (is_file(folder / "test_group.yaml") ? "test_group.yaml" : "testdata.yaml");
  }

  // In the current format, a folder is scored as a group only if it has a file of settings.
  void add_entries(const fs::path& folder, const YamlFile& settings,
                   std::vector<PackageTest>& tests, TestGroup* group) {
    const bool needs_file = package_.is_scored && !is_legacy(problem_);
    for (const fs::path& entry : visible_entries(folder)) {
      if (has_ending(entry, ".files")) refuse_feature(entry, "a test's own folder of files");
      if (is_folder(entry) && group != nullptr && (!needs_file || is_file(file_in(entry))))
        group->groups.push_back(group_at(entry, &settings));
      else if (is_folder(entry))
        add_entries(entry, settings, tests, group);
      else if (has_ending(entry, ".in"))
        tests.push_back({entry, beside(entry, ".ans"),
                         judging_by(YamlFile(beside(entry, ".yaml"), &settings))});
    }
  }

  Judging judging_by(const YamlFile& test) const {
    if (!test.words({"args"}).empty())
      refuse_feature(test.path().parent_path(), "giving a submission args");
    const auto key_of = [&](const std::string& stem) {
      return stem + (test.find({stem + "_args"}) ? "_args" : "_flags");
    };
    Judging judging{{}, problem_.words({"validator_flags"})};
    judging.checker_arguments.append_range(test.words({key_of("output_validator")}));
    const std::string key = key_of("input_validator");
    judging.validator_arguments[""] = test.words({key});
    if (const auto node = test.find({key}); node && node->IsMap()) {
      for (const auto& one : *node)
        judging.validator_arguments[one.first.Scalar()] = test.words({key, one.first.Scalar()});
    }
    for (auto& [name, words] : judging.validator_arguments) fill_constants(words);
    fill_constants(judging.checker_arguments);
    return judging;
  }

  void fill_constants(Words& words) const {
    for (std::string& word : words) word = with_constants(word, package_.constants);
  }

  static void score_as_legacy(const YamlFile& settings, std::optional<double> top,
                              TestGroup& group) {
    for (const auto& [word, scoring] :
         {std::pair("min", Scoring::Min), {"max", Scoring::Max}, {"avg", Scoring::Mean}}) {
      if (settings.has_word("grader_flags", word)) group.scoring = scoring;
    }
    group.stops_at_failure = !settings.has_word("on_reject", "continue");
    group.forgives = settings.has_word("grader_flags", "accept_if_any_accepted") ||
                     settings.has_word("grader_flags", "always_accept");
    group.failing_points = settings.number({"reject_score"}).value_or(0);
    for (PackageTest& test : group.tests) {
      test.worth = settings.number({"accept_score"}).value_or(1);
      if (group.scoring == Scoring::Min || group.scoring == Scoring::Mean)
        test.judging.full_marks = top;
    }
  }

  void score_as_current(const YamlFile& own, TestGroup& group) {
    const bool is_top = group.name == "secret" || group.name == ".";
    std::optional<double> most = own.number({"max_score"});
    if (group.name == "secret" && package_.is_scored) {
      if (!own.find({"max_score"})) most = kUsualPoints;
      package_.full_points = most;
    }
    const bool adds =
        own.find({"score_aggregation"}) ? own.has_word("score_aggregation", "sum") : is_top;
    group.scoring = adds                                       ? Scoring::Sum
                    : own.has_word("score_aggregation", "min") ? Scoring::Min
                                                               : Scoring::All;
    group.stops_at_failure = !adds;
    group.needs = own.words({"require_pass"});
    for (PackageTest& test : group.tests) {
      test.worth = most.value_or(0) / static_cast<double>(adds ? group.tests.size() : 1);
      if (most) test.judging.full_marks = test.worth;
    }
  }

  const YamlFile& problem_;
  Package& package_;
  const fs::path data_ = package_.folder / "data";
};

}  // namespace

void read_kattis_tests(const YamlFile& problem, Package& package) {
  package.is_scored = problem.has_word("type", "scoring");
  package.all = TestReader(problem, package).group_at(package.folder / "data", nullptr);
}

}  // namespace crosscheck
