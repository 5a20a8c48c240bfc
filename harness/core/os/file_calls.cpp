// The part of support/files.hpp and support/encoding.hpp that needs the system.
#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <memory>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck {

void Descriptor::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

fs::path make_temporary_folder(const fs::path& parent, std::string_view prefix) {
  std::string pattern = (parent / fmt::format("{}XXXXXX", prefix)).string();
  if (mkdtemp(pattern.data()) == nullptr) fail_system("make a folder in " + parent.string());
  return pattern;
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
  const fs::path draft = special ? path : draft_beside(path, "draft");
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file && write_all(file.get(), bytes) && (special || rename(draft.c_str(), path.c_str()) == 0))
    return;
  const std::string why = std::strerror(errno);
  if (!special) unlink(draft.c_str());
  throw refusal(why);
}

std::string file_stamp(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

fs::path draft_beside(const fs::path& path, std::string_view kind) {
  return path.parent_path() / fmt::format(".{}-{}", kind, getpid());
}

FolderLock::FolderLock(fs::path folder)
    : folder_(std::move(folder)), held_(open(folder_.c_str(), O_RDONLY | O_CLOEXEC)) {
  flock(held_.get(), LOCK_EX);
}

FolderLock::~FolderLock() { flock(held_.get(), LOCK_UN); }

std::optional<std::string> to_utf8(std::string& bytes, const char* encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text(bytes.size() * 2, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  if (iconv(opened, &from, &unread, &to, &room) == static_cast<std::size_t>(-1))
    return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace crosscheck
