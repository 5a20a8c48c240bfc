#include "harness/core/os/own_process.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "harness/core/os/supervise.hpp"
#include "harness/core/support/clock.hpp"

namespace crosscheck {
namespace {

constexpr int kMarksDescriptor = 3;

}  // namespace

bool is_portable_build() { return false; }

Words own_arguments() {
  const std::string line = read_file("/proc/self/cmdline");
  const std::vector<std::string_view> words = split_at(line, 0);
  return words.size() < 2 ? Words() : Words(words.begin() + 1, words.end() - 1);
}

fs::path own_executable() {
  std::error_code error;
  return fs::read_symlink("/proc/self/exe", error);
}

int own_process_id() { return getpid(); }

int available_cores() {
  cpu_set_t cores;
  const int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  double quota = 0;
  double period = 0;
  const bool limited =
      static_cast<bool>(std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period) && period > 0;
  return limited ? std::clamp(static_cast<int>(std::ceil(quota / period)), 1, count) : count;
}

double roughly_now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

void set_environment(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

void write_error(std::string_view text) { write_all(STDERR_FILENO, text); }

double megabytes_in_fork(const std::function<void()>& work, const Limits& limits) {
  const Streams streams;
  return supervise(Child::fork(work, {}), streams, limits).megabytes;
}

std::size_t count_marks_of_rerun(const std::string& entry, const fs::path& folder, double seconds) {
  Command command{own_arguments(), {entry}, folder};
  command.words.insert(command.words.begin(), own_executable());
  for (char** other = environ; *other != nullptr; ++other) command.environment.emplace_back(*other);
  const Streams streams;
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  std::vector<int> descriptors(kMarksDescriptor, nothing.get());
  descriptors.push_back(streams.out.write.get());
  return supervise(Child::spawn(command, descriptors, 0), streams, {seconds, kNever}).out.size();
}

void leave_mark() { write_all(kMarksDescriptor, "."); }

}  // namespace crosscheck
