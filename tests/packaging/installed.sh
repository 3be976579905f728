# shellcheck shell=bash
# Installs the build that the first argument names, and moves it to $prefix, so that no path in it can matter.
# shellcheck source=scripts/lib/verdicts.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/verdicts.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/moved here"
cmake --install "$1" --prefix "$work/installed" >/dev/null
mv "$work/installed" "$prefix"

cd "$work" || exit
export HOME=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config LC_ALL=C.UTF-8 LUDUS_NO_DISCOVERY=1
