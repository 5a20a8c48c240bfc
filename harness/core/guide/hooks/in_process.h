/* The start of trace.c, inside a test's process: how its hooks are named, and when they trace. */

/* The linker's --wrap brings the calls here, so that a fuzzer or a sanitizer may have hooks of its
   own. To pass one on must be a jump, as the next hook looks at the return address too. */
#include "table.h"
static const struct CrosscheckHooks* next;
#define HIDDEN __attribute__((visibility("hidden")))
#define UNCOUNTED __attribute__((no_profile_instrument_function, no_instrument_function))
#define HOOK(name) extern "C" PLAIN HIDDEN UNCOUNTED void __wrap___sanitizer_cov_##name
#define PASS_ON(name, ...) (next && next->name ? next->name(__VA_ARGS__) : (void)0)
#define UNLESS_TRACING_PASS_ON(...) \
  if (!trace) {                     \
    PASS_ON(__VA_ARGS__);           \
    return;                         \
  }
#define note_divisor(...) (void)0

/* Only the thread that runs the case is traced. */
static __thread __attribute__((tls_model("initial-exec"))) struct Trace* trace;

#include <ctype.h>
#include <link.h>

#include "operands.h"

/* The program and its shared libraries may each be instrumented, and get their places in turn. */
enum { kLibraries = 64 };
static struct Library { uintptr_t start, size, first_place; } libraries[kLibraries];
static int library_count;

PLAIN static int note_library(struct dl_phdr_info* info, size_t size, void* next_place) {
  (void)size;
  for (int i = 0; i < info->dlpi_phnum && library_count < kLibraries; ++i) {
    const ElfW(Phdr)* part = &info->dlpi_phdr[i];
    if (part->p_type != PT_LOAD || !(part->p_flags & PF_X)) continue;
    const struct Library found = {info->dlpi_addr + part->p_vaddr, part->p_memsz,
                                  *(uintptr_t*)next_place};
    libraries[library_count++] = found;
    *(uintptr_t*)next_place += part->p_memsz;
  }
  return 0;
}

/* Only here is the table used for a second run, so its slots must be cleared. */
static uint16_t slot_of[kSites];
static uint64_t slots_used;

PLAIN static inline void note_slot(uint64_t site, uint64_t slot) {
  slot_of[site] = slot;
  slots_used = site + 1;
}

/* Recording goes on in this file until it is called with null. A file with no sites starts anew. */
PLAIN static void trace_into(void* memory) {
  uintptr_t next_place = 1;
  struct Trace* file = (struct Trace*)memory;
  if (file && library_count == 0) dl_iterate_phdr(note_library, &next_place);
  while (file && file->site_count == 0 && slots_used > 0) slots[slot_of[--slots_used]] = 0;
  previous = 0;
  last_step = UINT64_MAX;
  trace = file;
}

PLAIN static inline void stop(void) {
  trace->cut = 1;
  trace = 0;
}

/* An address that is the same in every run, or 0 for one in a library that is not traced. */
PLAIN static inline uint64_t place(void* code) {
  static struct Library latest;
  for (int next = 0; SELDOM((uintptr_t)code - latest.start >= latest.size); ++next) {
    if (next == library_count) return 0;
    latest = libraries[next];
  }
  return latest.first_place + (uintptr_t)code - latest.start;
}
