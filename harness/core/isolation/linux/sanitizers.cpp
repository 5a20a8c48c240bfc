#include "harness/core/isolation/sanitizers.hpp"

#include <unistd.h>
#include <algorithm>

#include "harness/core/isolation/reported_places.hpp"
#include "harness/core/os/pool.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-redundant-declaration)
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();
extern "C" __attribute__((weak)) void __asan_poison_memory_region(const volatile void*,
                                                                  std::size_t);
extern "C" __attribute__((weak)) void __asan_unpoison_memory_region(const volatile void*,
                                                                    std::size_t);
// NOLINTEND(bugprone-reserved-identifier,readability-redundant-declaration)

namespace crosscheck {
namespace {

SanitizerLog own_log;
SanitizerLog* sanitizer_log = &own_log;

}  // namespace

void log_sanitizers_into(SanitizerLog& log) {
  log.owner = getpid();
  sanitizer_log = &log;
}

std::optional<SanitizerReport> take_sanitizer_report() {
  rearm_reported_places();
  SanitizerLog& log = *sanitizer_log;
  if (log.taken == log.size) return std::nullopt;
  std::vector<SanitizerReport> reports = reports_in(log.all().substr(log.taken));
  if (&log == &own_log || log.forgets) log.size = 0;
  log.taken = log.size;
  const auto first = std::ranges::find(reports, false, &SanitizerReport::is_leak);
  return first == reports.end() ? std::nullopt : std::optional(std::move(*first));
}

bool has_leaked() {
  return __lsan_do_recoverable_leak_check != nullptr && !stays_in_process() &&
         __lsan_do_recoverable_leak_check() != 0;
}

bool checks_addresses() { return __asan_poison_memory_region != nullptr; }

void forbid_memory(const void* start, std::size_t bytes) {
  if (checks_addresses()) __asan_poison_memory_region(start, bytes);
}

void allow_memory(const void* start, std::size_t bytes) {
  if (checks_addresses()) __asan_unpoison_memory_region(start, bytes);
}

}  // namespace crosscheck

// Every sanitizer passes each piece that it prints to this, wherever its log_path sends that. It
// holds its own locks meanwhile, so nothing here may be instrumented, or be a call that it
// intercepts. Clang links its runtime first, with a default that only a strong symbol replaces.
extern "C"
    __attribute__((visibility("default"), used, no_sanitize("address", "thread", "undefined"))) void
    __sanitizer_on_print(const volatile char* piece) {
  crosscheck::SanitizerLog& log = *crosscheck::sanitizer_log;
  if (log.owner != 0 && log.owner != getpid()) return;
  auto* text = reinterpret_cast<char*>(&log.text);
  for (; *piece != 0 && log.size < sizeof log.text; ++piece) text[log.size++] = *piece;
}
