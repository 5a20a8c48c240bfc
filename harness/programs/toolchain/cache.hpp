// The per-user cache of builds.
#pragma once

#include <functional>
#include <optional>

#include "harness/programs/toolchain/reads.hpp"

namespace crosscheck {

struct Cached {
  fs::path folder;
  Reads reads;
};

using Make = std::function<Reads(const fs::path& folder)>;

// The folder that was filled for this key, if all that was read is as it was then.
std::optional<Cached> find_build(const Words& key);

// That folder, or else one that `make` fills now. A folder appears whole or not at all, so runs can
// share the cache. If the cache cannot be written, or what was read is in doubt, the build lasts
// for this run only.
Cached cached_build(const Words& key, const Make& make);

// Starts a build that goes on after this run, unless it has been tried lately, or the cache has no
// room for `bytes`.
void build_in_background(const Words& key, std::uintmax_t bytes, const Make& make);

}  // namespace crosscheck
