#include "harness/library/frameworks/report_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>

#include "crosscheck/detail/framework.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck::library {
namespace {

// A descriptor's number may be closed and used again, so its file is noted too.
using FileIdentity = std::pair<dev_t, ino_t>;

std::map<int, FileIdentity>& report_files() {
  static std::map<int, FileIdentity> all;
  return all;
}

FileIdentity file_behind(int descriptor) {
  struct stat status {};
  fstat(descriptor, &status);
  return {status.st_dev, status.st_ino};
}

}  // namespace

void mute_report_files() {
  for (const auto& [descriptor, file] : report_files()) {
    if (file_behind(descriptor) == file)
      dup2(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)).get(), descriptor);
  }
}

}  // namespace crosscheck::library

void crosscheck::detail::note_report_files() {
  for (const int descriptor : open_descriptors()) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY)
      library::report_files()[descriptor] = library::file_behind(descriptor);
  }
}
