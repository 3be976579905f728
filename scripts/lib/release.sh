# shellcheck shell=bash
# The build that goes into the packages and the image.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# build_release FOLDER [CMAKE_FLAG...] is the optimised build, hardened as Debian's own packages are.
build_release() {
  build_in "$@" -DCMAKE_BUILD_TYPE=Release \
    "-DCMAKE_CXX_FLAGS=-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,-z,relro,-z,now
}
