#include "harness/library/report/report_folder.hpp"

#include <fmt/format.h>

#include <climits>

#include "harness/core/guide/code_places.hpp"
#include "harness/core/guide/trace.hpp"
#include "harness/core/isolation/frames.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/report/page.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/report/run_page.hpp"
#include "harness/library/saved/folder_names.hpp"

namespace crosscheck::library {
namespace {

constexpr std::array kVerdictWords{"passed", "failed", "skipped"};

// By file, the lines of the user's own code where these calls of the hook stand. Code that has no
// lines is listed by its functions, under no file.
Json lines_at(const std::vector<std::uintptr_t>& addresses) {
  std::map<std::string, std::set<int>> lines;
  std::set<std::string> functions;
  for (const std::uintptr_t address : addresses) {
    const Frame frame = frame_of_call(address);
    if (!is_users(frame)) continue;
    if (frame.place.line > 0)
      lines[printable(frame.place.file)].insert(frame.place.line);
    else if (!frame.function.empty())
      functions.insert(printable(frame.function));
  }
  Json json = Json::object();
  for (const auto& [file, numbers] : lines) json[file] = numbers;
  if (!functions.empty()) json[""] = functions;
  return json;
}

Json reached_lines(const Tried& tried) {
  std::set<std::uintptr_t> addresses;
  for (const std::uint64_t edge : tried.edges)
    addresses.insert(address_of_place(Site{edge}.place()));
  return lines_at({addresses.begin(), addresses.end()});
}

Json speed_json(const SpeedTable& table) {
  Json json{{"variants", Json::array()}, {"sizes", Json::array()}};
  for (const std::string& name : table.solvers) json["variants"].push_back(printable(name));
  for (const SpeedTable::Size& size : table.sizes)
    json["sizes"].push_back(
        {{"size", size.amount}, {"seconds", size.rounds}, {"megabytes", size.megabytes}});
  return json;
}

Json summary_json(const Summary& summary, const std::string& program) {
  const Tried& tried = summary.tried;
  Json json{{"crosscheck", "property"},
            {"program", printable(program)},
            {"name", printable(summary.name)},
            {"file", printable(summary.place.file)},
            {"line", summary.place.line},
            {"verdict", kVerdictWords.at(static_cast<std::size_t>(summary.verdict()))},
            {"evidence", summary.skip.value_or(summary.evidence)},
            {"remarks", summary.remarks},
            {"seed", std::to_string(summary.seed)},
            {"new_cases", tried.cases},
            {"saved_cases", summary.saved_cases},
            {"discarded_cases", tried.discarded},
            {"seconds", tried.seconds},
            {"variants", summary.variants},
            {"samples", tried.samples},
            {"edges", tried.edges.size()},
            {"growth", tried.growth},
            {"reached", reached_lines(tried)}};
  for (const char* key : {"failures", "sizes", "tags"}) json[key] = Json::array();
  for (const Complaint& one : summary.complaints)
    json["failures"].push_back({{"title", one.title},
                                {"report", one.text},
                                {"reproduce", one.command},
                                {"file", printable(one.place.file)},
                                {"line", one.place.line}});
  for (std::size_t i = 0; i < kSizeGroups.size(); ++i)
    json["sizes"].push_back({{"from", i == 0 ? 0 : kSizeGroups[i - 1] + 1},
                             {"to", kSizeGroups[i] == INT_MAX ? Json() : Json(kSizeGroups[i])},
                             {"cases", tried.sizes[i]}});
  for (const auto& [tags, cases] : tried.tags)
    json["tags"].push_back({{"tags", printable(join(tags, ", "))}, {"cases", cases}});
  if (summary.speed) json["speed"] = speed_json(*summary.speed);
  return json;
}

// Null unless it is one of ours.
Json read_report(const fs::path& file) {
  Json json = is_file(file) ? Json::parse(read_file(file), nullptr, false) : Json();
  return json.is_object() && json.contains("crosscheck") ? json : Json();
}

void write_report(const fs::path& file, const Json& json) {
  if (is_entry(file) && read_report(file).is_null())
    throw UserError(file.string() + " is no report of a property, so it is left as it is");
  write_file(file, json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace

void add_to_report(const fs::path& folder, const Summary& summary) {
  const fs::path program = own_executable();
  const std::string start =
      fmt::format("{:.30}-{:06x}", program.filename().string(), hash_text(program.string()) >> 40);
  write_report(folder / (folder_name(start + "." + summary.name) + ".json"),
               summary_json(summary, program.filename().string()));

  const FolderLock lock(folder);
  const fs::path lines = folder / (start + ".json");
  if (const Json known = read_report(lines);
      in_process_tracing() != nullptr &&
      (known.is_null() || known.value("build", "") != file_stamp(program)))
    write_report(lines, {{"crosscheck", "program"},
                         {"build", file_stamp(program)},
                         {"instrumented", lines_at(instrumented_addresses())}});

  const fs::path page = folder / "index.html";
  if (is_entry(page) && !has_any(read_file(page).substr(0, 1000), {kPageMark}))
    throw UserError(page.string() + " is no such page, so it is left as it is");
  std::vector<Json> reports;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (Json json = entry.path().extension() == ".json" ? read_report(entry.path()) : Json();
        !json.is_null())
      reports.push_back(std::move(json));
  }
  try {
    write_file(page, run_page(reports));
  } catch (const Json::exception& damage) {
    throw UserError(fmt::format("a file in {} is damaged, so empty that folder: {}",
                                folder.string(), damage.what()));
  }
}

}  // namespace crosscheck::library
