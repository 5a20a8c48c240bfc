/* The part of trace.c that stands in for sscanf, inside a test's process. A text that it cannot
   read in full is logged as compared with one that it can, such as "1111-1" for "%4d-%d". */
#include <stdarg.h>
#include <stdio.h>

/* A greater width is most often the size of a buffer, and not that of a field. */
enum { kWidestField = 8 };

struct Sample {
  char text[kTextBytes + 1];
  int size;
  int values;  /* That sscanf would store. */
  int is_open; /* Its last value would take in a digit or a letter that followed. */
};

PLAIN static void add_to_sample(struct Sample* sample, char byte, int count) {
  sample->is_open = 0;
  while (count-- > 0 && sample->size < kTextBytes) sample->text[sample->size++] = byte;
}

PLAIN static int is_one_of(char byte, const char* bytes) {
  while (*bytes && *bytes != byte) ++bytes;
  return *bytes != 0;
}

/* `first` and `end` bound the list of a %[...], in which a-z is a range. */
PLAIN static int is_listed(char byte, const char* first, const char* end) {
  for (const char* at = first; at < end; ++at) {
    if (*at == byte || (*at == '-' && at > first && at + 1 < end && at[-1] < byte && byte < at[1]))
      return 1;
  }
  return 0;
}

/* Moves `*format` from the opening bracket to the closing one. */
PLAIN static char member_of_set(const char** format) {
  const int is_negated = (*format)[1] == '^';
  const char* first = *format + 1 + is_negated;
  const char* end = first + (*first == ']');
  while (*end && *end != ']') ++end;
  *format = end;
  if (!is_negated) return *first;
  const char* other = "a1-+";
  while (other[1] && is_listed(*other, first, end)) ++other;
  return *other;
}

/* `at` follows a percent sign. Returns where the conversion has its last character. */
PLAIN static const char* add_conversion(struct Sample* sample, const char* at) {
  const int is_stored = *at != '*';
  int width = 0;
  for (; is_one_of(*at, "0123456789*'hjlLmqtz"); ++at) {
    if (*at >= '0' && *at <= '9' && width <= kWidestField) width = 10 * width + *at - '0';
  }
  if (*at == 'n') return at;
  sample->values += is_stored && *at != '%';
  const int has_end = is_one_of(*at, "c%");
  if (sample->is_open && !is_one_of(*at, "c[")) add_to_sample(sample, ' ', 1);
  const char byte = *at == '%'             ? '%'
                    : *at == '['           ? member_of_set(&at)
                    : is_one_of(*at, "cs") ? 'a'
                                           : '1';
  const int fills_width = width > 0 && width <= kWidestField;
  add_to_sample(sample, byte, fills_width ? width : 1);
  sample->is_open = !fills_width && !has_end;
  return at;
}

PLAIN static struct Sample sample_of(const char* format) {
  struct Sample sample = {{0}, 0, 0, 0};
  for (const char* at = format; *at; at += *at != 0) {
    if (*at == '%')
      at = add_conversion(&sample, at + 1);
    else
      add_to_sample(&sample, *at, 1);
  }
  return sample;
}

/* The header gives both functions the names that this C library has for them. */
PLAIN WEAK int sscanf(const char* text, const char* format, ...) {
  va_list places;
  va_start(places, format);
  const int stored = vsscanf(text, format, places);
  va_end(places);
  if (!trace && !next) return stored;
  const struct Sample sample = sample_of(format);
  if (stored < sample.values) hear_texts(text, sample.text, SIZE_MAX, 1, 1);
  return stored;
}
