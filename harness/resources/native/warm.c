/* The warm runner for C and C++, linked into the program. It forks a run for each request, after
   the libraries are loaded and before any of the program's own initialisers. See run/warm.hpp. */
#include "libc.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* A std::ios_base::Init, if the program uses libstdc++. Making the standard streams is a good part
   of a short run and reads nothing, so it is done once. The last one to go flushes them. */
extern void crosscheck_open_streams(void*) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void crosscheck_close_streams(void*) __asm__("_ZNSt8ios_base4InitD1Ev")
    __attribute__((weak));
static char crosscheck_streams;
static void crosscheck_finish(void) { crosscheck_close_streams(&crosscheck_streams); }

__attribute__((constructor(101))) static void crosscheck_serve(void) {
  if (!LIBC(getenv)("CROSSCHECK_WARM")) return;
  LIBC(unsetenv)("CROSSCHECK_WARM");
  LIBC(unsetenv)("LD_BIND_NOW");
  if (crosscheck_open_streams && crosscheck_close_streams) {
    crosscheck_open_streams(&crosscheck_streams);
    atexit(crosscheck_finish);
  }
  /* So that no fork has to look them up. */
  __typeof__(&setpgid) own_setpgid = LIBC(setpgid);
  __typeof__(&syscall) own_syscall = LIBC(syscall);
  int status = 0;
  long kilobytes = 0;
  for (;;) {
    char line[64];
    const long length = LIBC(snprintf)(line, sizeof line, "%d %ld\n", status, kilobytes);
    if (own_syscall(SYS_write, 4, line, length) < 0) _exit(0);
    if (own_syscall(SYS_read, 3, line, 1L) != 1) _exit(0);
    const pid_t child = LIBC(fork)();
    if (child == 0) {
      own_setpgid(0, 0);
      own_syscall(SYS_close, 3);
      own_syscall(SYS_close, 4);
      return;
    }
    struct rusage usage;
    if (child < 0 || LIBC(wait4)(child, &status, 0, &usage) < 0) _exit(1);
    own_syscall(SYS_kill, -child, SIGKILL);
    kilobytes = usage.ru_maxrss;
  }
}
