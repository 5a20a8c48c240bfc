/* Lets a report reach crosscheck on a line of its own, even if the program has sent its standard
   error elsewhere. */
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

/* UBSan calls this before it prints. */
CROSSCHECK_HOOK void __ubsan_on_report(void) {
  LIBC(syscall)(SYS_dup3, crosscheck_errors, 2, 0);
  LIBC(syscall)(SYS_write, 2, "\n", 1L);
}
