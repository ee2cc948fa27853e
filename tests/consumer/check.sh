#!/usr/bin/env bash
# Installs the build in $1 to a new folder, and builds a program against that alone.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/prefix"
cmake -S "$(dirname "$0")" -B "$scratch/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build "$scratch/build"
[[ $("$scratch/build/consumer") == "m o 2:1" ]]
