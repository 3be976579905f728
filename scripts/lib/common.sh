# shellcheck shell=bash
# What the scripts share. They write their own messages to standard error, so that a program's output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "$*"
  exit 1
}

# One job a core, but no more than the memory holds: the largest file takes about 2 GiB to compile.
job_count() {
  local cores fitting
  cores=$(getconf _NPROCESSORS_ONLN)
  fitting=$(awk '/^MemTotal/ { print int($2 / 1800000) }' /proc/meminfo)
  ((fitting >= 1)) || fitting=1
  echo $((cores < fitting ? cores : fitting))
}

# build_in FOLDER [CMAKE_FLAG...] configures the folder if its flags have changed, and builds it: all of it, or the
# targets that BUILD_TARGETS lists.
build_in() (
  folder=$1
  shift
  mkdir -p "$folder"
  # Several players may start their clients from one checkout at once.
  exec 9>"$folder/.lock"
  flock 9
  if [[ ! -f $folder/build.ninja || $(cat "$folder/.flags" 2>/dev/null) != "$root $*" ]]; then
    say "Building in $folder. The first time takes a few minutes."
    cmake -S "$root" -B "$folder" -G Ninja --fresh --log-level=WARNING "$@" >&2 || explain_missing_packages
    echo "$root $*" >"$folder/.flags"
  fi
  read -ra wanted <<<"${BUILD_TARGETS-}"
  ninja -C "$folder" -j "$(job_count)" -k 0 "${wanted[@]}" |
    sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
)

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
