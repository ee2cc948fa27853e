# Sources made at build time: message catalogues and embedded files.
add_executable(puri_compile_texts tools/compile_texts.cpp)
target_link_libraries(puri_compile_texts PRIVATE puri_toml)
# Everything waits for this tool, which runs for a few milliseconds.
target_compile_options(puri_compile_texts PRIVATE -O0)

# Everything generated, for tools that read the code without building it.
add_custom_target(puri_generated)

# Turns each catalogue <root>/<path>.toml into the header "<path>.hpp" of `target`.
function(puri_texts target root namespace)
  set(generated ${PROJECT_BINARY_DIR}/generated/${target})
  foreach(catalogue IN LISTS ARGN)
    file(RELATIVE_PATH path ${root} ${catalogue})
    string(REGEX REPLACE "/engine|\\.toml$" "" path ${path})
    string(MAKE_C_IDENTIFIER ${path} name)
    set(header ${generated}/${path}.hpp)
    get_filename_component(folder ${header} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(
      OUTPUT ${header}
      COMMAND puri_compile_texts ${catalogue} ${header} ${namespace} ${name}
      DEPENDS puri_compile_texts ${catalogue} VERBATIM)
    add_custom_target(puri_${name} DEPENDS ${header})
    add_dependencies(${target} puri_${name})
    add_dependencies(puri_generated puri_${name})
  endforeach()
  target_include_directories(${target} PUBLIC ${generated})
endfunction()

# Defines `EmbeddedFiles <namespace>::<function>()` in `target`: the files, named from `root`.
function(puri_embed_files target namespace function root)
  string(MAKE_C_IDENTIFIER ${namespace}_${function} stem)
  set(source ${PROJECT_BINARY_DIR}/generated/${stem}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  # The course's paths are more than Linux allows in one argument.
  set(listing ${PROJECT_BINARY_DIR}/generated/${stem}.list)
  file(GENERATE OUTPUT ${listing} CONTENT "${ARGN}")
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DNAMESPACE=${namespace} -DFUNCTION=${function}
            -DROOT=${root} -DLISTING=${listing} -P ${script}
    DEPENDS ${ARGN} ${listing} ${script} VERBATIM)
  add_custom_target(${stem} DEPENDS ${source})
  add_dependencies(${target} ${stem})
  add_dependencies(puri_generated ${stem})
  target_sources(${target} PRIVATE ${source})
endfunction()

# The same for the files under `root` that match the patterns.
function(puri_embed target namespace function root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  puri_embed_files(${target} ${namespace} ${function} ${root} ${files})
endfunction()

# The same for entry points in web/, each bundled with all that it imports.
function(puri_bundle target namespace function)
  set(root ${PROJECT_BINARY_DIR}/generated)
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE bundles)
  add_custom_command(
    OUTPUT ${bundles}
    COMMAND ${PURI_ESBUILD} ${ARGN} --bundle --minify --format=esm --charset=utf8
            --log-level=warning --outdir=${root}/web
    DEPENDS ${modules} ${PROJECT_SOURCE_DIR}/package-lock.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  puri_embed_files(${target} ${namespace} ${function} ${root}/web ${bundles})
endfunction()
