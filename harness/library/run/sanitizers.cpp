#include "harness/library/run/sanitizers.hpp"

#include <unistd.h>
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstring>

#include "harness/core/os/pool.hpp"
#include "harness/core/support/text.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-redundant-declaration)
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();
extern "C" __attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)());
// NOLINTEND(bugprone-reserved-identifier,readability-redundant-declaration)

namespace crosscheck::library {
namespace {

constexpr std::size_t kReportLines = 30;
constexpr std::string_view kLeakMark = "ERROR: LeakSanitizer";

// The hooks miss a runtime that is linked statically, as Clang's is, and standard error misses one
// that has a log_path. So both are used.
std::atomic<bool> hook_called = false;
int error_log = -1;

bool starts_report(std::string_view line) {
  const std::size_t mark = line.find(kReportMark);
  return (mark != std::string_view::npos && mark > 0 && std::isdigit(line[mark - 1] & 0xff) != 0) ||
         (has_any(line, {"ERROR: ", "WARNING: "}) && has_any(line, {"Sanitizer: "}));
}

}  // namespace

void listen_for_sanitizers() {
  if (__sanitizer_set_death_callback == nullptr || stays_in_process()) return;
  if (std::FILE* log = std::tmpfile()) dup2(error_log = fileno(log), STDERR_FILENO);
}

bool sanitizer_has_reported() {
  std::string said(error_log < 0 ? 0 : std::max<off_t>(0, lseek(error_log, 0, SEEK_CUR)), '\0');
  if (!said.empty() && pread(error_log, said.data(), said.size(), 0) > 0 &&
      ftruncate(error_log, 0) == 0)
    lseek(error_log, 0, SEEK_SET);
  return hook_called.exchange(false) || (!said.empty() && has_sanitizer_report(said));
}

bool has_leaked() {
  return __lsan_do_recoverable_leak_check != nullptr && !stays_in_process() &&
         __lsan_do_recoverable_leak_check() != 0;
}

bool has_sanitizer_report(std::string_view errors) {
  return __sanitizer_set_death_callback != nullptr &&
         std::ranges::any_of(split_lines(errors), [](std::string_view line) {
           return starts_report(line) && !has_any(line, {kLeakMark});
         });
}

std::pair<std::string_view, std::string> split_at_report(std::string_view errors) {
  const std::vector<std::string_view> lines = split_lines(errors);
  const auto first = std::ranges::find_if(lines, starts_report);
  if (first == lines.end()) return {errors, ""};
  std::vector<std::string> kept;
  for (auto line = first;
       line != lines.end() && kept.size() < kReportLines && !line->starts_with("SUMMARY: ");
       ++line) {
    if (!trim(*line).starts_with('#') || is_users_frame(*line)) kept.emplace_back(*line);
  }
  std::string_view before = errors.substr(0, first->data() - errors.data());
  return {before.substr(0, before.find_last_not_of("=\n") + 1),
          std::string(trim(join(kept, "\n")))};
}

bool is_users_frame(std::string_view frame) {
  // A function's own name comes before its parameters, and its template's arguments are left out.
  std::string name;
  int depth = 0;
  for (const char c : replace_all(replace_all(std::string(frame), "(anonymous namespace)", ""),
                                  "operator()", "")) {
    depth += c == '<' ? 1 : c == '>' && depth > 0 ? -1 : 0;
    if (depth == 0 && c == '(') break;
    if (depth == 0) name += c;
  }
  name.insert(0, " ");
  return !has_any(name, {" std::", " rc::", " crosscheck::", " testing::", " Catch::", " doctest::",
                         " __gnu", " __libc", " _start", " ?? "}) &&
         !has_any(frame,
                  {"/usr/include/c++/", "/include/crosscheck/", "/harness/core/",
                   "/harness/library/", "std::_Function_handler", "std::__invoke", "libc.so"});
}

}  // namespace crosscheck::library

// A sanitizer calls one of these for each report.
extern "C" __attribute__((weak)) void __ubsan_on_report() {
  crosscheck::library::hook_called = true;
}

extern "C" __attribute__((weak)) void __sanitizer_report_error_summary(const char* summary) {
  if (std::strstr(summary, " leaked in ") == nullptr) crosscheck::library::hook_called = true;
  // Printing it is the work of the function that this one replaces.
  crosscheck::write_all(STDERR_FILENO, summary);
  crosscheck::write_all(STDERR_FILENO, "\n");
}
