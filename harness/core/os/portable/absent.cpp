// What standard C++ lacks: forks, fenced pages, backtraces, coverage and the sanitizers' reports.
// The library asks for them as it does on Linux, and gets the answer for a program that has none.
#include <cstdlib>
#include <new>

#include "harness/core/guide/code_places.hpp"
#include "harness/core/guide/hook_copies.hpp"
#include "harness/core/guide/literals.hpp"
#include "harness/core/isolation/call.hpp"
#include "harness/core/os/memory.hpp"
#include "harness/core/os/open_files.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/os/progress.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {
namespace {

[[noreturn]] void refuse_fork() { throw HarnessError("the portable build cannot start a process"); }

}  // namespace

// All work stays in this process.
void stay_in_process(bool /*stay*/) {}
bool stays_in_process() { return true; }
bool DirectCall::allowed() { return false; }
int available_cores() { return 1; }
std::size_t thread_count() { return 1; }

// So nothing calls these.
void run_in_workers(const PoolWork& /*work*/) { refuse_fork(); }
CallEnding call_in_fork(const std::function<void(const SendMessage&)>& /*call*/,
                        const Isolation& /*isolation*/) {
  refuse_fork();
}
void limit_part(double /*seconds*/) { refuse_fork(); }
void reset_fatal_signals() { refuse_fork(); }
const Exit& DirectCall::ending_before() { refuse_fork(); }
DirectCall::DirectCall(const Limits& /*limits*/, std::uint64_t /*key*/, double started)
    : started_(started) {
  refuse_fork();
}
DirectCall::~DirectCall() { std::abort(); }
double megabytes_in_fork(const std::function<void()>& /*work*/, const Limits& /*limits*/) {
  refuse_fork();
}
std::size_t count_marks_of_rerun(const std::string& /*entry*/, const fs::path& /*folder*/,
                                 double /*seconds*/) {
  refuse_fork();
}
void leave_mark() { refuse_fork(); }
CapturedOutput::CapturedOutput() { refuse_fork(); }
bool CapturedOutput::take() const { refuse_fork(); }

// No other process shares its files.
void note_written_files() {}
void mute_written_files() {}
void note_file_positions() {}
void rewind_files() {}
ErrorStream::ErrorStream() = default;
void ErrorStream::write(std::string_view text) const { write_error(text); }

// Nor can a terminal be told from a file.
void show_progress(const std::function<std::string()>& /*line*/, bool /*at_once*/) {}
void clear_progress() {}

// Memory comes from the heap.
std::size_t page_bytes() { return 4096; }
std::byte* map_fenced_pages(std::size_t bytes) {
  return static_cast<std::byte*>(::operator new (bytes, std::align_val_t{page_bytes()}));
}
void* map_shared(std::size_t bytes) {
  void* memory = std::calloc(bytes, 1);
  return memory != nullptr ? memory : throw std::bad_alloc();
}
void unmap_shared(void* memory, std::size_t /*bytes*/) { std::free(memory); }
void enlarge_stack() {}

std::vector<Frame> users_frames(const Stack& /*stack*/) { return {}; }
Frame frame_of_call(std::uintptr_t /*return_address*/) { return {}; }

const CrosscheckHooks* tracing_copy() { return nullptr; }
void connect_hooks_and_sanitizers() {}
std::uintptr_t address_of_place(std::uint32_t /*place*/) { return 0; }
std::vector<std::uintptr_t> instrumented_addresses() { return {}; }
std::span<const std::string> short_literals() { return {}; }
std::span<const std::string> literal_words() { return {}; }

void log_sanitizers_into(SanitizerLog& /*log*/) {}
std::optional<SanitizerReport> take_sanitizer_report() { return std::nullopt; }
bool has_leaked() { return false; }
bool checks_addresses() { return false; }
void forbid_memory(const void* /*start*/, std::size_t /*bytes*/) {}
void allow_memory(const void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace crosscheck
