// Locks whose words are never compared as a whole.
#include <array>
#include <cctype>
#include <cstdio>
#include <string_view>

#include "locks.hpp"

namespace {

// One place compares every letter of every word, in lower case.
[[gnu::noinline]] bool eats(const char*& rest, const char* word) {
  const char* at = rest;
  for (; *word != 0; ++word, ++at) {
    if (std::tolower(*at & 0xff) != *word) return false;
  }
  rest = at;
  return true;
}

std::uint64_t hash_of(std::string_view word) {
  std::uint64_t hash = 0xcbf2'9ce4'8422'2325;
  for (const char c : word) hash = (hash ^ (c & 0xff)) * 0x100'0000'01b3;
  return hash;
}

constexpr std::array kMetals{"hafnium", "niobium", "osmium", "rhenium", "yttrium", "zirconium"};

}  // namespace

bool is_spelt_in_a_loop(const std::string& text) {
  const char* rest = text.c_str();
  return eats(rest, "every second ") && !eats(rest, "friday") && eats(rest, "wednesday");
}

bool names_a_hashed_word(const std::string& word) {
  static const auto hashes = [] {
    std::array<std::uint64_t, kMetals.size()> all{};
    // The compiler must not work them out, and drop the words.
    for (std::size_t i = 0; i < all.size(); ++i) {
      const char* volatile metal = kMetals[i];
      all[i] = hash_of(metal);
    }
    return all;
  }();
  const std::uint64_t hash = hash_of(word);
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    if (hashes[i] == hash) return word.size() > 8;
  }
  return false;
}

bool is_scanned(const std::string& text) {
  int year = 0;
  int end = 0;
  std::array<char, 16> name{};
  const int stored = std::sscanf(text.c_str(), "born %4d%*2d%% as <%15[^a-z>]>%*[x-z]%n", &year,
                                 name.data(), &end);
  return stored == 2 && end > 0 && year == 1815;
}

bool is_scanned_with_no_separator(const std::string& text) {
  std::array<unsigned, 3> place{};
  return std::sscanf(text.c_str(), "origin=(%u%u%u)-end:%*u%u", &place[0], &place[1], &place[2],
                     &place[0]) == 4;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CASES_4(DO, n) DO(n) DO(n + 1) DO(n + 2) DO(n + 3)
#define CASES_16(DO, n) CASES_4(DO, n) CASES_4(DO, n + 4) CASES_4(DO, n + 8) CASES_4(DO, n + 12)
#define CASES_48(DO, n) CASES_16(DO, n) CASES_16(DO, n + 16) CASES_16(DO, n + 32)
#define TAG(n) \
  case (n)*7'654'321 + 99: return (n) % 7 + (n) * (n) * (n);
// NOLINTEND(bugprone-macro-parentheses)

int meaning_of_tag(std::int32_t tag) {
  switch (tag) {
    CASES_48(TAG, -48)
    CASES_48(TAG, 0)
    default: return 0;
  }
}
