/* The part of trace.c that hears a comparison of texts, inside a test's process. */

/* Returns `order`. */
PLAIN static int hear_texts(const char* left, const char* right, size_t most, int ends_at_zero,
                            int order) {
  if (!trace)
    return next && next->note_texts ? next->note_texts(left, right, most, ends_at_zero, order)
                                    : order;
  if (is_repeat(left, right)) return order;
  log_texts(left, right, most, ends_at_zero, order == 0);
  if (!previous || order == 0) return order;
  /* Each position is a comparison of its own, so that a text can be matched a byte at a time. */
  const uint64_t at = common_length(left, right, most, ends_at_zero);
  if (at < kTextBytes) {
    compare(ordinal(at + 1), previous, (unsigned char)left[at], (unsigned char)right[at]);
    if (at > 0) compare(ordinal(at), previous, 0, 0);
  }
  return note_texts(left, right, most, order);
}

/* The C library's own functions are quicker, and a sanitizer's check their arguments. */
static int (*next_memcmp)(const char*, const char*, size_t);
static int (*next_strncmp)(const char*, const char*, size_t);
static int (*next_strcmp)(const char*, const char*);

PLAIN int crosscheck_memcmp(const char* a, const char* b, size_t n) {
  return hear_texts(a, b, n, 0, next_memcmp ? next_memcmp(a, b, n) : order_of(a, b, n, 0));
}
PLAIN int crosscheck_strncmp(const char* a, const char* b, size_t n) {
  return hear_texts(a, b, n, 1, next_strncmp ? next_strncmp(a, b, n) : order_of(a, b, n, 1));
}
PLAIN int crosscheck_strcmp(const char* a, const char* b) {
  return hear_texts(a, b, SIZE_MAX, 1,
                    next_strcmp ? next_strcmp(a, b) : order_of(a, b, SIZE_MAX, 1));
}
