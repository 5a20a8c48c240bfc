#include "harness/core/os/usage.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "harness/core/os/own_process.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/files.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::vector<pid_t> ids_in(const std::string& path) {
  std::vector<pid_t> pids;
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return pids;
  while (const dirent* entry = readdir(folder)) {
    if (const pid_t pid = std::atoi(entry->d_name)) pids.push_back(pid);
  }
  closedir(folder);
  return pids;
}

Usage read_stat(const std::string& path) {
  std::array<char, 1024> buffer{};
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (read(file.get(), buffer.data(), buffer.size() - 1) <= 0) return {};
  const std::string_view line = buffer.data();
  // The fields of proc(5), from the third on. The second is a name that may hold anything.
  const auto fields = split_words(line.substr(line.rfind(')') + 1));
  if (fields.size() < 22) return {};
  const auto field = [&](std::size_t number) { return std::atof(fields[number - 3].data()); };
  return {
      (field(14) + field(15) + field(16) + field(17)) / static_cast<double>(sysconf(_SC_CLK_TCK)),
      field(24) * getpagesize() / (1 << 20), fields[0] == "R" || fields[0] == "D",
      fields[0] == "T" || fields[0] == "t"};
}

// A process's state is that of its first thread, which in Java only waits for the others.
bool has_runnable_thread(pid_t pid) {
  const std::vector<pid_t> threads = ids_in(fmt::format("/proc/{}/task", pid));
  return std::any_of(threads.begin(), threads.end(), [&](pid_t thread) {
    return read_stat(fmt::format("/proc/{}/task/{}/stat", pid, thread)).runnable;
  });
}

// Each page counts by its share among the processes that have it.
double proportional_megabytes(pid_t pid) {
  std::ifstream file(fmt::format("/proc/{}/smaps_rollup", pid));
  double kilobytes = 0;
  for (std::string word; file >> word && !(word == "Pss:" && file >> kilobytes);) continue;
  return kilobytes / 1024;
}

}  // namespace

TimeTaken::TimeTaken(double before) : sampled(now()), before_(before) {}

void TimeTaken::add(const Usage& usage) {
  constexpr double kLongestStep = 0.1;  // Longer, and crosscheck itself was held up.
  const double step = std::min(now() - sampled, kLongestStep);
  sampled = now();
  wall += step;
  if (!usage.runnable && !usage.stopped && usage.seconds - before_ == on_cpu) asleep += step;
  on_cpu = usage.seconds - before_;
}

std::size_t thread_count() { return std::max<std::size_t>(1, ids_in("/proc/self/task").size()); }

std::vector<int> open_descriptors() {
  std::vector<int> all = ids_in("/proc/self/fd");
  std::erase_if(all, [](int one) { return one <= STDERR_FILENO; });
  return all;
}

std::vector<pid_t> all_processes() { return ids_in("/proc"); }

std::vector<pid_t> members_of(pid_t leader) {
  std::vector<pid_t> pids = all_processes();
  std::erase_if(pids, [&](pid_t pid) { return getpgid(pid) != leader && getsid(pid) != leader; });
  return pids;
}

Wait wait_of(pid_t leader) {
  Wait wait = Wait::ForInput;
  for (const pid_t pid : members_of(leader)) {
    for (const pid_t thread : ids_in(fmt::format("/proc/{}/task", pid))) {
      std::string place;
      std::ifstream(fmt::format("/proc/{}/task/{}/wchan", pid, thread)) >> place;
      if (has_any(place, {"nanosleep"})) return Wait::ForATimer;
      if (!has_any(place, {"pipe_read", "pipe_wait"}) && place != "do_wait") wait = Wait::Unknown;
    }
  }
  return wait;
}

Usage process_usage(pid_t pid) { return read_stat(fmt::format("/proc/{}/stat", pid)); }

Usage group_usage(pid_t leader, bool with_leaders_memory, double enough) {
  Usage total;
  std::vector<pid_t> counted;
  double sum = 0;
  for (const pid_t pid : members_of(leader)) {
    const Usage one = process_usage(pid);
    total.seconds += one.seconds;
    total.runnable = total.runnable || one.runnable || has_runnable_thread(pid);
    if (pid == leader && !with_leaders_memory) continue;
    counted.push_back(pid);
    sum += one.megabytes;
    total.megabytes = std::max(total.megabytes, one.megabytes);
  }
  if (sum <= enough || counted.size() == 1) return total;
  double shares = 0;
  for (const pid_t pid : counted) shares += proportional_megabytes(pid);
  // A member that forks or ends meanwhile moves its share to the others, so it may count twice.
  std::vector<pid_t> after = members_of(leader);
  std::erase_if(after, [&](pid_t pid) { return pid == leader && !with_leaders_memory; });
  if (after == counted) total.megabytes = std::max(total.megabytes, shares);
  return total;
}

}  // namespace crosscheck
