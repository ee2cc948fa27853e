# The sources that match the patterns, without the tests that stand beside them.
function(puri_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A release build compiles each layer as one unit, since most of a small file's time goes on its
# headers. So the private names of a layer's files must differ. The command's layers are units
# in any other build too, unless it says otherwise.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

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
    target_compile_options(puri_${name} PRIVATE ${PURI_COMMAND_FLAGS})
    if(NOT DEFINED CMAKE_UNITY_BUILD)
      set_target_properties(puri_${name} PROPERTIES UNITY_BUILD ON)
    endif()
  endif()

  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/*texts.toml)
  puri_texts(puri_${name} ${name} puri ${catalogues})
endfunction()
