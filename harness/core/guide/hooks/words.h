/* The part of trace.c that stands in for four more of the C library's functions, inside a test's
   process. They show the words that a parser knows. */
#include "texts.h"
/* It needs texts.h first. */
#include "formats.h"

PLAIN __attribute__((constructor)) static void find_next_functions(void) {
  *(void**)&next_memcmp = dlsym(RTLD_NEXT, "memcmp");
  *(void**)&next_strncmp = dlsym(RTLD_NEXT, "strncmp");
  *(void**)&next_strcmp = dlsym(RTLD_NEXT, "strcmp");
}

/* Clang calls this where only equality matters. */
WEAK int crosscheck_bcmp(const char*, const char*, size_t) __asm__("bcmp");
PLAIN int crosscheck_bcmp(const char* a, const char* b, size_t n) {
  return crosscheck_memcmp(a, b, n);
}

static const char* (*next_strstr)(const char*, const char*);
static int (*next_strncasecmp)(const char*, const char*, size_t);

PLAIN __attribute__((constructor)) static void find_next_for_words(void) {
  *(void**)&next_strstr = dlsym(RTLD_NEXT, "strstr");
  *(void**)&next_strncasecmp = dlsym(RTLD_NEXT, "strncasecmp");
}

/* These two serve before that constructor has run, and in a program that is linked statically. */
PLAIN static const char* own_strstr(const char* text, const char* part) {
  const size_t size = common_length(part, part, SIZE_MAX, 1);
  while (order_of(text, part, size, 1) != 0) {
    if (!*text++) return 0;
  }
  return text;
}

PLAIN static int own_strncasecmp(const char* a, const char* b, size_t n) {
  for (size_t at = 0; at < n; ++at) {
    const int order = tolower((unsigned char)a[at]) - tolower((unsigned char)b[at]);
    if (order != 0 || !a[at]) return order;
  }
  return 0;
}

WEAK const char* crosscheck_strstr(const char*, const char*) __asm__("strstr");
WEAK int crosscheck_strncasecmp(const char*, const char*, size_t) __asm__("strncasecmp");
WEAK int crosscheck_strcasecmp(const char*, const char*) __asm__("strcasecmp");

/* It is logged as compared with an empty text, which every case has anywhere. */
PLAIN static void note_missing(const char* part) {
  UNLESS_TRACING_PASS_ON(note_missing, part)
  if (!is_repeat(0, part)) log_texts("", part, SIZE_MAX, 1, 0);
}

PLAIN const char* crosscheck_strstr(const char* text, const char* part) {
  const char* found = (next_strstr ? next_strstr : own_strstr)(text, part);
  if (!found) note_missing(part);
  return found;
}

PLAIN int crosscheck_strncasecmp(const char* a, const char* b, size_t n) {
  return hear_texts(a, b, n, 1, (next_strncasecmp ? next_strncasecmp : own_strncasecmp)(a, b, n));
}

PLAIN int crosscheck_strcasecmp(const char* a, const char* b) {
  return crosscheck_strncasecmp(a, b, SIZE_MAX);
}
