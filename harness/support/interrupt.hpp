// Ctrl-C, SIGTERM and SIGHUP become an Interrupted exception at the next wait.
#pragma once

namespace crosscheck {

// Also makes a write to a closed pipe an error and not a death. Programs inherit none of it.
void catch_signals();

bool interrupted();
void check_interrupt();

}  // namespace crosscheck
