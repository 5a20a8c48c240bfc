/* A program may have a global called getenv, mmap or fork, which the linker would give to us as well.
   LIBC(name) is the C library's own function. Include this first. */
#ifndef CROSSCHECK_LIBC_H
#define CROSSCHECK_LIBC_H
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>

/* A program that is linked statically has no other. */
#define LIBC(name)                                          \
  (__extension__({                                          \
    static __typeof__(&name) found;                         \
    if (!found) found = (__typeof__(&name))dlsym(RTLD_NEXT, #name); \
    found ? found : &name;                                  \
  }))
#endif
