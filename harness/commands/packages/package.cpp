#include "harness/commands/packages/package.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"

namespace crosscheck {

std::vector<const TestGroup*> Package::groups() const {
  std::vector<const TestGroup*> found;
  const std::function<void(const TestGroup&)> add = [&](const TestGroup& group) {
    if (!group.tests.empty()) found.push_back(&group);
    std::ranges::for_each(group.groups, add);
  };
  add(all);
  return found;
}

void refuse_feature(const fs::path& place, std::string_view feature) {
  throw UserError(
      fmt::format("{}: {} is not supported, and could change a verdict", place.string(), feature));
}

bool is_package(const fs::path& folder) {
  return is_file(folder / "problem.yaml") || is_file(folder / "problem.xml");
}

Package read_package(const fs::path& folder, const std::vector<Language>& languages) {
  Package package =
      (is_file(folder / "problem.yaml") ? read_kattis : read_polygon)(folder, languages);
  if (package.groups().empty()) throw UserError("the package " + folder.string() + " has no tests");
  return package;
}

}  // namespace crosscheck
