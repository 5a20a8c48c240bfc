#include "harness/core/os/peak.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace crosscheck {
namespace {

constexpr const char* kLauncherFlag = "--crosscheck-launcher";
constexpr int kReportDescriptor = 3;

struct LauncherReport {
  int error;
  int status;
  long kilobytes;
};

[[noreturn]] void report_and_exit(const LauncherReport& report) {
  _exit(write(kReportDescriptor, &report, sizeof report) < 0 ? 1 : 0);
}

// It comes before any initialiser, as the executable may be a user's test program.
__attribute__((constructor(101))) void launch_if_asked(int count, char** words, char** variables) {
  if (count < 3 || std::strcmp(words[1], kLauncherFlag) != 0) return;
  fcntl(kReportDescriptor, F_SETFD, FD_CLOEXEC);
  const pid_t pid = fork();
  if (pid == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execve(words[2], words + 2, variables);
  }
  int status = 0;
  rusage used{};
  if (pid <= 0 || wait4(pid, &status, 0, &used) < 0) report_and_exit({errno, 0, 0});
  report_and_exit({0, status, used.ru_maxrss});
}

}  // namespace

bool hides_peaks_up_to(double megabytes) { return own_peak_megabytes() >= megabytes; }

Command through_launcher(Command command) {
  command.words.insert(command.words.begin(), {"/proc/self/exe", kLauncherFlag});
  return command;
}

void read_launcher_report(int descriptor, const Command& command, Exit& exit) {
  LauncherReport report{};
  fcntl(descriptor, F_SETFL, O_NONBLOCK);
  if (read(descriptor, &report, sizeof report) != sizeof report) return;
  if (report.error != 0) fail_to_run(command, report.error);
  exit.set_status(report.status);
  exit.megabytes = static_cast<double>(report.kilobytes) / 1024;
}

}  // namespace crosscheck
