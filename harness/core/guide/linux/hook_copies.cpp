#include "harness/core/guide/hook_copies.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstring>
#include <span>
#include <string_view>

// NOLINTBEGIN(performance-no-int-to-ptr)
namespace crosscheck {
namespace {

const CrosscheckHooks* tracing = nullptr;
bool has_looked = false;

// A note of ours holds the distance from there to the table.
void add_copies(const char* notes, const ElfW(Phdr) & part,
                std::vector<const CrosscheckHooks*>& all) {
  const std::size_t step = std::max<std::size_t>(part.p_align, 4);
  const auto aligned = [&](std::size_t at) { return (at + step - 1) / step * step; };
  for (std::size_t at = 0; at + sizeof(ElfW(Nhdr)) <= part.p_memsz;) {
    ElfW(Nhdr) head{};
    std::memcpy(&head, notes + at, sizeof head);
    const std::size_t content = aligned(at + sizeof head + head.n_namesz);
    if (head.n_namesz == sizeof CROSSCHECK_NOTE_NAME &&
        std::string_view(notes + at + sizeof head) == CROSSCHECK_NOTE_NAME) {
      std::int32_t distance = 0;
      std::memcpy(&distance, notes + content, sizeof distance);
      all.push_back(reinterpret_cast<const CrosscheckHooks*>(notes + content + distance));
    }
    at = aligned(content + head.n_descsz);
  }
}

}  // namespace

std::vector<const CrosscheckHooks*> hook_copies() {
  std::vector<const CrosscheckHooks*> all;
  dl_iterate_phdr(
      [](dl_phdr_info* module, std::size_t, void* into) {
        for (const ElfW(Phdr) & part : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
          if (part.p_type == PT_NOTE)
            add_copies(reinterpret_cast<const char*>(module->dlpi_addr + part.p_vaddr), part,
                       *static_cast<decltype(all)*>(into));
        }
        return 0;
      },
      &all);
  return all;
}

void connect_hook_copies() {
  has_looked = true;
  for (const CrosscheckHooks* copy : hook_copies()) {
    if (tracing == nullptr) {
      tracing = copy;
      if (Dl_info module{}; dladdr(copy, &module) != 0)
        dlopen(module.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
    if (copy != tracing) *copy->next = tracing;
  }
}

const CrosscheckHooks* tracing_copy() {
  if (!has_looked) connect_hook_copies();
  return tracing;
}

}  // namespace crosscheck
// NOLINTEND(performance-no-int-to-ptr)
