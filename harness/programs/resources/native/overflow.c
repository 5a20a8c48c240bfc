/* The handlers of Clang's checks for narrowing and for unsigned wrapping, so that its runtime need
   not be installed. They print what core/isolation/sanitizer_reports.hpp reads. */
#include "libc.h"

#include <stdio.h>
#include <string.h>

#include "report.c"

#ifdef __cplusplus
extern "C" {
#endif

struct crosscheck_type {
  unsigned short kind, width; /* Twice the logarithm of its bits, plus 1 if it is signed. */
  char name[1];
};

struct crosscheck_check {
  const char* file;
  unsigned line, column;
  const struct crosscheck_type *from, *to; /* Only a conversion has the second. */
};

/* A library wraps on purpose. But a total that std::accumulate narrows is its caller's doing. */
static int crosscheck_begin_report(struct crosscheck_check* check, int narrows) {
  const char* file = check->file;
  if (!file) return 0;
  check->file = NULL;
  const int library = strstr(file, "/include/") || strstr(file, ".crosscheck/");
  if (library && !(narrows && strstr(file, "numeric"))) return 0;
  const int bits = 1 << (narrows ? check->to : check->from)->width / 2;
  crosscheck_restore_errors();
  LIBC(dprintf)
  (2, "\n\x1f%d\x1f%s:%u:%u: runtime error: integer overflow: %s", bits,
   library ? strrchr(file, '/') + 1 : file, check->line, check->column,
   library ? "in std::accumulate or the like, " : "");
  return 1;
}

void __ubsan_handle_implicit_conversion(struct crosscheck_check* check) {
  if (crosscheck_begin_report(check, 1))
    LIBC(dprintf)(2, "a value of type %s does not fit in %s\n", check->from->name, check->to->name);
}

static void crosscheck_wrapped(struct crosscheck_check* check, const char* result) {
  if (crosscheck_begin_report(check, 0))
    LIBC(dprintf)(2, "a %s does not fit in %s\n", result, check->from->name);
}

void __ubsan_handle_add_overflow(struct crosscheck_check* at) { crosscheck_wrapped(at, "sum"); }
void __ubsan_handle_sub_overflow(struct crosscheck_check* at) {
  crosscheck_wrapped(at, "difference");
}
void __ubsan_handle_mul_overflow(struct crosscheck_check* at) { crosscheck_wrapped(at, "product"); }
void __ubsan_handle_negate_overflow(struct crosscheck_check* at) { (void)at; }

#ifdef __cplusplus
}
#endif
