#!/bin/sh
# Given NAME.o as its output, sbpf-linker keeps that object and writes NAME.so beside it.
# The object has the function names that the stack report needs.
for argument; do
  shift
  if [ "$previous" = -o ]; then
    program=$argument
    argument=${argument%.so}.o
  fi
  set -- "$@" "$argument"
  previous=$argument
done

# Some libraries also declare a cdylib. Cargo needs the file to exist, and nothing reads it.
[ -n "$CARGO_PRIMARY_PACKAGE" ] || exec touch "$program"

# The builtins go first, so that they win over the stock ones.
LD_LIBRARY_PATH=$SBPF_LLVM_PATH exec "$SBPF_LINKER" "$SBPF_BUILTINS" "$SBPF_BUILTINS_BASE" "$@"
