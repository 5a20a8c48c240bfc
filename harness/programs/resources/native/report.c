/* Lets a report reach crosscheck on a line of its own, even if the program has sent its standard
   error elsewhere. The line starts with the mark that core/isolation/sanitizer_reports.hpp reads.
 */
#include "libc.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static long crosscheck_errors = -1;

__attribute__((constructor(102))) static void crosscheck_keep_errors(void) {
  crosscheck_errors = LIBC(syscall)(SYS_fcntl, 2, F_DUPFD, 100);
}

#ifdef __cplusplus
#define CROSSCHECK_HOOK extern "C"
#else
#define CROSSCHECK_HOOK
#endif

static void crosscheck_restore_errors(void) { LIBC(syscall)(SYS_dup3, crosscheck_errors, 2, 0); }

/* UBSan calls this before it prints, and ASan calls the next. */
CROSSCHECK_HOOK void __ubsan_on_report(void) {
  crosscheck_restore_errors();
  LIBC(syscall)(SYS_write, 2, "\n\x1f\x1f", 3L);
}

CROSSCHECK_HOOK void __asan_on_error(void) { __ubsan_on_report(); }
