#include "harness/core/guide/literals.hpp"

#include <link.h>

#include <algorithm>
#include <span>
#include <unordered_set>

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

// A few bytes of other data may well look like a name, but seldom like letters of one case.
bool is_word(std::string_view text) {
  if (text.size() < 2 || text.size() > kLongestLiteral) return false;
  if (text.size() <= kLongestByChance)
    return text.find_first_not_of(kLowerCase) == text.npos ||
           text.find_first_not_of(kUpperCase) == text.npos;
  return std::ranges::all_of(text, [](char c) { return is_name_part(c) || c == '-' || c == '/'; });
}

class LiteralScan {
 public:
  // Linkers put constants in the segment that has the tables for unwinding.
  void add_module(const dl_phdr_info& module) {
    if (std::ranges::none_of(copies_, [&](const CrosscheckHooks* copy) {
          return segment_at(module, reinterpret_cast<std::uintptr_t>(copy)) != nullptr;
        }))
      return;
    for (const ElfW(Phdr) & part : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
      if (part.p_type != PT_GNU_EH_FRAME) continue;
      if (const auto* constants = segment_at(module, module.dlpi_addr + part.p_vaddr))
        add_texts(reinterpret_cast<const char*>(module.dlpi_addr + constants->p_vaddr),
                  std::min<std::size_t>(constants->p_filesz, kMostScannedBytes));
    }
  }

  std::vector<std::string> words;

 private:
  static const ElfW(Phdr) * segment_at(const dl_phdr_info& module, std::uintptr_t address) {
    for (const ElfW(Phdr) & part : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
      if (part.p_type == PT_LOAD && address - module.dlpi_addr - part.p_vaddr < part.p_memsz)
        return &part;
    }
    return nullptr;
  }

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

  // A linker stores "return" only as the end of "carriage-return", if the program has both.
  void add_text(std::string_view text) {
    add_word(text);
    const std::size_t last =
        text.size() > kLongestByChance ? text.find_last_of(" -_.:") : text.npos;
    if (last != text.npos) add_word(text.substr(last + 1));
  }

  void add_word(std::string_view text) {
    if (is_word(text) && seen_.emplace(text).second) words.emplace_back(text);
  }

  const std::vector<const CrosscheckHooks*> copies_ = hook_copies();
  std::unordered_set<std::string> seen_;
};

}  // namespace

std::span<const std::string> literal_words() {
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

}  // namespace crosscheck
// NOLINTEND(performance-no-int-to-ptr)
