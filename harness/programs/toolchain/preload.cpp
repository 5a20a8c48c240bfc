#include "harness/programs/toolchain/preload.hpp"

#include <link.h>

#include <fstream>

#include "harness/core/os/environment.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/resources.hpp"
#include "harness/programs/toolchain/precompiled.hpp"

namespace crosscheck {
namespace {

// Empty for a script, a static program, or one of another word size.
std::string dynamic_linker_of(const fs::path& program) {
  std::ifstream file(program, std::ios::binary);
  const auto read_at = [&](std::uint64_t offset, auto& value) -> bool {
    return file.seekg(static_cast<std::streamoff>(offset))
        .read(reinterpret_cast<char*>(&value), sizeof value)
        .good();
  };
  ElfW(Ehdr) head{};
  ElfW(Phdr) part{};
  if (!read_at(0, head) || !std::equal(head.e_ident, head.e_ident + SELFMAG, ELFMAG) ||
      head.e_phentsize != sizeof part)
    return "";
  std::string linker;
  for (std::size_t i = 0; i < head.e_phnum && read_at(head.e_phoff + i * sizeof part, part); ++i) {
    if (part.p_type == PT_INTERP)
      std::getline(file.seekg(static_cast<std::streamoff>(part.p_offset)), linker, '\0');
  }
  return linker;
}

// Empty if it cannot be built.
std::string runner_library() {
  const Words compile{
      find_executable("cc"), "-O2",    "-shared", "-fPIC",   "-DCROSSCHECK_PRELOADED",
      "-Wl,-z,now",          "warm.c", "-o",      "warm.so", "-ldl"};
  if (compile[0].empty()) return "";
  Words key = compile;
  key.insert(key.end(),
             {std::string(resource("native/warm.c")), std::string(resource("native/libc.h"))});
  const auto make = [&](const fs::path& folder) {
    for (const std::string name : {"warm.c", "libc.h"})
      write_file(folder / name, resource("native/" + name));
    const Words variables = environment_with({workspace_mark(), "TMPDIR=" + workspace().string()});
    const Exit exit = run_command({compile, variables, folder}, "", kCompileLimits);
    if (!exit.clean()) throw UserError(exit.err);
    return Reads();
  };
  try {
    return cached_build(key, make).folder / "warm.so";
  } catch (const UserError&) {
    return "";
  }
}

}  // namespace

void add_preloaded_runner(Built& built) {
  if (!built.warm.empty() || !environment("LD_PRELOAD").empty()) return;
  const std::string linker = dynamic_linker_of(built.run[0]);
  if (linker.empty() || linker != dynamic_linker_of(own_executable())) return;
  const std::string library = runner_library();
  // The dynamic linker splits its list at these.
  if (library.empty() || library.find_first_of(" :") != std::string::npos) return;
  built.warm = built.run;
  built.preloading = {"LD_PRELOAD=" + library, "LD_BIND_NOW=1"};
  built.warm_forks = true;
}

}  // namespace crosscheck
