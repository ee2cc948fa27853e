# shellcheck shell=bash
# Sourced by the tests of installing. They work in a new folder, which is also their home.
set -euo pipefail
trap 'echo "failed at ${BASH_SOURCE[0]}:$LINENO" >&2' ERR

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch PURI_LOCALE=en
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME

# write_examples PAGE FOLDER: writes out each block of the page that has a file's name after its
# language, as in ```cpp main.cpp.
write_examples() {
  local line file=''
  while IFS= read -r line; do
    if [[ $line == '```'* ]]; then
      read -r _ file <<<"$line"
      [[ -z $file ]] || mkdir -p "$(dirname "$2/$file")"
    elif [[ $file ]]; then
      printf '%s\n' "$line" >>"$2/$file"
    fi
  done <"$root/docs/$1"
}
