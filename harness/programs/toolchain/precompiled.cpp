#include "harness/programs/toolchain/precompiled.hpp"

#include "harness/core/os/environment.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {
namespace {

constexpr std::uintmax_t kBytes = std::uintmax_t{128} << 20;

}  // namespace

std::optional<Cached> precompiled(const std::string& header, const std::string& pragmas,
                                  Words compiler) {
  compiler.insert(compiler.end(), {"-x", "c++-header", "-MD", "-MF", "/dev/stdout", "start.h", "-o",
                                   header + ".gch"});
  const Words variables = environment_with({});
  Words key = steering_entries(variables);
  key.append_range(compiler);
  key.push_back(pragmas);
  if (std::optional<Cached> found = find_build(key)) return found;
  build_in_background(key, kBytes, [&](const fs::path& folder) {
    write_file(folder / "start.h", pragmas + "#include <" + header + ">\n");
    // A second #include looks for the header itself beside the precompiled one.
    write_file(folder / header,
               pragmas + "#pragma GCC system_header\n#include_next <" + header + ">\n");
    const Exit exit = run_command({compiler, variables, folder}, "", kCompileLimits);
    if (!exit.clean()) throw UserError(exit.err);
    Reads reads;
    reads.add_command(compiler, search_paths(variables));
    reads.add_listing(exit.out, folder);
    return reads;
  });
  return std::nullopt;
}

}  // namespace crosscheck
