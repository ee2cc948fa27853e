include(${CMAKE_CURRENT_LIST_DIR}/puri-libraries.cmake)

# Debian has fmt and toml++ only as shared libraries, so both are used as headers.
find_package(fmt 9 REQUIRED)
add_library(puri_fmt INTERFACE)
target_link_libraries(puri_fmt INTERFACE fmt::fmt-header-only)

find_path(PURI_TOML_INCLUDE toml++/toml.h REQUIRED)
add_library(puri_toml INTERFACE)
target_include_directories(puri_toml SYSTEM INTERFACE ${PURI_TOML_INCLUDE})
target_compile_definitions(puri_toml INTERFACE TOML_ENABLE_FORMATTERS=0)

if(PURI_COMMAND)
  puri_find_library(seccomp seccomp.h)
  puri_find_library(yaml-cpp yaml-cpp/yaml.h)
  puri_find_library(xxhash xxhash.h)
  puri_find_library(gumbo gumbo.h)
  puri_find_library(event_core event2/event.h)
  puri_find_library(event_extra event2/http.h)
  find_program(PURI_ESBUILD esbuild REQUIRED)
  find_package(Threads REQUIRED)
  find_package(CLI11 2 REQUIRED)
  find_package(nlohmann_json 3 REQUIRED)
endif()
