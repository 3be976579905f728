# shellcheck shell=bash
# What the checks of an installation share: bare Debian roots, a work folder and logs.
# shellcheck source=scripts/lib/verdicts.sh
source "$(dirname "${BASH_SOURCE[0]}")/verdicts.sh"

# begin_check NAME PACKAGE... installs the packages, and sets $logs, which stays, and $work, which goes if all is well.
begin_check() {
  ((EUID == 0)) || die "This check makes roots and namespaces, so it must run as root."
  install_packages debootstrap git iproute2 "${@:2}"
  logs=$root/build/logs/$1
  rm -rf "$logs"
  mkdir -p "$logs"
  work=$(mktemp -d "${TMPDIR:-/var/tmp}/ludus-$1.XXXXXX")
  trap end_check EXIT
  say "Checking commit $(git -C "$root" rev-parse --short HEAD). The logs are in $logs."
}

end_check() {
  local status=$? job
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
  ((status == 0)) || die "What it was working on is left in $work."
  rm -rf --one-file-system "$work"
}

# logged NAME COMMAND... runs a long command with its output in a log, whose end is shown if it fails.
logged() {
  local log=$logs/$1.log started=$SECONDS
  "${@:2}" >"$log" 2>&1 </dev/null || {
    tail -n 30 "$log" >&2
    die "FAILED: $1. The whole output is in $log."
  }
  passed "$1, in $((SECONDS - started)) s"
}

# clone_into FOLDER: what is checked is the last commit, as a user would get it.
clone_into() {
  git clone --quiet "file://$root" "$1"
}

online() { "$root/scripts/lib/enter-root" online "$@"; }
offline() { "$root/scripts/lib/enter-root" offline "$@"; }

debian_sources() {
  # shellcheck disable=SC2016  # these are apt's variables
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u
}

# The root reaches apt's and npm's registries as this machine does.
copy_network_settings() {
  local sources
  sources=$(debian_sources)
  [[ -z $sources ]] || echo "$sources" >"$1/etc/apt/sources.list"
  apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-)/p' >"$1/etc/apt/apt.conf.d/90host"
  cp --dereference /etc/resolv.conf /etc/hosts "$1/etc/"
  if [[ -d /usr/local/share/ca-certificates ]]; then cp -rL /usr/local/share/ca-certificates "$1/usr/local/share/"; fi
  if command -v npm >/dev/null; then echo "registry=$(npm config get registry)" >"$1/root/.npmrc"; fi
}

# make_root FOLDER makes a minimal root of this machine's Debian release. build/roots keeps it for the next time.
make_root() {
  local release archive mirror
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  archive=$root/build/roots/$release.tar
  if [[ -f $archive ]]; then
    mkdir "$1"
    tar -C "$1" --numeric-owner -xpf "$archive"
  else
    mirror=$(debian_sources | awk -v release="$release" '$3 == release && !found++ { print $2 }')
    logged debootstrap unshare --mount debootstrap --variant=minbase "$release" "$1" ${mirror:+"$mirror"}
    rm -f "$1"/var/cache/apt/archives/*.deb
    mkdir -p "${archive%/*}"
    tar -C "$1" --numeric-owner -cf "$archive.$$" .
    mv "$archive.$$" "$archive"
  fi
  copy_network_settings "$1"
}
