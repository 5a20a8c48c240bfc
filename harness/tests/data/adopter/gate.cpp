// The code under test, which is instrumented.
#include <cstring>

extern "C" bool opens(int number) { return number == 481516234; }

extern "C" bool knows(const char* word) { return std::strcmp(word, "sesame") == 0; }
