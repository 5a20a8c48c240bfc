# shellcheck shell=bash
# What `scripts/test --toolchains` needs beyond the usual. It is sourced after setup.sh.

# Debian 13's sources, as NAME.tar. apt keeps its lists for them in the folder, and not in the system.
fetch_sources() (
  local folder=$1 pair options
  [[ -f $folder/done ]] && return 0
  mkdir -p "$folder/lists/partial"
  cd "$folder" || exit
  # shellcheck disable=SC2016 # apt fills it in.
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -1) trixie main" >sources.list
  options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$folder/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
  apt-get "${options[@]}" update
  for pair in rapidcheck:rapidcheck fmtlib:fmt nlohmann-json3:nlohmann_json xxhash:xxHash \
    googletest:googletest catch2:catch2; do
    apt-get "${options[@]}" source "${pair%:*}" >/dev/null
    tar -cf "${pair#*:}.tar" "${pair%:*}"-*/
  done
  touch "done"
)

# shellcheck disable=SC2154 # setup.sh sets both.
test_toolchains() {
  need python3-pytest dpkg-dev pkgconf:pkg-config clang-22 libc++-22-dev libc++abi-22-dev meson:meson \
    wine wine64
  fetch_sources "$build/toolchains/sources" >&2
  configure_main
  compile "$build" crosscheck crosscheck_suites crosscheck_adopter
  cd "$root/harness/tests" || exit
  CROSSCHECK=$build/crosscheck /usr/bin/python3 -B -m pytest -v -p no:cacheprovider toolchains.py "$@"
}
