# shellcheck shell=bash
# Finds other people's notices where this system's packages keep them.

# package_of FILE prints the Debian package that installed it, and fails if none did.
package_of() {
  local path owner
  path=$(realpath "$1")
  # A package may know /usr/lib as /lib.
  owner=$(dpkg-query -S "$path" 2>/dev/null || dpkg-query -S "${path#/usr}" 2>/dev/null) || return
  echo "${owner%%:*}"
}

# libraries_of PROGRAM... prints the shared libraries that they load, the loader included.
libraries_of() {
  ldd "$@" | sed -nE 's|^\s+(\S+ => )?(/\S+) \(.*|\2|p' | sort -u
}
