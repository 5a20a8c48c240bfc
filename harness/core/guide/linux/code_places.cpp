#include "harness/core/guide/code_places.hpp"

#include <link.h>

#include <cstring>
#include <span>

#include "harness/core/guide/hook_copies.hpp"

// NOLINTBEGIN(performance-no-int-to-ptr)
namespace crosscheck {
namespace {

struct Segment {
  std::uintptr_t start;
  std::size_t size;

  bool has(std::uintptr_t address, std::size_t bytes) const {
    return address >= start && address + bytes <= start + size;
  }
};

// In the order in which hooks/places.h numbers their places.
const std::vector<Segment>& code_segments() {
  static const std::vector<Segment> all = [] {
    std::vector<Segment> found;
    dl_iterate_phdr(
        [](dl_phdr_info* module, std::size_t, void* into) {
          for (const ElfW(Phdr) & part : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
            if (part.p_type == PT_LOAD && (part.p_flags & PF_X) != 0)
              static_cast<std::vector<Segment>*>(into)->push_back(
                  {module->dlpi_addr + part.p_vaddr, part.p_memsz});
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
  for (const CrosscheckHooks* copy : hook_copies()) {
    const auto hook = reinterpret_cast<std::uintptr_t>(copy->trace_pc);
    for (const Segment& code : code_segments()) {
      for (std::uintptr_t at = code.start; code.has(hook, 1) && code.has(at, kCallBytes); ++at) {
        if (*reinterpret_cast<const unsigned char*>(at) == kCall && target_of(at + 1) == hook)
          addresses.push_back(at + kCallBytes);
      }
    }
  }
#endif
  return addresses;
}

}  // namespace crosscheck
// NOLINTEND(performance-no-int-to-ptr)
