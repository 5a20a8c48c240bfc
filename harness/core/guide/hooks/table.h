/* What a copy of trace.c offers inside a test's process. Each instrumented program or shared
   library has a copy of its own, which it does not export. A note in that module says where its
   table is. */
#ifndef CROSSCHECK_HOOKS_TABLE_H
#define CROSSCHECK_HOOKS_TABLE_H
#include <stddef.h>
#include <stdint.h>

#define CROSSCHECK_NOTE_NAME "crosscheck"

/* The callbacks of -fsanitize-coverage, each with its parameters. */
#define CROSSCHECK_EACH_CALLBACK(DO)       \
  DO(trace_pc, void)                       \
  DO(trace_cmp1, uint8_t, uint8_t)         \
  DO(trace_cmp2, uint16_t, uint16_t)       \
  DO(trace_cmp4, uint32_t, uint32_t)       \
  DO(trace_cmp8, uint64_t, uint64_t)       \
  DO(trace_const_cmp1, uint8_t, uint8_t)   \
  DO(trace_const_cmp2, uint16_t, uint16_t) \
  DO(trace_const_cmp4, uint32_t, uint32_t) \
  DO(trace_const_cmp8, uint64_t, uint64_t) \
  DO(trace_cmpf, float, float)             \
  DO(trace_cmpd, double, double)           \
  DO(trace_switch, uint64_t, void*)

struct CrosscheckHooks {
#define CROSSCHECK_MEMBER(name, ...) void (*name)(__VA_ARGS__);
  CROSSCHECK_EACH_CALLBACK(CROSSCHECK_MEMBER)
  /* Two texts were compared, or strstr did not find a part. */
  int (*note_texts)(const char* left, const char* right, size_t most, int ends_at_zero, int order);
  void (*note_missing)(const char* part);
  void (*trace_into)(void* file);
  void (*pause_trace)(int pauses);
  void (*log_into)(void* log);
  /* Where the copy keeps the hooks that get its calls while it is not tracing. Any of those may be
   * null. */
  const struct CrosscheckHooks** next;
};
#endif
