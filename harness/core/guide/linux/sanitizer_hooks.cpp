// A sanitizer that is linked statically takes the place of trace.c's memcmp and its like, and calls
// these. libFuzzer defines them too, so this file is compiled alone, and a fuzz target leaves it
// out.
#include "harness/core/guide/hook_copies.hpp"

namespace {

const CrosscheckHooks* listener = nullptr;

}  // namespace

void crosscheck::connect_hooks_and_sanitizers() {
  connect_hook_copies();
  listener = tracing_copy();
}

#define CROSSCHECK_SANITIZER_HOOK                        \
  extern "C" __attribute__((visibility("default"), used, \
                            no_sanitize("address", "thread", "undefined"))) void

CROSSCHECK_SANITIZER_HOOK __sanitizer_weak_hook_memcmp(void* /*caller*/, const char* a,
                                                       const char* b, size_t n, int order) {
  if (listener != nullptr) listener->note_texts(a, b, n, 0, order);
}

CROSSCHECK_SANITIZER_HOOK __sanitizer_weak_hook_strncmp(void* /*caller*/, const char* a,
                                                        const char* b, size_t n, int order) {
  if (listener != nullptr) listener->note_texts(a, b, n, 1, order);
}

CROSSCHECK_SANITIZER_HOOK __sanitizer_weak_hook_strcmp(void* /*caller*/, const char* a,
                                                       const char* b, int order) {
  if (listener != nullptr) listener->note_texts(a, b, SIZE_MAX, 1, order);
}
