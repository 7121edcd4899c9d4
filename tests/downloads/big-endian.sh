#!/usr/bin/env bash
# The transcripts and the stored files of earlier releases on 32-bit PowerPC, built from source.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

need_rust_target powerpc-unknown-linux-gnu
need_debian powerpc-linux-gnu-gcc gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
need_debian qemu-ppc qemu-user

step "big-endian"
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_LINKER=powerpc-linux-gnu-gcc
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_RUNNER='qemu-ppc -L /usr/powerpc-linux-gnu'
cargo test -q --locked --manifest-path tests/replay/Cargo.toml --target powerpc-unknown-linux-gnu --tests
