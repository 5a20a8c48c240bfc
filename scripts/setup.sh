# shellcheck shell=bash
# What the other scripts share: installing what is missing, and building. It is sourced.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# Each entry is a Debian package. After a colon comes a command that makes it unnecessary.
# Debian's GCC, CMake and Node.js are too old, so the machine must have its own.
build_packages=(
  libc6-dev ninja-build:ninja libboost-dev libcli11-dev libfmt-dev libgtest-dev libpugixml-dev
  librapidcheck-dev libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev libaugeas-dev
  libyaml-cpp-dev libgmock-dev catch2 doctest-dev
)
# shellcheck disable=SC2034 # The scripts that source this use it.
language_packages=(python3 default-jdk-headless:javac rustc:rustc golang-go:go)

need() {
  local entry missing=() sudo=()
  for entry in "$@"; do
    [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null && continue
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${entry%%:*}" 2>/dev/null) == installed ]] ||
      missing+=("${entry%%:*}")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    # Nothing can be checked here, so the names are given only if the build then fails.
    unchecked+=("${missing[@]}")
    return 0
  fi
  echo "installing ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  # Two scripts may run at once, and apt does not wait for the lock on its lists.
  if ! {
    flock 9 &&
      "${sudo[@]}" apt-get -o DPkg::Lock::Timeout=300 update -qq &&
      "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -y -qq --no-install-recommends "${missing[@]}"
  } 9<"$root/scripts/setup.sh" </dev/null >&2; then
    echo "could not install these packages: ${missing[*]}" >&2
    exit 3
  fi
}
unchecked=()

# configure FOLDER [CMAKE_OPTION...] does nothing if the options are those of the last time.
configure() {
  local folder=$1
  shift
  [[ -f $folder/build.ninja && $(cat "$folder/options" 2>/dev/null) == "$root $*" ]] && return 0
  mkdir -p "$folder"
  rm -f "$folder/CMakeCache.txt"
  if ! cmake -S "$root" -B "$folder" -G Ninja "$@" >"$folder/configure.log" 2>&1 </dev/null; then
    cat "$folder/configure.log" >&2
    ((${#unchecked[@]} == 0)) || echo "install your system's equivalents of: ${unchecked[*]}" >&2
    exit 3
  fi
  echo "$root $*" >"$folder/options"
}

# compile FOLDER [TARGET...] is silent when there is nothing to do, and never uses standard output.
compile() {
  local folder=$1 jobs
  shift
  jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
  flock "$folder" ninja -C "$folder" -j "$jobs" "$@" </dev/null |
    awk -v live="$([[ -t 2 ]] && echo 1)" '
      /^-- |^ninja: (Entering|no work)|^\[[0-9\/]+\] Re-checking/ { next }
      /^\[[0-9]+\/[0-9]+\]/ {
        if (!started++) print "building crosscheck"
        if (live) printf "%s\r", $1
        fflush()
        next
      }
      { print }' >&2 || exit 3
}

# The build that scripts/run and scripts/test share. CI sets CROSSCHECK_WERROR=ON.
configure_main() {
  need "${build_packages[@]}"
  if [[ -n ${CROSSCHECK_WERROR:-} || ! -f $build/options ]]; then
    configure "$build" "-DCROSSCHECK_WERROR=${CROSSCHECK_WERROR:-OFF}"
  fi
}
