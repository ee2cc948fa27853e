#!/usr/bin/env bash
# run.sh BINARY TARGET [LIBFUZZER ARGS]: fuzzes one target, starting from the project's own files.
set -euo pipefail
shopt -s nullglob
here=$(dirname "$(readlink -f "$0")")
problems=$here/../../problems

seeds=("$here/seeds/$2".*.txt "$problems/$2"/samples/*.in)
longest=600
case $2 in
  java) seeds+=("$problems"/*/*/*.java) longest=3000 ;;
  edits | marks) seeds+=("$problems"/moo/solutions/*) ;;
  lesson | narration | run) longest=1500 ;;
  path | shrinker | names | proposal | format) longest=120 ;;
esac
PURI_FUZZ=$2 exec "$1" -seed_inputs="$(IFS=,; echo "${seeds[*]}")" -dict="$here/words.dict" \
  -max_len=$longest -timeout=20 -entropic_scale_per_exec_time=1 "${@:3}"
