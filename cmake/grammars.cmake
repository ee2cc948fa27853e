# tree-sitter's grammars, which Debian does not have. Their makers publish them as C sources on npm.
enable_language(C)
set(PURI_GRAMMARS ${PROJECT_SOURCE_DIR}/node_modules CACHE PATH "Where the tree-sitter-* folders are")

set(PURI_GRAMMAR_NAMES c cpp java javascript python)

add_library(puri_grammars STATIC)
foreach(language IN LISTS PURI_GRAMMAR_NAMES)
  file(GLOB sources ${PURI_GRAMMARS}/tree-sitter-${language}/src/*.c)
  if(NOT sources)
    message(FATAL_ERROR "tree-sitter-${language} is not in ${PURI_GRAMMARS}. Run `npm ci` first.")
  endif()
  target_sources(puri_grammars PRIVATE ${sources})
endforeach()
# They are mostly tables, and not puri's to warn about or to check.
set_target_properties(puri_grammars PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF
                      COMPILE_OPTIONS "-w;-O1")
