#include "harness/core/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <set>

#include "harness/core/support/error.hpp"

namespace crosscheck {

void Descriptor::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

fs::path make_temporary_folder(const fs::path& parent, std::string_view prefix) {
  std::string pattern = (parent / fmt::format("{}XXXXXX", prefix)).string();
  if (mkdtemp(pattern.data()) == nullptr) fail_system("make a folder in " + parent.string());
  return pattern;
}

TempFolder::~TempFolder() { remove_tree(path_); }

void fail_system(std::string_view action) {
  throw HarnessError(fmt::format("cannot {}: {}", action, std::strerror(errno)));
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::string read_file(const fs::path& path) {
  const auto refusal = [&](std::string_view why) {
    return UserError(fmt::format("{}: {}", path.string(), why));
  };
  constexpr std::string_view kTooLarge = "larger than the limit of 256 MB";
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw refusal(std::strerror(errno));
  if (static_cast<std::size_t>(status.st_size) > kMaxFileBytes) throw refusal(kTooLarge);
  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 1 << 16> buffer;
  while (const ssize_t got = ::read(file.get(), buffer.data(), buffer.size())) {
    if (got < 0 && errno == EINTR) throw Interrupted();
    if (got < 0) throw refusal(std::strerror(errno));
    if (bytes.size() + got > kMaxFileBytes) throw refusal(kTooLarge);
    bytes.append(buffer.data(), got);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const auto refusal = [&](std::string_view why) {
    return UserError(fmt::format("cannot write {}: {}", path.string(), why));
  };
  struct stat status {};
  const bool special = lstat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw refusal(error.message());

  // A link or a device, such as /dev/stdout, is written through and not replaced.
  const fs::path draft = special ? path : path.parent_path() / fmt::format(".draft-{}", getpid());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file && write_all(file.get(), bytes) && (special || rename(draft.c_str(), path.c_str()) == 0))
    return;
  const std::string why = std::strerror(errno);
  if (!special) unlink(draft.c_str());
  throw refusal(why);
}

bool create_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = path.parent_path() / fmt::format(".new-{}", getpid());
  write_file(draft, bytes);
  const bool exists = link(draft.c_str(), path.c_str()) != 0 && errno == EEXIST;
  unlink(draft.c_str());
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
  chmod(path.c_str(), S_IRWXU);
  for (const auto& entry : fs::directory_iterator(path, error)) remove_tree(entry.path());
  fs::remove(path, error);
}

std::string relative_within(const std::string& path, const fs::path& base) {
  std::error_code error;
  const fs::path relative = fs::absolute(path, error)
                                .lexically_normal()
                                .lexically_relative(fs::weakly_canonical(base, error));
  return relative.empty() || *relative.begin() == ".." ? path : relative.string();
}

std::string file_stamp(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

bool is_entry(const fs::path& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0;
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
