#!/usr/bin/env bash
# The static library replaces none of its user's functions: symbols.sh HOSTED-PREFIX CORTEX-M4-PREFIX
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../../lib.sh"

need_debian arm-none-eabi-gcc gcc-arm-none-eabi
need_scratch
readonly HERE=$ROOT/tests/c/consumer
readonly M4='-mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard -ffreestanding'
hosted=$(echo "$1"/lib*/liblexicade.a) bare_prefix=$2 bare=$(echo "$2"/lib*/liblexicade.a)
cd "$SCRATCH"

step 'only lexicade_* is global'
for archive in "$hosted" "$bare"; do
  readelf -sW "$archive" | awk '$5 ~ /GLOBAL|WEAK/ && $7 != "UND" { print $8 }' >globals
  grep -qx lexicade_version globals
  ! grep -v '^lexicade_' globals || fail "$archive has those globals"
done
cc -I"$ROOT/include" "$HERE/own_sqrt.c" "$hosted" -lm -Wl,--fatal-warnings -o own_sqrt
./own_sqrt || fail "sqrt(-1) did not set errno"

# link_firmware FOLDER CMAKE-OPTION...: any warning fails it. The map says where each routine is from.
link_firmware() {
  CFLAGS='' cmake -S "$HERE" -B "$@" -DSOURCE="$HERE/firmware.c" -Dlexicade_DIR="$(echo "$bare_prefix"/lib*/cmake/lexicade)" \
    -DCMAKE_TOOLCHAIN_FILE="$HERE/cortex-m4.cmake" >/dev/null
  cmake --build "$1" --target with_lexicade >/dev/null
}
# comes_from FOLDER ARCHIVE SYMBOL...
comes_from() {
  for symbol in "${@:3}"; do
    grep -E "^$symbol +[^ ].*$2\(" "$1/map" >/dev/null || fail "$symbol is not from $2: $(grep "^$symbol " "$1/map")"
  done
}
readonly MAPPED=-Wl,--fatal-warnings,--cref,-Map=map

step "a firmware's routines stay its own"
echo 'void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}' >memcpy.c
# shellcheck disable=SC2086 # It is a list of flags.
arm-none-eabi-gcc $M4 -c memcpy.c
arm-none-eabi-ar rcs libc.a memcpy.o
link_firmware with-libc -DCMAKE_EXE_LINKER_FLAGS="$MAPPED -nostartfiles -L$PWD"
link_firmware named-libc -DCMAKE_EXE_LINKER_FLAGS="$MAPPED -nostdlib -L$PWD" -DLIBRARIES='c;gcc'
for firmware in with-libc named-libc; do
  comes_from $firmware libc.a memcpy
  comes_from $firmware libgcc.a __aeabi_dmul __aeabi_uldivmod
done
! grep -q liblexicade_runtime with-libc/map || fail "Rust's routines were offered beside a C library"

step "a firmware with no routines gets Rust's"
link_firmware no-libc -DCMAKE_EXE_LINKER_FLAGS="$MAPPED -nostdlib"
comes_from no-libc liblexicade_runtime.a memcpy __aeabi_dmul __aeabi_uldivmod

step 'where nothing can be hidden, it says so'
localize=(-DINPUT="$hosted" -DOUTPUT=copy.a -DTARGET=aarch64-apple-darwin -P "$ROOT/cmake/localize.cmake")
[[ $(cmake "${localize[@]}" 2>&1) == *'stay global'* ]] || fail "there was no notice"
cmp "$hosted" copy.a
! cmake -DREQUIRED=ON "${localize[@]}" 2>/dev/null || fail "REQUIRED was ignored"
