# shellcheck shell=bash disable=SC2034,SC2154  # the scripts read the lists, and common.sh sets root
# The packages that building and testing need, and their installation.

# "boost" stands for whichever package has Boost.URL 1.81 or later, which brings the rest of Boost's headers.
client_packages=(g++ cmake ninja-build pkgconf boost nlohmann-json3-dev libfmt-dev libcli11-dev libutf8proc-dev libssl-dev
  libcsv-dev libgumbo-dev libncurses-dev)
build_packages=("${client_packages[@]}" libspdlog-dev libsqlite3-dev libqrcodegencpp-dev prometheus-cpp-dev
  libmimalloc-dev zlib1g-dev scowl nodejs npm)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libvalijson-dev libvterm-dev lld ccache jq
  clang-format-22 clang-tidy-22 clang-tools-22 shellcheck chromium-headless-shell curl iproute2 openssl man-db zsh fish)
fuzz_packages=(clang-22 libclang-rt-22-dev)
firefox_packages=(firefox-esr iproute2)

# The headless shell takes half the processor time that the whole browser does.
chromium=${LUDUS_CHROMIUM-chromium-headless-shell}

explain_missing_packages() {
  cat >&2 <<'TEXT'

Ludus could not be set up. It needs these, with their development headers:
  to build  g++ 12 or later, CMake 3.25, Ninja, pkg-config, Boost 1.81 with URL, nlohmann/json 3.11, spdlog,
            fmt, SQLite 3.37, CLI11 2.1, utf8proc, libcsv, Gumbo, OpenSSL 3, ncursesw, qrcodegen for C++,
            prometheus-cpp (core), mimalloc 2, zlib, Node.js 18.18 with npm, and SCOWL's lists and notice in
            /usr/share/dict/scowl
  to test   GoogleTest and GoogleMock, RapidCheck, valijson, libvterm, ccache, jq, clang-format-22, clang-tidy-22,
            clang-scan-deps-22, ShellCheck, Chromium, nginx, curl, iproute2, the openssl program, man, zsh, fish
  to fuzz   clang 22 with libFuzzer
Install what is missing with your system's package manager, and run this again.
TEXT
  exit 1
}

is_installed() {
  if [[ $1 == boost ]]; then
    compgen -G '/usr/lib/*/libboost_url.a' >/dev/null
  elif [[ $1 == nodejs ]]; then
    # Node.js often comes from elsewhere than Debian, with an npm of its own that Debian's would conflict with.
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
  elif [[ $1 == npm ]]; then
    command -v npm >/dev/null
  elif [[ $1 == chromium-headless-shell ]]; then
    command -v "$chromium" >/dev/null
  else
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
  fi
}

# Debian 12's default Boost is too old, but it also has 1.81.
boost_package() {
  local default
  default=$(LC_ALL=C apt-cache policy libboost-dev | awk '/Candidate:/ { print $2 }')
  if [[ $default == [0-9]* ]] && dpkg --compare-versions "$default" ge 1.81; then
    echo libboost-url-dev
  else
    echo libboost-url1.81-dev
  fi
}

# install_packages PACKAGE... installs those that are missing. If none is, it needs no network or sudo.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    # Nothing can be installed here. CMake finds out whether the libraries are present.
    { command -v cmake && command -v ninja; } >/dev/null || explain_missing_packages
    return
  fi

  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "These packages are missing: ${missing[*]}"
  if [[ $(id -u) != 0 ]]; then
    command -v sudo >/dev/null || die "Installing them needs root, and there is no sudo. Run this once as root."
    say "Installing them with apt-get needs root, so sudo may ask for your password. Nothing else runs as root."
    as_root=(sudo "${as_root[@]}")
  fi
  "${as_root[@]}" apt-get -q update >&2 || say "The package lists could not all be updated. Trying with the old ones."
  missing=("${missing[@]/#boost/$(boost_package)}")
  "${as_root[@]}" apt-get -q -o DPkg::Lock::Timeout=300 install -y --no-install-recommends --no-remove "${missing[@]}" >&2 ||
    die "The installation failed. To see why, or to let it replace an older package: sudo apt-get install ${missing[*]}"
}

# Installing nginx would also start it, on port 80. So the tests get a copy that is only unpacked.
unpack_nginx() (
  [[ ! -x $root/build/nginx/usr/sbin/nginx && -z $(PATH=$PATH:/usr/sbin command -v nginx) ]] || exit 0
  command -v apt-get >/dev/null || explain_missing_packages
  mkdir -p "$root/build/nginx/lists/partial"
  cd "$root/build/nginx" || exit
  # Lists of its own are up to date, and need no root.
  apt=(apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/lists" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2 || true
  "${apt[@]}" download nginx >&2 || die "nginx could not be fetched. Install it, and run this again."
  dpkg-deb --extract nginx_*.deb .
  rm -r lists nginx_*.deb
)
