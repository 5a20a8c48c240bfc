// Starts processes, and ends them with everything that they started.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "harness/core/os/exit.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck {

// The executable that a name stands for, searching PATH if it has no slash. Empty if none.
fs::path find_executable(const std::string& name);

struct Command {
  Words words;  // The first is an absolute path.
  Words environment;
  fs::path folder;
};

// Both ends close on exec.
struct Pipe {
  Pipe();
  Descriptor read;
  Descriptor write;
};

// The leader of a process group. It dies with its parent.
class Child {
 public:
  // descriptors[i] becomes descriptor i. A `session` also owns the groups that it starts.
  static Child spawn(const Command& command, const std::vector<int>& descriptors,
                     double stack_megabytes, bool session = false);

  // Runs `work` in a fork, which then exits with status 0.
  static Child fork(const std::function<void()>& work, const std::vector<int>& descriptors);

  Child(Child&& other) noexcept
      : pid_(std::exchange(other.pid_, 0)),
        owner_(other.owner_),
        session_(other.session_),
        inherited_(other.inherited_),
        ended_(std::move(other.ended_)) {}
  Child& operator=(Child&&) = delete;
  ~Child() { end(); }

  pid_t pid() const { return pid_; }

  // Memory that a fork shares with its parent.
  double inherited_megabytes() const { return inherited_; }

  // Readable once the process has exited. -1 on a kernel that cannot tell.
  int ended_descriptor() const { return ended_.get(); }
  bool has_exited() const;

  // Kills whatever is left of the group.
  Exit end(Exit exit = {});

 private:
  Child(pid_t pid, bool session, double inherited);

  pid_t pid_;
  pid_t owner_;
  bool session_;
  double inherited_;
  Descriptor ended_;
};

// Throws the UserError for an errno from execve.
[[noreturn]] void fail_to_run(const Command& command, int error);

// A spawned child's peak cannot be told from this process's unless it is above this.
double own_peak_megabytes();

// As far as the hard limit lets it.
void allow_stack(double megabytes);
double most_stack_megabytes();

// In a container, orphans fall to process 1. If that is this one, it stays behind to reap them and
// to pass signals on, and the call returns in its child.
void reap_if_first_process();

// Whether the file is opened, by any process, while `action` runs.
bool is_opened_during(const fs::path& file, const std::function<void()>& action);

Descriptor file_in_memory();

// A file in memory that serves as standard input. Unlike a pipe it cannot fill up or break, and
// unlike a socket it can be opened again as /dev/stdin.
class InputFile {
 public:
  int holding(std::string_view text);

 private:
  Descriptor file_ = file_in_memory();
};

}  // namespace crosscheck
