/* The warm runner for native programs, linked into them or preloaded. It forks a run for each
   request, after the libraries are loaded and before any of the program's own initialisers. See
   run/warm.hpp. */
#include "libc.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

static void crosscheck_fill_in_seed(char** arguments) {
  static char words[8192];
  char seed[32] = "";
  if (LIBC(pread)(0, seed, sizeof seed - 1, 0) <= 0) _exit(1);
  const int digits = (int)strcspn(seed, "\n");
  char* room = words;
  const char* mark;
  for (; *arguments; ++arguments) {
    while ((mark = strstr(*arguments, "{seed}"))) {
      const long left = words + sizeof words - room;
      const int length = LIBC(snprintf)(room, left, "%.*s%.*s%s", (int)(mark - *arguments),
                                        *arguments, digits, seed, mark + strlen("{seed}"));
      if (length >= left) _exit(1);
      *arguments = room;
      room += length + 1;
    }
  }
}

/* glibc gives a constructor the arguments of main. */
__attribute__((constructor(101))) static void crosscheck_serve(int count, char** arguments) {
  (void)count;
  if (!LIBC(getenv)("CROSSCHECK_WARM")) return;
  LIBC(unsetenv)("CROSSCHECK_WARM");
  LIBC(unsetenv)("LD_BIND_NOW");
  const int is_seeded = LIBC(getenv)("CROSSCHECK_SEEDED") != 0;
#ifndef __GLIBC__
  if (is_seeded) _exit(0);
#endif
#ifdef CROSSCHECK_PRELOADED
  LIBC(unsetenv)("LD_PRELOAD");
  /* A fork would lose the threads that a library has started. /proc counts them as links. */
  struct stat threads;
  if (stat("/proc/self/task", &threads) != 0 || threads.st_nlink > 3) _exit(0);
#endif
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
      if (is_seeded) crosscheck_fill_in_seed(arguments + 1);
      return;
    }
    struct rusage usage;
    if (child < 0 || LIBC(wait4)(child, &status, 0, &usage) < 0) _exit(1);
    own_syscall(SYS_kill, -child, SIGKILL);
    kilobytes = usage.ru_maxrss;
  }
}
