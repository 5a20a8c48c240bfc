#include "harness/core/guide/literals.hpp"

#include <link.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <span>
#include <unordered_set>
#include <utility>

#include "harness/core/guide/hook_copies.hpp"
#include "harness/core/support/text.hpp"

// NOLINTBEGIN(performance-no-int-to-ptr)
namespace crosscheck {
namespace {

constexpr std::size_t kMostScannedBytes = std::size_t{16} << 20;  // Of one module.
constexpr std::size_t kLongestLiteral = 24;
constexpr std::size_t kLongestByChance = 4;
constexpr std::string_view kLowerCase = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kUpperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_printable(std::string_view text) {
  return text.size() > 1 &&
         std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; });
}

bool is_of_one_case(std::string_view text) {
  return text.find_first_not_of(kLowerCase) == text.npos ||
         text.find_first_not_of(kUpperCase) == text.npos;
}

bool may_name_a_file(std::string_view text) {
  return text.find_first_of("./") != text.npos && std::ranges::any_of(text, is_name_part);
}

bool is_name(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_name_part(c) || c == '-'; });
}

// What may stand before a slash in a path that exists.
std::unordered_set<std::string> names_here() {
  std::unordered_set<std::string> names{"", ".", ".."};
  std::error_code error;
  for (std::filesystem::directory_iterator at(".", error); at != end(at); at.increment(error))
    names.insert(at->path().filename());
  return names;
}

const ElfW(Phdr) * segment_at(const dl_phdr_info& module, std::uintptr_t address) {
  for (const ElfW(Phdr) & part : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
    if (part.p_type == PT_LOAD && address - module.dlpi_addr - part.p_vaddr < part.p_memsz)
      return &part;
  }
  return nullptr;
}

// Linkers put constants in the segment that has the tables for unwinding. A static program may not
// say where those are, and then it is the last segment that cannot be written.
const ElfW(Phdr) * constants_of(const dl_phdr_info& module) {
  const ElfW(Phdr)* last = nullptr;
  for (const ElfW(Phdr) & part : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
    if (part.p_type == PT_GNU_EH_FRAME) return segment_at(module, module.dlpi_addr + part.p_vaddr);
    if (part.p_type == PT_LOAD && (part.p_flags & PF_W) == 0) last = &part;
  }
  return last;
}

class LiteralScan {
 public:
  void add_module(const dl_phdr_info& module) {
    if (!std::exchange(is_first_module_, false) &&
        std::ranges::none_of(copies_, [&](const CrosscheckHooks* copy) {
          return segment_at(module, reinterpret_cast<std::uintptr_t>(copy)) != nullptr;
        }))
      return;
    if (const auto* constants = constants_of(module))
      add_texts(reinterpret_cast<const char*>(module.dlpi_addr + constants->p_vaddr),
                std::min<std::size_t>(constants->p_filesz, kMostScannedBytes));
  }

  std::vector<std::string> words;

 private:
  // AddressSanitizer forbids the gaps between literals, so no function of the C library reads them.
  __attribute__((no_sanitize("address"))) void add_texts(const volatile char* bytes,
                                                         std::size_t size) {
    std::string text;
    for (std::size_t at = 0; at < size; ++at) {
      if (const char byte = bytes[at]; byte != 0) {
        text += byte;
      } else if (!text.empty()) {
        add_text(text);
        text.clear();
      }
    }
  }

  // A few bytes of other data may well be printable, but seldom follow others that are.
  void add_text(std::string_view text) {
    const bool follows_text = std::exchange(was_printable_, is_printable(text));
    if (!was_printable_ ||
        (text.size() <= kLongestByChance && !follows_text && !is_of_one_case(text)))
      return;
    add_word(text);
    // A linker stores "return" only as the end of "carriage-return", if the program has both.
    const std::string_view last = text.substr(text.find_last_of(" -_.:") + 1);
    if (is_of_one_case(last)) add_word(last);
  }

  void add_word(std::string_view text) {
    if (text.size() < 2 || text.size() > kLongestLiteral ||
        text.find_first_of(" \n") != text.npos || may_name_a_file(text) ||
        !seen_.emplace(text).second)
      return;
    words.emplace_back(text);
    // Nonsense keeps its place, so that a new file does not move every later case of a seed.
    if (names_here_.contains(std::string(text.substr(0, text.find('/')))))
      words.back().assign(text.size(), is_name(text) ? 'q' : '`');
  }

  const std::vector<const CrosscheckHooks*> copies_ = hook_copies();
  const std::unordered_set<std::string> names_here_ = names_here();
  std::unordered_set<std::string> seen_;
  bool is_first_module_ = true;  // That is the program itself.
  bool was_printable_ = false;
};

}  // namespace

std::span<const std::string> short_literals() {
  static const std::vector<std::string> words = [] {
    LiteralScan scan;
    dl_iterate_phdr(
        [](dl_phdr_info* module, std::size_t, void* into) {
          static_cast<LiteralScan*>(into)->add_module(*module);
          return 0;
        },
        &scan);
    return std::move(scan.words);
  }();
  return words;
}

std::span<const std::string> literal_words() {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> names;
    std::ranges::copy_if(short_literals(), std::back_inserter(names), is_name);
    return names;
  }();
  return words;
}

}  // namespace crosscheck
// NOLINTEND(performance-no-int-to-ptr)
