#include "harness/core/isolation/reported_places.hpp"

#include <link.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <span>

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) void __ubsan_get_current_report_data(
    const char** kind, const char** message, const char** file, unsigned* line, unsigned* column,
    char** address);

namespace crosscheck {
namespace {

// As both compilers lay it out among a program's data. UBSan's mark takes the column's place.
struct CheckedPlace {
  const char* file;
  unsigned line;
  unsigned column;
};
constexpr unsigned kReportedColumn = ~0U;
constexpr std::size_t kMostReportedPlaces = 256;

// The hook fills these while UBSan holds its lock, so it may not allocate.
CheckedPlace reported_places[kMostReportedPlaces];  // NOLINT(modernize-avoid-c-arrays)
std::atomic<std::size_t> reported_count = 0;

// It reads between the program's variables too, where ASan would object.
__attribute__((no_sanitize("address", "thread", "undefined"))) bool rearm_between(
    std::uintptr_t start, std::uintptr_t end, const CheckedPlace& wanted) {
  constexpr std::uintptr_t kStep = alignof(CheckedPlace);
  for (std::uintptr_t at = (start + kStep - 1) / kStep * kStep; at + sizeof wanted <= end;
       at += kStep) {
    auto* place =
        reinterpret_cast<volatile CheckedPlace*>(at);  // NOLINT(performance-no-int-to-ptr)
    if (place->file != wanted.file || place->line != wanted.line ||
        place->column != kReportedColumn)
      continue;
    place->column = wanted.column;
    return true;
  }
  return false;
}

int rearm_in_module(dl_phdr_info* module, std::size_t /*size*/, void* wanted) {
  return std::ranges::any_of(std::span(module->dlpi_phdr, module->dlpi_phnum),
                             [&](const auto& segment) {
                               const std::uintptr_t start = module->dlpi_addr + segment.p_vaddr;
                               return segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0 &&
                                      rearm_between(start, start + segment.p_filesz,
                                                    *static_cast<CheckedPlace*>(wanted));
                             })
             ? 1
             : 0;
}

}  // namespace

void rearm_reported_places() {
  if (reported_count.load(std::memory_order_relaxed) == 0) return;
  for (CheckedPlace& place :
       std::span(reported_places).first(std::min(reported_count.exchange(0), kMostReportedPlaces)))
    dl_iterate_phdr(rearm_in_module, &place);
}

}  // namespace crosscheck

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C"
    __attribute__((visibility("default"), used, no_sanitize("address", "thread", "undefined"))) void
    __ubsan_on_report() {
  const std::size_t index = crosscheck::reported_count++;
  if (index >= crosscheck::kMostReportedPlaces || __ubsan_get_current_report_data == nullptr)
    return;
  crosscheck::CheckedPlace& place = crosscheck::reported_places[index];
  const char* kind = nullptr;
  const char* message = nullptr;
  char* address = nullptr;
  __ubsan_get_current_report_data(&kind, &message, &place.file, &place.line, &place.column,
                                  &address);
}
