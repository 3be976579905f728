# shellcheck shell=bash
# How the checks and tests that are scripts say what must hold. The first failure ends the script.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

passed() {
  say "ok: $*"
}

# expect WHAT PATTERN COMMAND...: the command must succeed, and a line of its output must match the pattern.
expect() {
  local output
  output=$("${@:3}" 2>&1) || die "FAILED: $1. The status was $?, after:"$'\n'"$output"
  grep -qE -- "$2" <<<"$output" || die "FAILED: $1. Nothing matches \"$2\" in:"$'\n'"$output"
  passed "$1"
}

# expect_failure WHAT PATTERN COMMAND...: the same, for a command that must fail.
expect_failure() {
  local output
  if output=$("${@:3}" 2>&1); then die "FAILED: $1. It succeeded, with:"$'\n'"$output"; fi
  grep -qE -- "$2" <<<"$output" || die "FAILED: $1. Nothing matches \"$2\" in:"$'\n'"$output"
  passed "$1"
}

# await WHAT COMMAND... tries the command until it succeeds, for a minute at most.
await() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || die "FAILED: waited a minute for $1."
    sleep 0.1
  done
}

# expect_game WHAT CLIENT_COMMAND... wins a game of Target Word with that client.
expect_game() {
  expect "$1" 'Ada found LAMP in 2 probes' "${@:2}" --name Ada <<<$'play length=4 targets=lamp\nbell\nlamp\nleave'
}
