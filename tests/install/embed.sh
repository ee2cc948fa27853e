#!/usr/bin/env bash
# Embeds files whose paths are together more than one argument can hold, as the course's are.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

folder=$scratch/"내 문서 $(printf 'long%.0s' {1..50})"
mkdir -p "$folder"/{data,cmake}
cd "$folder"
cp "$root"/cmake/{generate,embed}.cmake cmake/
for number in {1..1000}; do echo "$number" >"data/$number"; done

mkdir tools
touch tools/compile_texts.cpp
cat >main.cpp <<'END'
#include "base/embedded.hpp"
namespace puri { EmbeddedFiles numbers(); }
int main() { return puri::find_file(puri::numbers(), "1000") == "1000\n" ? 0 : 1; }
END
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(app CXX)
set(CMAKE_CXX_STANDARD 20)
add_library(puri_toml INTERFACE)
include(cmake/generate.cmake)
add_executable(app main.cpp)
target_include_directories(app PRIVATE ${HEADERS})
file(GLOB files data/*)
puri_embed_files(app puri numbers ${PROJECT_SOURCE_DIR}/data ${files})
END
cmake -S . -B build -G Ninja -DHEADERS="$root/src"
cmake --build build --target app
build/app
