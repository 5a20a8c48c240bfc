#include "harness/programs/toolchain/error_patterns.hpp"

#include <map>
#include <regex>

#include "harness/core/support/sequences.hpp"

namespace crosscheck {
namespace {

// std::regex recurses for each character.
constexpr std::size_t kMatchedBytes = 1000;

const std::regex& compiled(const std::string& expression) {
  static std::map<std::string, std::regex> all;
  return all.try_emplace(expression, expression).first->second;
}

}  // namespace

std::optional<std::array<std::string, 3>> ErrorPattern::match(std::string_view line) const {
  std::cmatch groups;
  if (!std::regex_search(line.data(), line.data() + std::min(line.size(), kMatchedBytes), groups,
                         compiled(expression), std::regex_constants::match_continuous))
    return std::nullopt;
  return std::array{groups.str(1), groups.str(2), groups.str(3)};
}

void ErrorPatterns::read(const TomlTable& table, bool checks) {
  std::vector<std::string> keys(kSignKeys.begin(), kSignKeys.end());
  keys.emplace_back("hidden");
  table.allow(keys);
  if (table.has("hidden")) hidden = table.texts("hidden");
  for (std::size_t i = 0; i < kSignKeys.size(); ++i) {
    if (!table.has(keys[i])) continue;
    const auto sign = static_cast<Sign>(i);
    std::erase_if(patterns, [&](const ErrorPattern& old) { return old.sign == sign; });
    const bool is_named = sign == Sign::MissingLibrary || sign == Sign::MissingPreload;
    const TomlTable from = is_named ? *table.table(keys[i]) : table;
    for (const std::string& key : is_named ? from.keys() : std::vector{keys[i]}) {
      for (const std::string& expression : from.texts(key)) {
        patterns.push_back({sign, expression, is_named ? key : ""});
        try {
          if (checks) compiled(expression);
        } catch (const std::regex_error& error) {
          from.fail(key, "this is no regular expression", error.what());
        }
      }
    }
  }
}

void ErrorPatterns::add(const ErrorPatterns& more) {
  for (const ErrorPattern& pattern : more.patterns) add_once(patterns, pattern);
  for (const std::string& part : more.hidden) add_once(hidden, part);
}

}  // namespace crosscheck
