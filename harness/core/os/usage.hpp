// What running processes have used so far, from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace crosscheck {

struct Usage {
  double seconds = 0;
  double megabytes = 0;
  bool runnable = false;  // On a core, or waiting for one or for a disk.
  bool stopped = false;   // By a signal or a debugger.
};

// What a process has done with its time, from samples of its usage. Waiting for a core is not its
// doing, so the wall clock counts only time asleep, short of a far limit.
class TimeTaken {
 public:
  // `before` is the CPU time that does not count.
  explicit TimeTaken(double before = 0);

  void add(const Usage& usage);
  bool is_far_past(double limit) const { return wall > 30 * limit + 10; }

  double on_cpu = 0;
  double asleep = 0;
  double wall = 0;
  double sampled;  // When it last was.

 private:
  double before_;
};

// This process's, past the three standard ones.
std::vector<int> open_descriptors();

std::vector<pid_t> all_processes();

// The processes in the group or the session that `leader` leads.
std::vector<pid_t> members_of(pid_t leader);

// What an idle group's threads wait for: all for a pipe or for each other's processes, or one for a
// timer. A wait on a lock or in an event loop may end by itself too, but does not show that.
enum class Wait : std::uint8_t { ForInput, Unknown, ForATimer };
Wait wait_of(pid_t leader);

Usage process_usage(pid_t pid);
// Pages that its members share are counted once, which is slow to work out. So up to `enough`
// megabytes, the memory is only that of the largest member.
Usage group_usage(pid_t leader, bool with_leaders_memory, double enough);

}  // namespace crosscheck
