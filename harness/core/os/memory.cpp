#include "harness/core/os/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <algorithm>

#include <new>

#include "harness/core/support/files.hpp"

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

void* map_shared(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail_system("map shared memory");
  return memory;
}

void unmap_shared(void* memory, std::size_t bytes) { munmap(memory, bytes); }

void enlarge_stack() {
  constexpr rlim_t kRoom = rlim_t{120} << 20;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::max(stack.rlim_cur, std::min(kRoom, stack.rlim_max));
  setrlimit(RLIMIT_STACK, &stack);
}

}  // namespace crosscheck
