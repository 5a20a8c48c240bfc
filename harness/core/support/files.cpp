#include "harness/core/support/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "harness/core/support/error.hpp"

namespace crosscheck {

TempFolder::~TempFolder() { remove_tree(path_); }

void fail_system(std::string_view action) {
  throw HarnessError(fmt::format("cannot {}: {}", action, std::strerror(errno)));
}

bool create_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = draft_beside(path, "new");
  write_file(draft, bytes);
  std::error_code error;
  fs::create_hard_link(draft, path, error);
  const bool exists = error == std::errc::file_exists;
  fs::remove(draft, error);
  if (!exists && !is_entry(path)) write_file(path, bytes);  // Some file systems have no links.
  return !exists;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  std::set<fs::path> visited;  // A link may lead back to a folder above it.
  for (std::vector<fs::path> left{folder}; !left.empty();) {
    const fs::path next = left.back();
    left.pop_back();
    std::error_code error;
    if (const fs::path real = fs::canonical(next, error); !error && !visited.insert(real).second)
      continue;
    for (fs::directory_iterator entry(next, error), end; !error && entry != end;
         entry.increment(error))
      (is_folder(entry->path()) ? left : files).push_back(entry->path());
    const bool absent =
        (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) &&
        !is_entry(next) &&
        (!is_entry(next.parent_path()) || is_file(next.parent_path()) ||
         is_folder(next.parent_path()));
    if (error && !absent)
      throw UserError(fmt::format("cannot list {}: {}", next.string(), error.message()));
  }
  std::sort(files.begin(), files.end());
  return files;
}

void remove_tree(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, error);
  for (const auto& entry : fs::directory_iterator(path, error)) remove_tree(entry.path());
  fs::remove(path, error);
}

std::string relative_within(const std::string& path, const fs::path& base) {
  std::error_code error;
  const fs::path relative = fs::absolute(path, error)
                                .lexically_normal()
                                .lexically_relative(fs::weakly_canonical(base, error));
  return relative.empty() || *relative.begin() == ".." ? path : relative.generic_string();
}

bool lies_within(const fs::path& path, const fs::path& base) {
  return fs::path(relative_within(fs::weakly_canonical(fs::absolute(path)).string(), base))
      .is_relative();
}

bool is_entry(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace crosscheck
