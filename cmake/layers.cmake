# The sources that match the patterns, without the tests that stand beside them.
function(puri_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$|/starter/")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A release build compiles each layer as one unit, since most of a small file's time goes on the
# templates that it shares with its neighbours. So the private names within a unit must differ.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# For the targets that only the command uses. They share one precompiled header.
function(puri_part_of_command target)
  target_compile_options(${target} PRIVATE ${PURI_COMMAND_FLAGS})
  target_link_libraries(${target} PRIVATE puri_fmt nlohmann_json::nlohmann_json)
  if(NOT TARGET puri_headers)
    add_library(puri_headers OBJECT cmake/headers.cpp)
    target_compile_options(puri_headers PRIVATE ${PURI_COMMAND_FLAGS})
    target_link_libraries(puri_headers PRIVATE puri_fmt nlohmann_json::nlohmann_json)
    target_precompile_headers(puri_headers PRIVATE cmake/headers.hpp)
  endif()
  target_precompile_headers(${target} REUSE_FROM puri_headers)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()

# Sets puri_<name> to the target for a part of the command, and makes that target if it is new.
macro(puri_target name unit)
  if(PURI_FEW_UNITS)
    set(puri_${name} puri_${unit}_unit)
  else()
    set(puri_${name} puri_${name})
  endif()
  if(NOT TARGET ${puri_${name}})
    add_library(${puri_${name}} OBJECT)
    puri_part_of_command(${puri_${name}})
    target_link_libraries(puri_internals PUBLIC ${puri_${name}})
  endif()
endmacro()

# Adds src/<name> to `target`. Its include path is a folder with a link to that one layer, so
# including a header against the arrows fails to compile.
function(puri_layer_sources target name)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(view ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${folder} ${view}/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${view})

  puri_sources(sources ${folder}/*.cpp ${folder}/*/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/*texts.toml ${folder}/*/*texts.toml)
  puri_texts(${target} ${PROJECT_SOURCE_DIR}/src puri ${catalogues})
endfunction()

# One of the command's layers. With PURI_FEW_UNITS, those of one `unit` are compiled together.
function(puri_layer name unit)
  cmake_parse_arguments(layer "" "" "USES;PRIVATE" ${ARGN})
  puri_target(${name} ${unit})
  set(target ${puri_${name}})
  set(puri_${name} ${target} PARENT_SCOPE)
  puri_layer_sources(${target} ${name})
  target_link_libraries(${target} PRIVATE ${layer_PRIVATE})
  foreach(used IN LISTS layer_USES)
    if(NOT puri_${used} STREQUAL target)
      target_link_libraries(${target} PUBLIC ${puri_${used}})
    endif()
  endforeach()
endfunction()
