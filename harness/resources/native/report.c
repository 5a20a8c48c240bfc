/* Lets a report reach crosscheck on a line of its own, even if the program has sent its standard
   error elsewhere. It makes system calls by number, as programs often have a write of their own. */
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static long crosscheck_errors = -1;

__attribute__((constructor(102))) static void crosscheck_keep_errors(void) {
  crosscheck_errors = syscall(SYS_fcntl, 2, F_DUPFD, 100);
}

#ifdef __cplusplus
#define CROSSCHECK_HOOK extern "C"
#else
#define CROSSCHECK_HOOK
#endif

/* UBSan calls this before it prints. */
CROSSCHECK_HOOK void __ubsan_on_report(void) {
  syscall(SYS_dup3, crosscheck_errors, 2, 0);
  syscall(SYS_write, 2, "\n", 1L);
}
