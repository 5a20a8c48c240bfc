// Memory that the heap cannot give.
#pragma once

#include <cstddef>

namespace crosscheck {

std::size_t page_bytes();

// With an unreadable page on each side. `bytes` is a multiple of the page size. They are never
// given back.
std::byte* map_fenced_pages(std::size_t bytes);

// Zeros, which stay shared with processes forked later.
void* map_shared(std::size_t bytes);
void unmap_shared(void* memory, std::size_t bytes);

// Lets the main thread's stack grow as far as Linux always leaves room for.
void enlarge_stack();

}  // namespace crosscheck
