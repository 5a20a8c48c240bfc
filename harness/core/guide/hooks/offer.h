/* The end of trace.c, inside a test's process: it offers this copy to a search, and until one takes
   it, passes the calls on to any fuzzer that the program has. */

#define OWN(name, ...) __wrap___sanitizer_cov_##name,
extern HIDDEN const struct CrosscheckHooks own_hooks __asm__("crosscheck_own_hooks");
__attribute__((used))
const struct CrosscheckHooks own_hooks = {CROSSCHECK_EACH_CALLBACK(OWN) hear_texts,
                                          note_missing,
                                          trace_into,
                                          pause_trace,
                                          log_into,
                                          &next};

/* A note survives whatever hides or strips symbols. */
__asm__(
    ".pushsection .note.crosscheck, \"a\", %note\n"
    ".balign 4\n"
    ".long 11, 4, 1\n"
    ".asciz \"" CROSSCHECK_NOTE_NAME
    "\"\n"
    ".balign 4\n"
    ".long crosscheck_own_hooks - .\n"
    ".popsection");

extern "C" WEAK size_t LLVMFuzzerMutate(uint8_t*, size_t, size_t);
extern "C" WEAK void __sanitizer_cov_8bit_counters_init(uint8_t* start, uint8_t* end);
extern "C" WEAK void __sanitizer_cov_pcs_init(const uintptr_t* start, const uintptr_t* end);

/* libFuzzer refuses trace-pc. It takes a table of counters, and one with an address and flags for
 * each. */
enum { kCounterBits = 15, kCounters = 1 << kCounterBits };
static uint8_t counters[kCounters];
static uintptr_t counted_places[2 * kCounters];

PLAIN static void count_for_libfuzzer(void) {
  const uintptr_t here = (uintptr_t)__builtin_return_address(0);
  const uint64_t at =
      (uint64_t)(here - (uintptr_t)counters) * 0x9e3779b97f4a7c15 >> (64 - kCounterBits);
  counters[at] += counters[at] < UINT8_MAX;
  counted_places[2 * at] = here;
}

PLAIN __attribute__((constructor)) static void find_other_hooks(void) {
/* By name, since some linkers refuse a weak reference to what they wrap. */
#define REAL(name, ...) *(void**)&others.name = dlsym(RTLD_DEFAULT, "__sanitizer_cov_" #name);
  static struct CrosscheckHooks others;
  CROSSCHECK_EACH_CALLBACK(REAL)
  if (LLVMFuzzerMutate) {
    __sanitizer_cov_8bit_counters_init(counters, counters + kCounters);
    __sanitizer_cov_pcs_init(counted_places, counted_places + 2 * kCounters);
    others.trace_pc = count_for_libfuzzer;
  }
  dlerror();
  if (!next) next = &others;
}
