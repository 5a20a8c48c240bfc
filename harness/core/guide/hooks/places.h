/* The part of trace.c that knows where code lies, inside a test's process. The program and its
   shared libraries may each be instrumented, and get their places in turn. */
#include <link.h>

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

PLAIN static void find_libraries(void) {
  uintptr_t next_place = 1;
  if (library_count == 0) dl_iterate_phdr(note_library, &next_place);
}

/* Hooks go by the address itself, which costs nothing. */
PLAIN static inline uint64_t place(void* code) { return (uintptr_t)code; }

/* Tells apart the sites of one hook, such as the cases of a switch. No address is like it. */
PLAIN static inline uint64_t ordinal(uint32_t number) { return (uint64_t)0x5a5a << 48 | number; }

/* What a trace has for an address: a place that is the same in every process, or 0 if it is of no
   code that was loaded in time. For an ordinal, it has the number. */
PLAIN static uint64_t fixed_place(uintptr_t code) {
  for (int i = 0; i < library_count; ++i) {
    if (code - libraries[i].start < libraries[i].size)
      return libraries[i].first_place + code - libraries[i].start;
  }
  return code == ordinal(code) ? (uint32_t)code : 0;
}
