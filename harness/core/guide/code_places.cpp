#include "harness/core/guide/code_places.hpp"

#include <link.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) void __sanitizer_cov_trace_pc();

// NOLINTBEGIN(performance-no-int-to-ptr)
namespace crosscheck {
namespace {

struct Segment {
  std::uintptr_t start;
  std::size_t size;
  std::uintptr_t hook_slot;  // Where its module keeps the hook's address, or 0.

  bool has(std::uintptr_t address, std::size_t bytes) const {
    return address >= start && address + bytes <= start + size;
  }
};

// A shared library calls the hook through a slot, which the loader may not have filled yet.
std::uintptr_t hook_slot_of(const dl_phdr_info& module) {
  std::uintptr_t relocations = 0;
  std::uintptr_t symbols = 0;
  std::uintptr_t names = 0;
  std::size_t bytes = 0;
  for (const ElfW(Phdr) & part : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
    if (part.p_type != PT_DYNAMIC) continue;
    for (const auto* entry = reinterpret_cast<const ElfW(Dyn)*>(module.dlpi_addr + part.p_vaddr);
         entry->d_tag != DT_NULL; ++entry) {
      // Not every loader adds the module's address to these.
      const std::uintptr_t address =
          entry->d_un.d_ptr + (entry->d_un.d_ptr < module.dlpi_addr ? module.dlpi_addr : 0);
      if (entry->d_tag == DT_JMPREL) relocations = address;
      if (entry->d_tag == DT_SYMTAB) symbols = address;
      if (entry->d_tag == DT_STRTAB) names = address;
      if (entry->d_tag == DT_PLTRELSZ) bytes = entry->d_un.d_val;
    }
  }
  for (const Elf64_Rela& one :
       std::span(reinterpret_cast<const Elf64_Rela*>(relocations), bytes / sizeof(Elf64_Rela))) {
    const Elf64_Sym& symbol = reinterpret_cast<const Elf64_Sym*>(symbols)[ELF64_R_SYM(one.r_info)];
    if (reinterpret_cast<const char*>(names + symbol.st_name) ==
        std::string_view("__sanitizer_cov_trace_pc"))
      return module.dlpi_addr + one.r_offset;
  }
  return 0;
}

// In the order in which hooks/trace.c numbers their places.
const std::vector<Segment>& code_segments() {
  static const std::vector<Segment> all = [] {
    std::vector<Segment> found;
    dl_iterate_phdr(
        [](dl_phdr_info* module, std::size_t, void* into) {
          for (const ElfW(Phdr) & part : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
            if (part.p_type == PT_LOAD && (part.p_flags & PF_X) != 0)
              static_cast<std::vector<Segment>*>(into)->push_back(
                  {module->dlpi_addr + part.p_vaddr, part.p_memsz, hook_slot_of(*module)});
          }
          return 0;
        },
        &found);
    return found;
  }();
  return all;
}

// Where the four bytes of an offset at this address lead.
std::uintptr_t target_of(std::uintptr_t offset_at) {
  std::int32_t offset = 0;
  std::memcpy(&offset, reinterpret_cast<const void*>(offset_at), sizeof offset);
  return offset_at + sizeof offset + offset;
}

bool jumps_through_slot(const Segment& code, std::uintptr_t address) {
  constexpr std::size_t kStubBytes = 16;
  if (code.hook_slot == 0 || !code.has(address, kStubBytes)) return false;
  const std::size_t jump =
      std::string_view(reinterpret_cast<const char*>(address), kStubBytes / 2).find("\xff\x25");
  return jump != std::string_view::npos && target_of(address + jump + 2) == code.hook_slot;
}

}  // namespace

std::uintptr_t address_of_place(std::uint32_t place) {
  std::uintptr_t first = 1;
  for (const Segment& code : code_segments()) {
    if (place - first < code.size) return code.start + place - first;
    first += code.size;
  }
  return 0;
}

std::vector<std::uintptr_t> instrumented_addresses() {
  std::vector<std::uintptr_t> addresses;
#ifdef __x86_64__
  constexpr unsigned char kCall = 0xe8;
  constexpr std::size_t kCallBytes = 5;
  const auto hook = reinterpret_cast<std::uintptr_t>(&__sanitizer_cov_trace_pc);
  for (const Segment& code : code_segments()) {
    for (std::uintptr_t at = code.start; code.has(at, kCallBytes); ++at) {
      if (*reinterpret_cast<const unsigned char*>(at) != kCall) continue;
      const std::uintptr_t target = target_of(at + 1);
      if (target == hook || jumps_through_slot(code, target)) addresses.push_back(at + kCallBytes);
    }
  }
#endif
  return addresses;
}

}  // namespace crosscheck
// NOLINTEND(performance-no-int-to-ptr)
