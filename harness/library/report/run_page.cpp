#include "harness/library/report/run_page.hpp"

#include <fmt/format.h>
#include <map>
#include <set>

#include "harness/core/report/page.hpp"
#include "harness/core/report/plot.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t kTagsOnPage = 20;
constexpr std::size_t kLinesOfOneFile = 200;

std::string text_at(const Json& json, const char* key) { return json.at(key).get<std::string>(); }

// Each row has a label and a number of cases.
void add_shares(Element parent, const char* heading,
                const std::vector<std::pair<std::string, std::int64_t>>& counts, std::int64_t all) {
  if (counts.empty() || all == 0) return;
  Element table =
      add(add(parent, "div", "", {{"class", "block"}}), "table", "", {{"class", "shares"}});
  Element head = add(table, "tr");
  for (const char* title : {heading, "Cases", "Share"}) add(head, "th", title);
  for (const auto& [label, cases] : counts) {
    const std::string percent =
        fmt::format("{:.1f}%", 100.0 * static_cast<double>(cases) / static_cast<double>(all));
    Element row = add(table, "tr");
    add(row, "td", abridge(label, 1, 100));
    add(row, "td", with_commas(cases));
    add(row, "td", percent, {{"class", "bar"}, {"style", "--share: " + percent}});
  }
}

void add_tried(Element parent, const Json& property) {
  const auto cases = property.at("new_cases").get<std::int64_t>();
  if (cases == 0) return;
  Element card = add(parent, "section", "", {{"class", "card"}});
  add(card, "h3", "What it tried");
  if (const std::vector<std::string> samples = property.at("samples"); !samples.empty())
    add_block(card, "some of its cases", join(samples, "\n"), false);
  std::vector<std::pair<std::string, std::int64_t>> sizes;
  for (const Json& group : property.at("sizes")) {
    const std::string from = group.at("from").dump();
    if (group.at("cases") != 0)
      sizes.emplace_back(group.at("to").is_null()       ? from + " or more"
                         : group["to"] == group["from"] ? from
                                                        : from + " to " + group["to"].dump(),
                         group["cases"]);
  }
  std::vector<std::pair<std::string, std::int64_t>> tags;
  for (const Json& one : property.at("tags")) tags.emplace_back(one.at("tags"), one.at("cases"));
  std::ranges::stable_sort(tags, std::greater(), &std::pair<std::string, std::int64_t>::second);
  const std::size_t left_out = tags.size() - std::min(tags.size(), kTagsOnPage);
  tags.resize(tags.size() - left_out);
  Element columns = add(card, "div", "", {{"class", "columns"}});
  add_shares(columns, "Size", sizes, cases);
  add_shares(columns, "Tags", tags, cases);
  if (left_out > 0)
    add(card, "p", fmt::format("The JSON file has {} more.", counted(left_out, "set")),
        {{"class", "quiet"}});
  if (!property.at("growth").empty()) add_coverage_plot(card, property["growth"]);
}

SpeedTable speed_table_of(const Json& json) {
  SpeedTable table{json.at("variants"), 0, "size"};
  for (const Json& size : json.at("sizes"))
    table.sizes.push_back(
        {with_commas(size.at("size")), size["size"], size.at("seconds"), size.at("megabytes")});
  return table;
}

void add_property(Element parent, const Json& property, const std::string& id) {
  add(parent, "h2", text_at(property, "name"), {{"id", id}});
  add(parent, "p",
      fmt::format("{} · {} · seed {}", text_at(property, "verdict"), text_at(property, "program"),
                  text_at(property, "seed")),
      {{"class", "quiet"}});
  if (!property.at("variants").empty())
    add_rows(add(parent, "section", "", {{"class", "card"}}), property["variants"].get<Rows>());
  for (const Json& failure : property.at("failures")) {
    Element card = add(parent, "section", "", {{"class", "card failure"}});
    const std::string command = text_at(failure, "reproduce");
    const std::string report = text_at(failure, "report");
    add(card, "h3", text_at(failure, "title").empty() ? "It fails" : text_at(failure, "title"));
    add_block(card, "the report",
              std::string(trim(
                  command.empty() ? report : replace_all(report, field("reproduce", command), ""))),
              false);
    if (!command.empty()) add_block(card, "reproduce", command, true);
  }
  if (const std::string remarks(trim(text_at(property, "remarks"))); !remarks.empty())
    add_list(parent, {remarks}, "notes");
  add_tried(parent, property);
  if (property.contains("speed"))
    add_speed(parent, speed_table_of(property["speed"]), "RapidCheck's size");
}

void add_overview(Element parent, const std::vector<Json>& properties) {
  Element table = add(parent, "table", "", {{"class", "verdicts"}});
  Element head = add(table, "tr");
  for (const char* title : {"Property", "Verdict", "Details"}) add(head, "th", title);
  for (const Json& property : properties) {
    const std::string verdict = text_at(property, "verdict");
    Element row = add(table, "tr");
    add(add(add(row, "td"), "a", "",
            {{"href", fmt::format("#p{}", &property - properties.data())}}),
        "code", text_at(property, "name"));
    add(row, "td",
        (verdict == "passed"   ? "✓ "
         : verdict == "failed" ? "✗ "
                               : "– ") +
            verdict,
        {{"class", verdict}});
    const Json& failures = property.at("failures");
    add(row, "td",
        failures.empty() ? text_at(property, "evidence")
                         : abridge(split_at(text_at(failures[0], "report"), '\n')[0], 1));
  }
}

// With its source, where that is still to be found.
std::string lines_text(const std::string& file, const std::set<Json>& lines) {
  const std::string source = is_file(file) ? read_file(file) : "";
  const std::vector<std::string_view> all = split_lines(source);
  std::vector<std::string> rows;
  for (const Json& line : lines) {
    const std::size_t number = line.is_number() ? line.get<std::size_t>() : 0;
    rows.push_back(number == 0 ? line.get<std::string>()
                               : fmt::format("{:5}  {}", number,
                                             number <= all.size() ? trim(all[number - 1]) : ""));
  }
  return abridge(join(rows, "\n"), kLinesOfOneFile);
}

void add_unreached(Element parent, const std::vector<Json>& reports) {
  std::map<std::string, std::set<Json>> lines;
  std::size_t all = 0;
  for (const Json& report : reports) {
    for (const auto& file : report.value("instrumented", Json::object())
                                .get<std::map<std::string, std::vector<Json>>>())
      lines[file.first].insert(file.second.begin(), file.second.end());
  }
  for (const auto& [file, numbers] : lines) all += numbers.size();
  if (all == 0) return;
  std::size_t reached = 0;
  for (const Json& report : reports) {
    for (const auto& [file, numbers] :
         report.value("reached", Json::object()).get<std::map<std::string, std::vector<Json>>>()) {
      for (const Json& number : numbers) reached += lines[file].erase(number);
    }
  }
  add(parent, "h2", "Code that no case reached");
  Element card = add(parent, "section", "", {{"class", "card unreached"}});
  add(card, "p",
      fmt::format("The searches reached {} of the {} where a block of instrumented code starts.",
                  with_commas(reached), counted(all, "line")));
  for (const auto& [file, numbers] : lines) {
    if (numbers.empty()) continue;
    Element block = add(card, "div", "", {{"class", "block"}});
    add(block, "div", file.empty() ? "functions that were built without -g" : path_text(file),
        {{"class", "label"}});
    add(add(block, "pre", "", {{"tabindex", "0"}}), "code", lines_text(file, numbers));
  }
}

}  // namespace

std::string run_page(const std::vector<Json>& reports) {
  std::vector<Json> properties;
  std::ranges::copy_if(reports, std::back_inserter(properties),
                       [](const Json& one) { return one.at("crosscheck") == "property"; });
  std::ranges::sort(properties, {}, [](const Json& one) {
    return std::tuple(one.at("verdict") != "failed", text_at(one, "program"), text_at(one, "name"));
  });
  const auto with = [&](const char* verdict) {
    return std::ranges::count(properties, verdict,
                              [](const Json& one) { return text_at(one, "verdict"); });
  };
  const std::string overall =
      fmt::format("{} failed, {} passed{}", with("failed"), with("passed"),
                  with("skipped") == 0 ? "" : fmt::format(", {} skipped", with("skipped")));
  Markup main{"main"};
  add(&main, "h1", "crosscheck properties");
  add(&main, "p", (with("failed") == 0 ? "✓ " : "✗ ") + overall,
      {{"class", with("failed") == 0 ? "overall good" : "overall bad"}});
  add_overview(&main, properties);
  for (const Json& property : properties)
    add_property(&main, property, fmt::format("p{}", &property - properties.data()));
  add_unreached(&main, reports);
  return page_of("properties · " + overall, main);
}

}  // namespace crosscheck::library
