#include "harness/programs/toolchain/cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <sstream>

#include "harness/core/os/background.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using FileClock = fs::file_time_type::clock;

// Changes when builds made by an earlier release must not be used.
constexpr std::uint64_t kLayout = 3;
// In a build's folder: each of its files, and what that should hold.
constexpr const char* kContentsFile = ".contents";
constexpr std::uintmax_t kMostHashed = 4 << 20;
constexpr std::uintmax_t kRoomToBuild = std::uintmax_t{64} << 20;
constexpr std::uintmax_t kDefaultMegabytes = 1024;
constexpr std::uintmax_t kBlock = 4096;
constexpr std::chrono::minutes kRetryAfter(30);
constexpr std::size_t kMostHeld = 256;

fs::path cache_folder() {
  const std::string cache = environment("XDG_CACHE_HOME");
  const std::string home = environment("HOME");
  if (cache.empty() && home.empty()) return workspace();
  const fs::path folder =
      fs::absolute(cache.empty() ? fs::path(home) / ".cache" : fs::path(cache)) / "crosscheck";
  std::error_code error;
  fs::create_directories(folder, error);
  return error || access(folder.c_str(), W_OK) != 0 ||
                 fs::space(folder, error).available < kRoomToBuild
             ? workspace()
             : folder;
}

std::uintmax_t most_bytes() {
  const std::string given = environment("CROSSCHECK_CACHE_MB");
  if (given.size() > 9 || given.find_first_not_of("0123456789") != std::string::npos)
    throw UserError("CROSSCHECK_CACHE_MB takes a whole number of megabytes, not " + quote(given));
  return (given.empty() ? kDefaultMegabytes : std::stoul(given)) << 20;
}

std::uint64_t hash_of(const Words& key) {
  std::uint64_t hash = kLayout;
  for (const std::string& part : key) hash = hash_text(part, hash);
  return hash;
}

fs::path entry(const fs::path& cache, std::uint64_t hash, const char* ending = "") {
  return cache / fmt::format("{:016x}{}", hash, ending);
}

Cached locate(const fs::path& cache, const Words& key, Reads reads) {
  return {entry(cache, reads.fingerprint(hash_of(key))), std::move(reads)};
}

bool is_older(const fs::path& path, std::chrono::minutes age) {
  std::error_code error;
  return fs::last_write_time(path, error) < FileClock::now() - age && !error;
}

// No run removes a build that another holds. Returns whether the folder is there.
bool hold(const fs::path& folder) {
  static std::deque<Descriptor> held;
  if (held.size() == kMostHeld) held.pop_front();
  return held.emplace_back(try_lock(folder, Lock::Shared)) && is_folder(folder);
}

std::uintmax_t bytes_in(const fs::path& path) {
  std::error_code error;
  if (is_file(path)) return fs::file_size(path, error) + kBlock;
  std::uintmax_t bytes = kBlock;
  for (fs::directory_iterator at(path, error); !error && at != fs::directory_iterator();
       at.increment(error))
    bytes += at->is_symlink() ? 0 : bytes_in(at->path());
  return bytes;
}

// Removes what was used longest ago, until `wanted` bytes are left. Returns how many are.
std::uintmax_t trim_to(const fs::path& cache, std::uintmax_t wanted) {
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uintmax_t>> entries;
  std::uintmax_t total = 0;
  std::error_code error;
  for (const auto& found : fs::directory_iterator(cache)) {
    const std::string name = found.path().filename();
    if (name.starts_with("draft-") ? !is_older(found, kRetryAfter)
                                   : name.find_first_not_of("0123456789abcdef") < 16)
      continue;
    total += std::get<2>(
        entries.emplace_back(fs::last_write_time(found, error), found, bytes_in(found)));
  }
  std::ranges::sort(entries);
  for (const auto& [used, path, bytes] : entries) {
    if (total <= wanted) break;
    const Descriptor lock = try_lock(path, Lock::Alone);
    const fs::path aside = cache / ("draft-" + path.filename().string());
    if (!lock || rename(path.c_str(), aside.c_str()) != 0) continue;
    remove_tree(aside);
    total -= bytes;
  }
  return total;
}

// A running total spares most builds from measuring the whole cache.
void keep_within_size(const fs::path& cache, std::uintmax_t added) {
  const fs::path total = cache / "size";
  const std::uintmax_t most = most_bytes();
  std::uintmax_t bytes = is_file(total)
                             ? std::strtoull(read_file(total).c_str(), nullptr, 10) + added
                             : trim_to(cache, most);
  if (bytes > most) bytes = trim_to(cache, most / 4 * 3);
  write_file(total, std::to_string(bytes));
}

std::string summary_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(file, error);
  return std::to_string(error || bytes > kMostHashed ? bytes : hash_text(read_file(file)));
}

void list_contents(const fs::path& folder) {
  std::string text;
  for (const fs::path& file : files_below(folder))
    text += summary_of(file) + " " + file.lexically_relative(folder).string() + '\0';
  write_file(folder / kContentsFile, text + "end");
}

// A cleaner may have removed some files, or a full disk cut them short.
bool is_intact(const fs::path& folder) {
  std::istringstream entries(is_file(folder / kContentsFile) ? read_file(folder / kContentsFile)
                                                             : "");
  std::string line;
  while (std::getline(entries, line, '\0') && line != "end") {
    const std::size_t space = line.find(' ');
    if (summary_of(folder / line.substr(space + 1)) != line.substr(0, space)) return false;
  }
  return line == "end";
}

void store(const fs::path& cache, const Words& key, const fs::path& draft, const Cached& cached) {
  const fs::path list = entry(cache, hash_of(key), ".reads");
  write_file(list, cached.reads.saved());
  list_contents(draft);
  if (is_folder(cached.folder) && !is_intact(cached.folder)) remove_tree(cached.folder);
  if (rename(draft.c_str(), cached.folder.c_str()) != 0 && !is_folder(cached.folder))
    fail_system("store a build in " + cache.string());
  hold(cached.folder);
  if (cache != workspace()) keep_within_size(cache, bytes_in(cached.folder) + bytes_in(list));
}

// A build whose files changed meanwhile is not stored. If it is `needed`, this run has it alone.
Cached make_and_store(const fs::path& cache, const Words& key, const Make& make,
                      bool needed = true) {
  const TempFolder draft(cache, "draft-");
  const fs::file_time_type started = fs::last_write_time(draft.path());
  Cached cached = locate(cache, key, make(draft.path()));
  if (cached.reads.is_settled_since(started)) {
    store(cache, key, draft.path(), cached);
  } else if (needed) {
    cached.folder = workspace() / ("once-" + draft.path().filename().string());
    fs::copy(draft.path(), cached.folder, fs::copy_options::recursive);
  }
  return cached;
}

}  // namespace

std::optional<Cached> find_build(const Words& key) {
  const fs::path cache = cache_folder();
  const fs::path list = entry(cache, hash_of(key), ".reads");
  std::optional<Cached> found;
  try {
    if (is_file(list)) found = locate(cache, key, Reads::load(read_file(list)));
    if (!found || !hold(found->folder) || !is_intact(found->folder)) return std::nullopt;
  } catch (const UserError&) {
    return std::nullopt;  // Another run has just removed it.
  }
  std::error_code error;
  for (const fs::path& used : {list, found->folder})
    fs::last_write_time(used, FileClock::now(), error);
  return found;
}

Cached cached_build(const Words& key, const Make& make) {
  if (std::optional<Cached> found = find_build(key)) return std::move(*found);
  return make_and_store(cache_folder(), key, make);
}

void build_in_background(const Words& key, std::uintmax_t bytes, const Make& make) {
  const fs::path cache = cache_folder();
  const fs::path mark = entry(cache, hash_of(key), ".started");
  std::error_code error;
  if (cache == workspace() || most_bytes() < 2 * bytes ||
      fs::space(cache, error).available < 4 * bytes)
    return;
  if (is_older(mark, kRetryAfter)) fs::remove(mark, error);
  if (!create_file(mark, "")) return;
  run_detached([&] {
    make_and_store(cache, key, make, false);
    fs::remove(mark);
  });
}

}  // namespace crosscheck
