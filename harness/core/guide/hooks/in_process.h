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
static int64_t steps_left;

#include <ctype.h>

/* Each needs those before it. */
#include "places.h"

#include "tallies.h"

#include "operands.h"

#include "steps.h"
