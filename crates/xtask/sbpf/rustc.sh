#!/bin/sh
# Upstream std knows nothing of Solana. Posing as these targets selects its modules for a machine
# with one thread and no operating system.
case $CARGO_CRATE_NAME in
  std) set -- "$@" --cfg 'target_os="zkvm"' --cfg 'target_arch="sparc64"' ;;
esac
# Rust ships its own library without overflow checks, and a caller's arithmetic keeps them. The
# entrypoint adds up only offsets that the runtime wrote.
case $CARGO_CRATE_NAME in
  core | alloc | std | hashbrown | solana_program_entrypoint) set -- "$@" -Coverflow-checks=no ;;
esac
exec "$@"
