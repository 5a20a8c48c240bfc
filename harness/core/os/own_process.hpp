// What this process knows of itself, and does to itself.
#pragma once

#include <functional>
#include <optional>

#include "harness/core/os/exit.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck {

using Words = std::vector<std::string>;

// Whether portable/ stands in for this folder. Nothing is then forked, traced or measured.
bool is_portable_build();

// The absolute path of this program.
fs::path own_executable();

// Those after its name.
Words own_arguments();

int own_process_id();

// Within its affinity and its container's quota.
int available_cores();

std::size_t thread_count();

// As now(), and several times as quick to read. It may be this much behind.
constexpr double kRoughSeconds = 0.01;
double roughly_now();

void set_environment(const char* name, const std::string& value);

// To standard error, past any buffer.
void write_error(std::string_view text);

// The peak of a fork that does this work.
double megabytes_in_fork(const std::function<void()>& work, const Limits& limits);

// Runs this program again, in silence and with one more entry in its environment. Returns how often
// that run called leave_mark.
std::size_t count_marks_of_rerun(const std::string& entry, const fs::path& folder, double seconds);
void leave_mark();

}  // namespace crosscheck
