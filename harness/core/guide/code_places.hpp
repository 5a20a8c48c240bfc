// Where the sites of an in-process trace lie in this program.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck {

// The address that the hook returned to, for an edge's Site::place(). 0 if there is none.
std::uintptr_t address_of_place(std::uint32_t place);

// Every address that the hook for edges can return to. The compilers keep no table of these, so
// they are found in the machine code. There are none on a processor other than x86-64.
std::vector<std::uintptr_t> instrumented_addresses();

}  // namespace crosscheck
