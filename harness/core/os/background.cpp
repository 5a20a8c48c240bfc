#include "harness/core/os/background.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

namespace crosscheck {

void run_detached(const std::function<void()>& work) {
  const pid_t pid = fork();
  if (pid != 0) {
    while (pid > 0 && waitpid(pid, nullptr, 0) < 0 && errno == EINTR) continue;
    return;
  }
  if (setsid() < 0 || fork() != 0) _exit(0);
  try {
    std::vector<int> open_now;
    for (const auto& entry : fs::directory_iterator("/proc/self/fd"))
      open_now.push_back(std::stoi(entry.path().filename()));
    for (const int fd : open_now) close(fd);
    for (int fd = 0; fd < 3; ++fd) open("/dev/null", O_RDWR);
    setpriority(PRIO_PROCESS, 0, 19);
    work();
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

Descriptor try_lock(const fs::path& path, Lock lock) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  // A file system that has no locks is in nobody's way.
  if (file && flock(file.get(), (lock == Lock::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK)
    file.close();
  return file;
}

}  // namespace crosscheck
