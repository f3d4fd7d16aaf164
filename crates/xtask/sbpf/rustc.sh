#!/bin/sh
# Upstream std knows nothing of Solana. Posing as these targets selects its modules for a machine
# with one thread and no operating system.
case $CARGO_CRATE_NAME in
  std) set -- "$@" --cfg 'target_os="zkvm"' --cfg 'target_arch="sparc64"' ;;
esac
exec "$@"
