# The sources that match the patterns, without the tests that stand beside them.
function(puri_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The command's layers share one precompiled set of standard headers, which saves a third of the
# build. Not with g++ 12, which then gives false warnings about std::string. The lint preset turns it
# off, so a missing include still shows.
if(PURI_COMMAND AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
  add_library(puri_standard OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  target_precompile_headers(puri_standard PRIVATE <algorithm> <array> <chrono> <filesystem>
                            <functional> <map> <memory> <mutex> <optional> <random> <set> <span>
                            <string> <variant> <vector>)
endif()

function(puri_share_headers target)
  if(TARGET puri_standard)
    target_precompile_headers(${target} REUSE_FROM puri_standard)
  endif()
endfunction()

# Makes src/<name> the target puri_<name>. Its include path is a folder with a link to that one
# layer, so including a header against the arrows fails to compile.
function(puri_layer name type)
  cmake_parse_arguments(layer "" "" "USES;PRIVATE" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(view ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${folder} ${view}/${name} SYMBOLIC)

  puri_sources(sources ${folder}/*.cpp ${folder}/commands/*.cpp)
  add_library(puri_${name} ${type} ${sources})
  target_include_directories(puri_${name} PUBLIC ${view})
  list(TRANSFORM layer_USES PREPEND puri_)
  target_link_libraries(puri_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
  if(type STREQUAL "STATIC")
    # The objects of the base layer and of the engines live in the library.
    target_link_libraries(puri_${name} INTERFACE $<LINK_ONLY:puri>)
    puri_share_headers(puri_${name})
  endif()

  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/*texts.toml)
  puri_texts(puri_${name} ${name} puri ${catalogues})
endfunction()
