#!/usr/bin/env bash
# fetch.sh BUILD: builds the library's example through FetchContent, with nothing that only the
# tests or the command need. The fetched copy also has the problem that the guide adds.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

mkdir puri
cp -r "$root"/{CMakeLists.txt,cmake,include,problems,src,tools} puri/
write_examples contributing/adding-an-engine.md puri/problems/sum
git -C puri init --quiet --initial-branch main
git -C puri add --all
git -C puri -c user.name=test -c user.email=test@example.invalid commit --quiet --message copy

write_examples scripting.md .
sed 's/puri::solve("moo", "11")/puri::solve("sum", "100")/' main.cpp >fetched/main.cpp
cmake -S fetched -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DPURI_URL="file://$scratch/puri" --no-warn-unused-cli \
  -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,rapidcheck,CLI11,nlohmann_json}=ON
cmake --build build --parallel 2
[[ $(build/app) == '5050 o 2:1' ]]

mkdir sum
"$1/puri_compile_texts" puri/problems/sum/texts.toml sum/texts.hpp puri::sum sum_texts
c++ -std=c++20 -fsyntax-only -I. -Ipuri/{src,include,problems} puri/problems/sum/*.cpp
