/* The callbacks of -fsanitize-coverage, for C, C++ and Rust. guide/trace.hpp has the file's layout.
 */
#include "libc.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The loader may call a hook, through a resolver, before any sanitizer is ready. */
#ifdef __clang__
#define PLAIN __attribute__((no_sanitize("coverage", "address", "undefined")))
#else
#pragma GCC optimize("O2", "no-omit-frame-pointer", "no-tree-loop-distribute-patterns")
#define PLAIN __attribute__((no_sanitize_coverage, no_sanitize("address", "undefined")))
#endif

#define SELDOM(condition) __builtin_expect(!!(condition), 0)

enum { kSites = 4096, kTexts = 32, kTextBytes = 32, kMostSteps = 3000000, kStaticSteps = 20000 };
enum { kMostDepth = 1 << 22 };

struct Site {
  uint64_t id, hits;
  uint32_t equal, number;
  int64_t distance, right;
};

struct Trace {
  uint64_t site_count, steps, text_count, cut, depth, heap;
  char texts[kTexts][2][kTextBytes];
  struct Site sites[kSites];
};

static uint64_t previous;

/* Addresses differ from run to run, and would make the search differ too. */
PLAIN static inline int is_address(int64_t value) {
  return value >> 40 >= 0x55 && value >> 47 == 0;
}

PLAIN static inline int64_t distance_between(int64_t left, int64_t right) {
  int64_t distance;
  if (SELDOM(__builtin_sub_overflow(left, right, &distance) || distance == INT64_MIN))
    distance = left < right ? -INT64_MAX : INT64_MAX;
  return distance;
}

#ifdef CROSSCHECK_IN_PROCESS
#include "in_process.h"
#else
#ifdef __cplusplus
#define HOOK(name) extern "C" PLAIN void __sanitizer_cov_##name
#else
#define HOOK(name) PLAIN void __sanitizer_cov_##name
#endif
#define UNLESS_TRACING_PASS_ON(...) \
  if (!trace) return;

extern char __executable_start, _etext;
static struct Trace* trace;

/* Making and destroying globals, such as an array of vectors, may take millions of steps whatever
   the input. Only the first few are traced, and they do not count. */
static enum { kBeforeMain, kInMain, kAfterMain } phase;
static struct Trace* mapped;
static uint64_t most_steps = kMostSteps;

PLAIN static void stop(void) {
  trace = 0;
  if (phase == kBeforeMain) return;
  mapped->cut = phase == kInMain;
  _exit(0);
}
#define hear_numbers(site, left, right, ...) compare(site, left, right)

/* It comes after the warm runner's constructor, and so runs in each fork. */
PLAIN __attribute__((constructor(102))) static void start(void) {
  const long file = LIBC(syscall)(SYS_openat, AT_FDCWD, LIBC(getenv)("CROSSCHECK_TRACE"), O_RDWR);
  void* memory = LIBC(mmap)(0, sizeof *trace, PROT_READ | PROT_WRITE, MAP_SHARED, (int)file, 0);
  if (memory != MAP_FAILED) trace = mapped = (struct Trace*)memory;
  if (trace)
    trace->site_count = trace->steps = trace->text_count = trace->cut = trace->depth = trace->heap =
        0;
  most_steps = kStaticSteps;
  LIBC(syscall)(SYS_close, file);
}

PLAIN static void leave_main(void) {
  phase = kAfterMain;
  most_steps = mapped->steps + kStaticSteps / 10;
}

/* This file is linked last, so the program's own constructors have run. */
PLAIN __attribute__((constructor)) static void enter_main(void) {
  trace = mapped;
  if (!trace) return;
  for (uint64_t i = 0; i < trace->site_count; ++i) trace->sites[i].hits = trace->sites[i].hits > 0;
  trace->steps = trace->depth = trace->heap = 0;
  most_steps = kMostSteps;
  phase = kInMain;
  atexit(leave_main);
}

/* An address that is the same in every run, or 0 for one in a library. */
PLAIN static inline uint64_t place(void* code) {
  const char* at = (char*)code;
  return at > &__executable_start && at < &_etext ? at - &__executable_start : 0;
}

PLAIN static inline struct Site* visit(uint64_t id) {
  static struct Site spare;
  static uint16_t slots[4 * kSites];
  uint64_t at = id * 0x9e3779b97f4a7c15 >> 50;
  for (uint64_t slot; (slot = slots[at]) != 0; at = (at + 1) % (4 * kSites)) {
    if (SELDOM(trace->sites[slot - 1].id != id)) continue;
    ++trace->sites[slot - 1].hits;
    return &trace->sites[slot - 1];
  }
  const uint64_t count = trace->site_count;
  if (SELDOM(count >= kSites)) return &spare;
  const struct Site fresh = {id, 1, 0, 0, 0, 0};
  trace->sites[count] = fresh;
  trace->site_count = slots[at] = count + 1;
  return &trace->sites[count];
}

/* A thread's stack lies elsewhere, and is not measured. */
PLAIN static inline void measure(uintptr_t frame) {
  static uintptr_t top;
  if (SELDOM(trace->steps == 0)) top = frame;
  if (SELDOM(top - frame < kMostDepth && top - frame > trace->depth)) trace->depth = top - frame;
#if __GLIBC__ > 2 || __GLIBC_MINOR__ >= 33
  static uint64_t before;
  if (trace->steps % 1024 != 0) return;
  const struct mallinfo2 used = LIBC(mallinfo2)();
  const uint64_t bytes = used.uordblks + used.hblkhd;
  if (trace->steps == 0) before = bytes;
  if (bytes > before + trace->heap) trace->heap = bytes - before;
#endif
}

HOOK(trace_pc)(void) {
  UNLESS_TRACING_PASS_ON(trace_pc, )
  const uint64_t here = place(__builtin_return_address(0));
  visit(previous << 32 | here << 1);
  previous = here;
  measure((uintptr_t)__builtin_frame_address(0));
  if (SELDOM(++trace->steps > most_steps)) stop();
}

PLAIN static inline void compare(uint64_t context, uint64_t here, int64_t left, int64_t right) {
  struct Site* site = visit(context << 32 | here << 1 | 1);
  const int64_t distance = distance_between(left, right);
  site->equal += distance == 0;
  /* Less one, a distance of 0 is the furthest. */
  if ((uint64_t)__builtin_llabs(distance) - 1 < (uint64_t)__builtin_llabs(site->distance) - 1)
    site->distance = distance, site->right = right;
}

/* GCC has no hook for a division, but its check for one by zero is a comparison with 0. Of the
   numbers that meet such a comparison, a divisor is told by staying the same. */
PLAIN static inline void note_divisor(uint64_t where, int64_t value) {
  enum { kPlaces = 61, kLeast = 16, kSteady = 24 };
  static int64_t latest[kPlaces], times[kPlaces];
  const uint64_t at = where % kPlaces;
  if (value < kLeast || is_address(value)) return;
  times[at] = latest[at] == value ? times[at] + 1 : 0;
  latest[at] = value;
  if (times[at] != kSteady) return;
  struct Site* site = visit((uint64_t)1 << 32 | where << 1 | 1);
  if (value > site->right) site->right = value;
}
#endif

/* A pragma in the program may have taken its frame pointers away. */
PLAIN static inline uint64_t caller(void** frame) {
  void** above = (void**)*frame;
  return SELDOM((uintptr_t)above - (uintptr_t)frame - 1 >= 4095) ? 0 : place(above[1]);
}

/* With its caller, so that each use of std::min or of a helper is a comparison of its own. */
#define HERE caller((void**)__builtin_frame_address(0)), place(__builtin_return_address(0))
#define NUMBERS(left, right, kind, bytes) \
  if (!is_address(left) || !is_address(right)) hear_numbers(HERE, left, right, kind, bytes);
#define COMPARISONS(bytes, type)                                                  \
  HOOK(trace_cmp##bytes)(u##type left, u##type right) {                           \
    UNLESS_TRACING_PASS_ON(trace_cmp##bytes, left, right)                         \
    NUMBERS((type)left, (type)right, kNumbers, bytes);                            \
  }                                                                               \
  HOOK(trace_const_cmp##bytes)(u##type right, u##type left) {                     \
    UNLESS_TRACING_PASS_ON(trace_const_cmp##bytes, right, left)                   \
    if (right == 0) note_divisor(place(__builtin_return_address(0)), (type)left); \
    NUMBERS((type)left, (type)right, kConstant, bytes);                           \
  }
COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

PLAIN static void compare_reals(uint64_t context, uint64_t here, double left, double right) {
  const double size = __builtin_fabs(left) + __builtin_fabs(right);
  const double scale = size < 1e9 ? 1e6 : 1;
  if (size < 9e18) compare(context, here, (int64_t)(left * scale), (int64_t)(right * scale));
}
HOOK(trace_cmpf)(float left, float right) {
  UNLESS_TRACING_PASS_ON(trace_cmpf, left, right)
  compare_reals(HERE, left, right);
}
HOOK(trace_cmpd)(double left, double right) {
  UNLESS_TRACING_PASS_ON(trace_cmpd, left, right)
  compare_reals(HERE, left, right);
}

PLAIN static size_t common_length(const char* left, const char* right, size_t most,
                                  int ends_at_zero) {
  size_t at = 0;
  while (at < most && left[at] == right[at] && (left[at] || !ends_at_zero)) ++at;
  return at;
}

PLAIN static int order_of(const char* left, const char* right, size_t most, int ends_at_zero) {
  const size_t at = common_length(left, right, most, ends_at_zero);
  return at == most ? 0 : (unsigned char)left[at] - (unsigned char)right[at];
}

/* Returns `order`. */
PLAIN static int note_texts(const char* left, const char* right, size_t most, int order) {
  if (!trace || !previous || order == 0) return order;
  if (trace->text_count >= kTexts) return order;
  for (int side = 0; side < 2; ++side) {
    const char* from = side ? right : left;
    char* to = trace->texts[trace->text_count][side];
    size_t length = 0;
    for (; length < most && length + 1 < kTextBytes && from[length]; ++length)
      to[length] = from[length];
    to[length] = 0;
  }
  ++trace->text_count;
  return order;
}

/* These stand in for the C library's, in libstdc++ as well as in the program. */
#define WEAK __attribute__((weak))
WEAK int crosscheck_memcmp(const char*, const char*, size_t) __asm__("memcmp");
WEAK int crosscheck_strncmp(const char*, const char*, size_t) __asm__("strncmp");
WEAK int crosscheck_strcmp(const char*, const char*) __asm__("strcmp");

#ifdef CROSSCHECK_IN_PROCESS
#include "switches.h"
#include "words.h"

#include "offer.h"
#else
HOOK(trace_switch)(uint64_t value, void* table) {
  UNLESS_TRACING_PASS_ON(trace_switch, value, table)
  const uint64_t* cases = (uint64_t*)table;
  for (uint64_t i = 0; i < cases[0] && i < 64; ++i)
    compare(i, place(__builtin_return_address(0)), (int64_t)value, (int64_t)cases[i + 2]);
}

PLAIN int crosscheck_memcmp(const char* a, const char* b, size_t n) {
  return note_texts(a, b, n, order_of(a, b, n, 0));
}
PLAIN int crosscheck_strncmp(const char* a, const char* b, size_t n) {
  return note_texts(a, b, n, order_of(a, b, n, 1));
}
PLAIN int crosscheck_strcmp(const char* a, const char* b) {
  return crosscheck_strncmp(a, b, SIZE_MAX);
}
#endif
