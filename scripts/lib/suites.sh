# shellcheck shell=bash disable=SC2154  # common.sh sets root
# Finds tests by name before they are built, from the suites.txt that tests/Suites.cmake writes.

# name_pattern NAME... prints one regular expression for grep, CTest and JavaScript. It ignores case and what stands
# between words, so TargetWord also finds target_word and "Target Word".
name_pattern() {
  printf '%s\n' "$@" | LC_ALL=C sed -E '
    s/([a-z0-9])([A-Z])/\1 \2/g; s/[^A-Za-z0-9]+/ /g; s/^ | $//g
    s/[A-Za-z]/[\U&\L&]/g; s/ /[^A-Za-z0-9]*/g' | paste -sd '|'
}

# Prints Suite.Test for each GoogleTest that the files declare.
declared_tests() {
  sed -nE 's/^(TEST|TEST_F|TEST_P|INSTANTIATE_TEST_SUITE_P)\((\w+), *(\w+).*/\2.\3/p' "$@"
}

# Prints "SUITE SUITE TITLE" for each browser test.
browser_tests() (
  cd "$root/client-web" || exit
  listing=$(env -u LUDUS_TEST_PATTERN node node_modules/@playwright/test/cli.js test --list) || die "$listing"
  sed -nE 's/^ +([^ ]+)\.spec\.ts:[0-9:]+ /Playwright.\1 Playwright.\1 /p' <<<"$listing"
)

# test_names BUILD_FOLDER prints "SUITE NAME" for each test.
test_names() {
  local suite cases sources files
  while IFS='|' read -r suite _ cases sources; do
    IFS=';' read -ra files <<<"$sources"
    { tr ';' '\n' <<<"$cases" && declared_tests "${files[@]}" </dev/null; } | sed "s/^/$suite $suite./"
  done <"$1/suites.txt"
  browser_tests
}

# matching_suites PATTERN reads those lines, and prints each suite that has a match.
matching_suites() {
  awk -v pattern="$1" '{ suite = $1; $1 = "" } $0 ~ pattern { print suite }' | sort -u
}

# targets_for BUILD_FOLDER reads suites, and prints the targets that they need.
targets_for() {
  awk -F '|' 'NR == FNR { wanted[$1]; next } $1 in wanted { print $2 }' - "$1/suites.txt" | tr ';' '\n' | sort -u | xargs
}
