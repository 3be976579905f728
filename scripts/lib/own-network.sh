# shellcheck shell=bash
# Starts the calling script again with no network but loopback, and with mounts and processes of its own, none of which
# outlives it. Its first argument is the folder of the programs. $work is an empty folder, and its user's home.
# shellcheck source=scripts/lib/verdicts.sh
source "$(dirname "${BASH_SOURCE[0]}")/verdicts.sh"
PATH=$(realpath "${1:?the folder of the programs}"):$PATH:/usr/sbin

if (($$ != 1)); then
  apart=(unshare --net --mount --pid --mount-proc --fork --kill-child)
  ((EUID == 0)) || apart+=(--map-root-user)
  if ! "${apart[@]}" ip link add name one type veth peer name other; then
    say "Skipped: this system does not let us make a network of our own."
    exit 77
  fi
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  env -i PATH="$PATH" HOME="$work" LANG=C.UTF-8 TERM=xterm TSAN_OPTIONS="${TSAN_OPTIONS-}" "${apart[@]}" "$0" "$@"
  exit
fi

work=$HOME
cd "$work" || exit
ip link set lo up

declare -A servers

# serve NAME COMMAND... starts a server on the data folder NAME, and waits until it listens.
serve() {
  "${@:2}" --data-dir "$work/$1" >"$1.out" 2>>"$1.log" &
  servers[$1]=$!
  await "the server $1" grep -q 'listening on' "$1.out"
}

# A clean exit is how a server's sanitizers are heard.
stop_server() {
  kill "${servers[$1]}"
  wait "${servers[$1]}" || die "FAILED: the server $1 ended with status $?:"$'\n'"$(cat "$1.log")"
  rm "$1.out"
}
