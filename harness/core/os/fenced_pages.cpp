#include "harness/core/os/fenced_pages.hpp"

#include <sys/mman.h>
#include <unistd.h>
#include <new>

namespace crosscheck {

std::size_t page_bytes() {
  static const auto bytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  return bytes;
}

std::byte* map_fenced_pages(std::size_t bytes) {
  void* whole =
      mmap(nullptr, bytes + 2 * page_bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (whole == MAP_FAILED) throw std::bad_alloc();
  std::byte* inside = static_cast<std::byte*>(whole) + page_bytes();
  if (mprotect(inside, bytes, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
  return inside;
}

}  // namespace crosscheck
