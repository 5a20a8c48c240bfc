// Memory with an unreadable page on each side.
#pragma once

#include <cstddef>

namespace crosscheck {

std::size_t page_bytes();

// `bytes` is a multiple of the page size. They are never given back.
std::byte* map_fenced_pages(std::size_t bytes);

}  // namespace crosscheck
