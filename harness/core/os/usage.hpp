// What running processes have used so far, from /proc.
#pragma once

#include <sys/types.h>

#include <vector>

namespace crosscheck {

struct Usage {
  double seconds = 0;
  double megabytes = 0;
  bool runnable = false;  // On a core, or waiting for one or for a disk.
};

// Within this process's affinity and its container's quota.
int available_cores();

// Of this process.
std::size_t thread_count();

std::vector<pid_t> all_processes();

// The processes in the group or the session that `leader` leads.
std::vector<pid_t> members_of(pid_t leader);

Usage process_usage(pid_t pid);
// Pages that its members share are counted once, which is slow to work out. So up to `enough`
// megabytes, the memory is only that of the largest member.
Usage group_usage(pid_t leader, bool with_leaders_memory, double enough);

}  // namespace crosscheck
