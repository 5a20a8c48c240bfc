/* The part of trace.c that logs operands, inside a test's process. guide/comparisons.hpp has the
   layout. */

enum { kNumbers, kConstant, kTwoTexts, kSwitch };
enum { kLogged = 4096, kLoggedBytes = 16384 };

struct Comparison {
  uint64_t site;
  int64_t left, right;
  uint8_t kind, width, is_equal;
};

static struct Log {
  uint32_t count, bytes_used;
  struct Comparison entries[kLogged];
  char bytes[kLoggedBytes];
} * operands;

PLAIN static void log_into(void* log) { operands = (struct Log*)log; }

/* The fuller the log, the sooner a busy site is left out. So a long loop leaves room for what comes
   after it, such as the test of a checksum. */
PLAIN static inline int has_room_for(uint64_t hits) {
  return operands && operands->count + 4 * hits < kLogged;
}

PLAIN static inline void log_numbers(const struct Tally* tally, int64_t left, int64_t right,
                                     uint8_t kind, uint8_t width) {
  if (!has_room_for(tally->hits)) return;
  const struct Comparison entry = {ids[tally - tallies], left, right, kind, width, left == right};
  operands->entries[operands->count++] = entry;
}

PLAIN static int64_t log_text(const char* text, size_t most, int ends_at_zero) {
  char* to = operands->bytes + operands->bytes_used;
  uint32_t size = 0;
  for (; size < most && size < kTextBytes && (text[size] || !ends_at_zero); ++size)
    to[size] = text[size];
  operands->bytes_used += size;
  return (to - operands->bytes) << 8 | size;
}

static const char *last_left, *last_right;
static uint64_t last_step;

/* One call may pass through the stand-ins of several libraries, and a sanitizer's. */
PLAIN static inline int is_repeat(const char* left, const char* right) {
  const int same = left == last_left && right == last_right && (uint64_t)steps_left == last_step;
  last_left = left, last_right = right, last_step = (uint64_t)steps_left;
  return same;
}

PLAIN static inline void log_texts(const char* left, const char* right, size_t most,
                                   int ends_at_zero, uint8_t is_equal) {
  if (!trace || !operands || !previous || operands->count == kLogged ||
      operands->bytes_used + 2 * kTextBytes > kLoggedBytes)
    return;
  const int64_t one = log_text(left, most, ends_at_zero),
                other = log_text(right, most, ends_at_zero);
  const struct Comparison entry = {
      fixed_place(previous) << 1 | 1, one, other, kTwoTexts, 0, is_equal};
  operands->entries[operands->count++] = entry;
}
