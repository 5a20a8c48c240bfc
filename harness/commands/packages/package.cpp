#include "harness/commands/packages/package.hpp"

#include "harness/core/support/error.hpp"

namespace crosscheck {

const TestGroup& Package::widest_group() const {
  const auto largest = [](const TestGroup& group) {
    std::uintmax_t most = 0;
    std::error_code missing;  // A test that is still to be generated counts as the largest.
    for (const PackageTest& test : group.tests)
      most = std::max(most, fs::file_size(test.input, missing));
    return most;
  };
  return *std::ranges::max_element(groups.rbegin(), groups.rend(), {}, largest);
}

bool is_package(const fs::path& folder) {
  return is_file(folder / "problem.yaml") || is_file(folder / "problem.xml");
}

Package read_package(const fs::path& folder, const std::vector<Language>& languages) {
  Package package =
      (is_file(folder / "problem.yaml") ? read_kattis : read_polygon)(folder, languages);
  std::erase_if(package.groups, [](const TestGroup& group) { return group.tests.empty(); });
  if (package.groups.empty()) throw UserError("the package " + folder.string() + " has no tests");
  return package;
}

}  // namespace crosscheck
