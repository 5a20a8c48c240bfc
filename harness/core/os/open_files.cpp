#include "harness/core/os/open_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>

#include "harness/core/os/process.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck {
namespace {

// A descriptor's number may be closed and used again, so its file is noted too.
using FileIdentity = std::pair<dev_t, ino_t>;

std::map<int, FileIdentity>& written_files() {
  static std::map<int, FileIdentity> all;
  return all;
}

struct FilePosition {
  int descriptor;
  FileIdentity file;
  off_t offset;
};

std::vector<FilePosition>& file_positions() {
  static std::vector<FilePosition> all;
  return all;
}

FileIdentity file_behind(int descriptor) {
  struct stat status {};
  fstat(descriptor, &status);
  return {status.st_dev, status.st_ino};
}

}  // namespace

// A file that is only written may be a log that other processes share. What stdio holds back is
// written before each fork, and so belongs before the position.
void note_file_positions() {
  std::fflush(nullptr);
  file_positions().clear();
  for (const int descriptor : open_descriptors()) {
    const off_t offset = lseek(descriptor, 0, SEEK_CUR);
    if (offset >= 0 && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_WRONLY)
      file_positions().push_back({descriptor, file_behind(descriptor), offset});
  }
}

void rewind_files() {
  for (const auto& [descriptor, file, offset] : file_positions()) {
    if (file_behind(descriptor) == file) lseek(descriptor, offset, SEEK_SET);
  }
}

void mute_written_files() {
  for (const auto& [descriptor, file] : written_files()) {
    if (file_behind(descriptor) == file)
      dup2(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)).get(), descriptor);
  }
}

void note_written_files() {
  for (const int descriptor : open_descriptors()) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY)
      written_files()[descriptor] = file_behind(descriptor);
  }
}

ErrorStream::ErrorStream() : copy_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3)) {}

void ErrorStream::write(std::string_view text) const { write_all(copy_.get(), text); }

CapturedOutput::CapturedOutput() : file_(file_in_memory()) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(file_.get(), stream);
}

bool CapturedOutput::take() const {
  return lseek(file_.get(), 0, SEEK_CUR) > 0 && lseek(file_.get(), 0, SEEK_SET) == 0;
}

}  // namespace crosscheck
