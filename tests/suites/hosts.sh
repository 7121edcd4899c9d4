#!/usr/bin/env bash
# The programs in Lua and Go: each must print what the command prints.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_debian luajit luajit
need_debian luacheck lua-check
need_debian go golang-go
need_lexicade
need_scratch
export GOCACHE=$TOOLS/go-cache GOPATH=$TOOLS/go GOFLAGS=-buildvcs=false

# block LANGUAGE: the manual's code in that language.
block() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" docs/hosts.md
}

# console OPTION...: what the command shows for the lines on standard input.
console() {
  "$LEXICADE" --scores "$SCRATCH/scores.txt" "$@"
}

# last_screen FIRST LAST: the last run of lines from one pattern up to another, without empty lines at its end.
last_screen() {
  local screen
  screen=$(awk "/$1/ { screen = \"\"; inside = 1 } /$2/ { inside = 0 } inside { screen = screen \$0 \"\\n\" }
    END { printf \"%s\", screen }")
  printf '%s\n' "${screen:?the command showed no such screen}"
}

# expected SEED OPTION...: plays at the command's console what the programs play.
expected() {
  local seed=$1 puzzle ladder
  shift
  puzzle=$("$LEXICADE" puzzle --seed "$seed" --solution "$@")
  read -ra ladder <<<"${puzzle#*: }"
  echo "${puzzle%%:*}"
  {
    printf '%s\n' t "${ladder[0]}" "${ladder[-1]}" "${ladder[-1]}"
    printf '/hint\n%s\n' "${ladder[@]:1}"
  } | console "$@" >"$SCRATCH/morph.txt"
  grep -e '^--- ' "$SCRATCH/morph.txt"
  # The console adds the best ladder as a second column.
  last_screen '^Morph ' '^$' <"$SCRATCH/morph.txt" | sed -E 's/([A-Z]) {2,}.*/\1/'
  printf '%s\n' h 'Un café télé' été café ÉTÉ | console | last_screen '^HIDDEN WORD' '^Commands'
}

step 'the commands in the manual'
# Not in a subshell: they build the programs, and export what the steps below need.
eval "$(block sh)" >"$SCRATCH/manual.txt"
for _ in lua go; do expected 7; done | diff -u - "$SCRATCH/manual.txt"

step 'luacheck, gofmt and go vet'
luacheck --quiet --no-color --std luajit examples/lua
gofmt -d examples/go | diff /dev/null -
(cd examples/go && go vet .)

step 'the programs beside the command'
programs=('luajit examples/lua/play.lua' target/play-go)
for seed in 0 7 9007199254740993 18446744073709551615; do
  expected "$seed" >"$SCRATCH/expected.txt"
  for program in "${programs[@]}"; do
    $program "$seed" | diff -u "$SCRATCH/expected.txt" - || fail "$program $seed"
  done
done
for program in "${programs[@]}"; do
  for seed in seven -1 18446744073709551616; do
    status=0
    $program "$seed" 2>"$SCRATCH/usage.txt" || status=$?
    if [ $status -ne 2 ] || ! grep -q '^usage: ' "$SCRATCH/usage.txt"; then fail "$program took $seed"; fi
  done
done
