#include "harness/core/os/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "harness/core/os/usage.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::vector<char*> pointers(const Words& words) {
  std::vector<char*> all;
  all.reserve(words.size() + 1);
  for (const std::string& word : words) all.push_back(const_cast<char*>(word.c_str()));
  all.push_back(nullptr);
  return all;
}

// Runs between fork and exec, so it only makes system calls.
void become_child(pid_t parent, const std::vector<int>& descriptors, bool session) {
  session ? setsid() : setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  const int count = static_cast<int>(descriptors.size());
  std::array<int, 5> moved{};
  for (int i = 0; i < count; ++i)
    moved[i] =
        descriptors[i] < count ? fcntl(descriptors[i], F_DUPFD_CLOEXEC, count) : descriptors[i];
  for (int i = 0; i < count; ++i) dup2(moved[i], i);
  const rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);
}

// So that endless output to a file does not fill the disk.
void limit_files() {
  rlimit size{};
  getrlimit(RLIMIT_FSIZE, &size);
  size.rlim_cur = std::min<rlim_t>(size.rlim_cur, kMaxFileBytes);
  setrlimit(RLIMIT_FSIZE, &size);
}

// vfork, because fork would copy the page tables of a large input for every case.
__attribute__((no_sanitize("address"), noinline)) pid_t start(const Command& command,
                                                              const std::vector<int>& descriptors,
                                                              double stack_megabytes, bool session,
                                                              volatile int& error) {
  const std::vector<char*> words = pointers(command.words);
  const std::vector<char*> variables = pointers(command.environment);
  const pid_t parent = getpid();
  const pid_t pid = vfork();
  if (pid != 0) return pid;
  become_child(parent, descriptors, session);
  allow_stack(stack_megabytes);
  limit_files();
  if (chdir(command.folder.c_str()) == 0) execve(words[0], words.data(), variables.data());
  error = errno;
  _exit(1);
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_system("make a pipe");
  read = Descriptor(ends[0]);
  write = Descriptor(ends[1]);
}

fs::path find_executable(const std::string& name) {
  const auto runnable = [](const fs::path& path) {
    return is_file(path) && access(path.c_str(), X_OK) == 0;
  };
  if (name.contains('/')) return runnable(name) ? fs::absolute(name) : fs::path();
  const std::string folders = environment("PATH");
  for (const std::string_view folder : split_at(folders, ':')) {
    if (runnable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
  }
  return {};
}

void Exit::set_status(int from_wait) {
  status = WIFEXITED(from_wait) ? WEXITSTATUS(from_wait) : 0;
  signal = WIFSIGNALED(from_wait) ? WTERMSIG(from_wait) : 0;
}

void fail_to_run(const Command& command, int error) {
  const char* hint = error == ENOEXEC || error == ENOENT
                         ? " (a script needs a #! line that names its interpreter, ended by LF)"
                         : "";
  throw UserError(fmt::format("cannot run {}: {}{}", command.words[0], std::strerror(error), hint));
}

double own_peak_megabytes() {
  constexpr double kRoughly = 2;  // Linux counts it only so well.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return static_cast<double>(own.ru_maxrss) / 1024 + kRoughly;
}

void allow_stack(double megabytes) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(stack.rlim_max, static_cast<rlim_t>(std::max(megabytes, 8.0)) << 20);
  setrlimit(RLIMIT_STACK, &stack);
}

double most_stack_megabytes() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  return static_cast<double>(stack.rlim_max >> 20);
}

void reap_if_first_process() {
  if (getpid() != 1) return;
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  const pid_t child = fork();
  while (child > 0) {
    if (const int signal = sigwaitinfo(&all, nullptr); signal > 0 && signal != SIGCHLD)
      kill(child, signal);
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == child) _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
  }
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

bool is_opened_during(const fs::path& file, const std::function<void()>& action) {
  const Descriptor events(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  inotify_add_watch(events.get(), file.c_str(), IN_OPEN);
  action();
  std::array<char, 256> event;
  return read(events.get(), event.data(), event.size()) > 0;
}

Child::Child(pid_t pid, bool session, double inherited)
    : pid_(pid),
      owner_(getpid()),
      session_(session),
      inherited_(inherited),
      ended_(static_cast<int>(syscall(SYS_pidfd_open, pid, 0))) {}

Child Child::spawn(const Command& command, const std::vector<int>& descriptors,
                   double stack_megabytes, bool session) {
  volatile int error = 0;
  const pid_t pid = start(command, descriptors, stack_megabytes, session, error);
  if (pid < 0) fail_system("start a process");
  Child child(pid, session, 0);
  if (error != 0) fail_to_run(command, error);
  return child;
}

Child Child::fork(const std::function<void()>& work, const std::vector<int>& descriptors) {
  const pid_t parent = getpid();
  const double inherited = process_usage(parent).megabytes;
  std::fflush(nullptr);
  const pid_t pid = ::fork();
  if (pid < 0) fail_system("start a process");
  if (pid > 0) {
    setpgid(pid, pid);
    return {pid, false, inherited};
  }
  become_child(parent, descriptors, false);
  try {
    work();
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

bool Child::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Exit Child::end(Exit exit) {
  const pid_t pid = std::exchange(pid_, 0);
  if (pid == 0 || owner_ != getpid()) return exit;
  kill(-pid, SIGKILL);
  kill(pid, SIGKILL);
  if (session_) {
    for (const pid_t member : members_of(pid)) kill(member, SIGKILL);
  }
  int status = 0;
  rusage used{};
  while (wait4(pid, &status, 0, &used) < 0 && errno == EINTR) continue;
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  exit.set_status(status);
  exit.seconds = seconds(used.ru_utime) + seconds(used.ru_stime);
  const double peak = static_cast<double>(used.ru_maxrss) / 1024;
  if (inherited_ > 0 || peak > own_peak_megabytes()) exit.megabytes = peak - inherited_;
  return exit;
}

Descriptor file_in_memory() {
  Descriptor file(memfd_create("crosscheck", MFD_CLOEXEC));
  if (!file) fail_system("make a file in memory");
  return file;
}

int InputFile::holding(std::string_view text) {
  const int fd = file_.get();
  if (lseek(fd, 0, SEEK_SET) != 0 || !write_all(fd, text) ||
      ftruncate(fd, static_cast<off_t>(text.size())) != 0 || lseek(fd, 0, SEEK_SET) != 0) {
    fail_system("write a program's input");
  }
  return fd;
}

}  // namespace crosscheck
