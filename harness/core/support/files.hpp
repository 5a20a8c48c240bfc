// Descriptors, whole files and temporary folders. What needs the system is defined in os/.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crosscheck {

namespace fs = std::filesystem;

// No file that crosscheck reads may be larger.
constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  void close();
  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

// Makes a folder of a new name inside `parent`.
fs::path make_temporary_folder(const fs::path& parent, std::string_view prefix);

// Such a folder, which is removed with its contents.
class TempFolder {
 public:
  explicit TempFolder(const fs::path& parent, std::string_view prefix = "")
      : path_(make_temporary_folder(parent, prefix)) {}
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// Throws a HarnessError that names the action and errno's reason.
[[noreturn]] void fail_system(std::string_view action);

bool write_all(int fd, std::string_view bytes);

// These throw a UserError that names the file and the cause. "-" reads standard input.
std::string read_file(const fs::path& path);

// Creates missing folders. Readers see the old file or the whole new one, never a part.
void write_file(const fs::path& path, std::string_view bytes);

// A hidden name in the same folder, which no other process uses.
fs::path draft_beside(const fs::path& path, std::string_view kind);

// While one exists, no other process gets one for that folder.
class FolderLock {
 public:
  explicit FolderLock(fs::path folder);
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

 private:
  fs::path folder_;
  Descriptor held_;
};

// As write_file, but it returns false and writes nothing if the file exists.
bool create_file(const fs::path& path, std::string_view bytes);

// All but the folders below a folder, sorted, following links. None if the folder does not exist.
std::vector<fs::path> files_below(const fs::path& folder);

// Removes a file or folder if it can, making read-only folders writable on the way.
void remove_tree(const fs::path& path);

// The path from `base`, if it lies below that. Otherwise it stays as it is.
std::string relative_within(const std::string& path, const fs::path& base);
// Whether it is `base` or lies below that, once links are followed.
bool lies_within(const fs::path& path, const fs::path& base);

// Changes whenever the file does. Empty if there is none.
std::string file_stamp(const fs::path& file);

// Unlike the standard ones, these never throw.
bool is_entry(const fs::path& path);  // Of any type, a broken link included.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// An environment variable, or "" if it is not set.
std::string environment(const char* name);

}  // namespace crosscheck
