// Reads a Polygon package, with or without its generated tests.
#include <fmt/format.h>

#include <pugixml.hpp>

#include "harness/commands/packages/package.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

const std::map<std::string, Verdicts> kPolygonTags{
    {"main", bit(Verdict::Passed)},
    {"accepted", bit(Verdict::Passed)},
    {"wrong-answer", kWrong},
    {"presentation-error", kWrong},
    {"time-limit-exceeded", bit(Verdict::Timeout)},
    {"memory-limit-exceeded", bit(Verdict::Memory)},
    {"time-limit-exceeded-or-accepted", bit(Verdict::Timeout) | bit(Verdict::Passed)},
    {"time-limit-exceeded-or-memory-limit-exceeded", bit(Verdict::Timeout) | bit(Verdict::Memory)},
    {"failed", kFailures},
    {"rejected", kFailures}};

// For a pattern such as tests/%02d.a.
std::string numbered(const std::string& pattern, std::size_t number) {
  const std::size_t mark = pattern.find('%');
  const std::size_t end = pattern.find('d', mark);
  if (end == std::string::npos) return pattern;
  const int width = std::clamp(std::atoi(&pattern[mark + 1]), 1, 9);
  return fmt::format("{}{:0{}}{}", pattern.substr(0, mark), number, width, pattern.substr(end + 1));
}

class PolygonReader {
 public:
  PolygonReader(const fs::path& folder, const std::vector<Language>& languages)
      : package_{folder, Convention::Testlib}, languages_(languages) {
    const std::string text = read_file(file_);
    if (const auto result = document_.load_buffer(text.data(), text.size()); !result)
      throw UserError(fmt::format("{}:{}: {}", file_.string(),
                                  1 + std::ranges::count(text.substr(0, result.offset), '\n'),
                                  result.description()));
    problem_ = document_.child("problem");
  }

  Package read() {
    const pugi::xml_node judging = problem_.child("judging");
    for (const auto& [key, file] :
         {std::pair("input-file", &package_.input_file), {"output-file", &package_.output_file}}) {
      if (const std::string name = judging.attribute(key).value();
          is_plain_name(name) && !name.starts_with("std"))
        *file = name;
    }
    if (judging.attribute("run-count").as_int(1) > 1 ||
        !problem_.select_node("assets/interactor/runs/run[2]").node().empty())
      refuse_feature(file_, "running a solution more than once for each test");
    package_.marks_are_percent =
        judging.attribute("treat-points-from-checker-as-percent").as_bool();
    for (const pugi::xml_node set : judging.children("testset")) {
      if (const std::string name = set.attribute("name").value(); name != "tests")
        package_.unsupported.push_back("the testset " + name + ": only the one named tests is run");
    }
    const pugi::xml_node tests = judging.find_child_by_attribute("testset", "name", "tests");
    if (!tests) throw UserError(file_.string() + " has no testset named tests");
    package_.time_limit = tests.child("time-limit").text().as_double(1000) / 1000;
    package_.memory_limit = tests.child("memory-limit").text().as_double(256 << 20) / (1 << 20);
    if (!(*package_.time_limit > 0 && *package_.time_limit <= 1e9))
      throw UserError(file_.string() + ": time-limit must be a number above 0");
    read_tests(tests);
    read_policies(tests);
    for (const auto& found :
         problem_.select_nodes("files/resources/file[assets/asset/@name='solution']")) {
      const fs::path file = package_.folder / found.node().attribute("path").value();
      const std::string types = found.node().attribute("for-types").value();
      package_.includes[types.substr(0, types.find_first_of(".*"))][file.filename()] = file;
    }
    read_assets(problem_.child("assets"));
    return std::move(package_);
  }

 private:
  fs::path source_of(pugi::xml_node program) const {
    return package_.folder / program.child("source").attribute("path").value();
  }

  bool can_run(pugi::xml_node program) {
    const fs::path source = source_of(program);
    const bool is_python_2 =
        has_any(program.child("source").attribute("type").value(), {"python.2", "pypy2"});
    if (is_file(source) && language_of(languages_, source) != nullptr && !is_python_2) return true;
    package_.unsupported.push_back(
        source.lexically_relative(package_.folder).string() +
        (is_file(source) ? ": it is in no known language" : ": it is missing"));
    return false;
  }

  ToolName generator_for(const std::string& line) const {
    const auto words = split_words(line);
    for (const pugi::xml_node program : problem_.child("files").child("executables")) {
      if (!words.empty() && source_of(program).stem() == fs::path(words[0]).stem())
        return tool_at(source_of(program), {words.begin() + 1, words.end()});
    }
    return {};
  }

  TestGroup& group_named(const std::string& name) {
    std::vector<TestGroup>& all = package_.all.groups;
    const auto found = std::ranges::find(all, name, &TestGroup::name);
    return found != all.end() ? *found : all.emplace_back(TestGroup{name});
  }

  void read_tests(pugi::xml_node set) {
    std::size_t number = 0;
    for (const pugi::xml_node test : set.child("tests").children("test")) {
      const fs::path input =
          package_.folder / numbered(set.child_value("input-path-pattern"), ++number);
      const fs::path answer =
          package_.folder / numbered(set.child_value("answer-path-pattern"), number);
      // With from-file, one run writes several tests.
      const ToolName generator = !test.attribute("from-file").empty()
                                     ? ToolName()
                                     : generator_for(test.attribute("cmd").value());
      if (!is_file(input) && generator.text.empty()) {
        package_.unsupported.push_back(
            fmt::format("test {} has no file, and no command that makes it alone", number));
        continue;
      }
      const std::string name = test.attribute("group").value();
      TestGroup& group = group_named(name.empty() ? "tests" : name);
      const double worth = test.attribute("points").as_double();
      Judging judging{
          {{"", name.empty() ? Words() : Words{"--testset", "tests", "--group", name}}}};
      if (worth > 0 && !package_.marks_are_percent &&
          !problem_.child("assets").child("interactor").empty())
        judging.full_marks = worth;
      group.tests.push_back({input, answer, judging, worth, generator});
      group.shows_points |= !test.attribute("points").empty();
      group.stops_at_failure = !group.shows_points;
    }
  }

  // Each test earns its own points, unless its group says otherwise.
  void read_policies(pugi::xml_node set) {
    package_.all.stops_at_failure = false;
    for (const pugi::xml_node node : set.child("groups").children("group")) {
      TestGroup& group = group_named(node.attribute("name").value());
      for (const pugi::xml_node needed : node.child("dependencies"))
        group.needs.emplace_back(needed.attribute("group").value());
      if (node.attribute("points-policy").value() == std::string_view("each-test")) continue;
      double sum = 0;
      for (const PackageTest& test : group.tests) sum += test.worth;
      for (PackageTest& test : group.tests) test.worth = node.attribute("points").as_double(sum);
      group.shows_points |= !node.attribute("points").empty();
      group.scoring = Scoring::All;
      group.stops_at_failure = true;
    }
  }

  void read_assets(pugi::xml_node assets) {
    for (const auto& [name, tool] :
         {std::pair("checker", &package_.checker), {"interactor", &package_.interactor}}) {
      if (!assets.child(name)) continue;
      if (!can_run(assets.child(name)))
        throw UserError(fmt::format("the {} of {} cannot be run: {}", name, file_.string(),
                                    package_.unsupported.back()));
      *tool = tool_at(source_of(assets.child(name)));
    }
    for (const pugi::xml_node validator : assets.child("validators")) {
      if (can_run(validator)) package_.validators.emplace_back("", tool_at(source_of(validator)));
    }
    package_.lacks_a_validator =
        package_.validators.size() < assets.select_nodes("validators/validator").size();
    for (const pugi::xml_node solution : assets.child("solutions")) {
      const std::string tag = solution.attribute("tag").value();
      if (!kPolygonTags.contains(tag)) {
        package_.unsupported.push_back(
            fmt::format("{}: it is tagged {}", source_of(solution).filename().string(), tag));
      } else if (can_run(solution)) {
        std::vector<Submission>& all = package_.submissions;
        all.insert(tag == "main" ? all.begin() : all.end(),
                   {source_of(solution), tag, kPolygonTags.at(tag)});
      }
    }
  }

  Package package_;
  const std::vector<Language>& languages_;
  const fs::path file_ = package_.folder / "problem.xml";
  pugi::xml_document document_;
  pugi::xml_node problem_;
};

}  // namespace

Package read_polygon(const fs::path& folder, const std::vector<Language>& languages) {
  return PolygonReader(folder, languages).read();
}

}  // namespace crosscheck
