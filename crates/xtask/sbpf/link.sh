#!/bin/sh
# Given NAME.o as its output, sbpf-linker keeps that object and writes NAME.so beside it.
# The object has the function names that the stack report needs.
for argument; do
  shift
  if [ "$previous" = -o ]; then
    program=$argument
    argument=${argument%.so}.o
  elif [ "${argument%.rcgu.o}" != "$argument" ]; then
    bitcode=$argument
  fi
  set -- "$@" "$argument"
  previous=$argument
done

# Some libraries also declare a cdylib. Cargo needs the file to exist, and nothing reads it.
[ -n "$CARGO_PRIMARY_PACKAGE" ] || exec touch "$program"

# Anchor builds an error in line at every check, which is a quarter of a program. LLVM keeps a cold
# function out of line, and the code that leads only to it small. It takes their mangled names.
set -e
names=${program%.so}.names
cold=${program%.so}.cold
"$SBPF_NM" --defined-only --no-sort --just-symbol-name "$bitcode" >"$names"
"$SBPF_NM" --defined-only --no-sort --just-symbol-name --demangle "$bitcode" |
  paste - "$names" | grep -E -f "${0%/*}/cold.txt" | cut -f2 | sed 's/$/,cold/' >"$cold"

# The builtins go first, so that they win over the stock ones.
LD_LIBRARY_PATH=$SBPF_LLVM_PATH exec "$SBPF_LINKER" "$SBPF_BUILTINS" "$SBPF_BUILTINS_BASE" "$@" \
  "--llvm-args=-forceattrs-csv-path=$cold"
