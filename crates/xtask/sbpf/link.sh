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

# LLVM takes the attributes of attributes.txt by the functions' mangled names.
set -e
names=${program%.so}.names
attributes=${program%.so}.attributes
"$SBPF_NM" --defined-only --no-sort --just-symbol-name "$bitcode" >"$names.mangled"
"$SBPF_NM" --defined-only --no-sort --just-symbol-name --demangle "$bitcode" |
  paste - "$names.mangled" >"$names"
grep '^[a-z]' "${0%/*}/attributes.txt" | while read -r attribute pattern; do
  grep -E -e "$pattern" "$names" | cut -f2 | sed "s/\$/,$attribute/"
done >"$attributes"

# The builtins go first, so that they win over the stock ones.
LD_LIBRARY_PATH=$SBPF_LLVM_PATH exec "$SBPF_LINKER" "$SBPF_BUILTINS" "$SBPF_BUILTINS_BASE" "$@" \
  "--llvm-args=-forceattrs-csv-path=$attributes"
