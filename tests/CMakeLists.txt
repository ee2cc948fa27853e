find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/src/*_test.cpp ${PROJECT_SOURCE_DIR}/problems/*_test.cpp
     *_test.cpp support/*.cpp)
add_executable(puri_tests ${sources})
add_dependencies(puri_tests puri_command)
target_link_libraries(puri_tests PRIVATE puri_internals rapidcheck GTest::gmock)
target_include_directories(puri_tests PRIVATE .
                           $<TARGET_PROPERTY:puri_engines,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(puri_tests PRIVATE
                           PURI_BINARY="$<TARGET_FILE:puri_command>"
                           PURI_COMPILE_TEXTS="$<TARGET_FILE:puri_compile_texts>"
                           PURI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests take far longer to compile than to run.
target_compile_options(puri_tests PRIVATE -O0)
target_precompile_headers(puri_tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem>
                          <random>)
set_target_properties(puri_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
# A suite whose name starts with Slow runs slow languages, or repeats a path that others take.
gtest_discover_tests(puri_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     TEST_FILTER Slow* PROPERTIES LABELS slow)
gtest_discover_tests(puri_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     TEST_FILTER -Slow* PROPERTIES LABELS quick)

add_test(NAME Serve.routes COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/serve/routes.test.js)
set_tests_properties(Serve.routes PROPERTIES LABELS quick COST 30
                     ENVIRONMENT PURI=$<TARGET_FILE:puri_command>)
file(GLOB editor_tests CONFIGURE_DEPENDS editor/*.test.js)
add_test(NAME Editor.logic COMMAND node --test ${editor_tests})
set_tests_properties(Editor.logic PROPERTIES LABELS quick COST 10
                     ENVIRONMENT PURI=$<TARGET_FILE:puri_command>)

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_executable(puri_fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(puri_fuzz PRIVATE puri_internals)
target_include_directories(puri_fuzz PRIVATE .)
target_link_options(puri_fuzz PRIVATE -fsanitize=fuzzer)

if(PURI_SANITIZE)
  add_dependencies(puri_tests puri_fuzz)
  set(fuzz_targets ${PURI_PROBLEMS} path java shrinker format names proposal companion readme
                   statement edits marks events lesson narration function run request)
  list(JOIN fuzz_targets " " names)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/fuzz_targets.txt "${names}\n")
  foreach(name IN LISTS fuzz_targets)
    add_test(NAME Fuzz.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run.sh
             $<TARGET_FILE:puri_fuzz> ${name} -seed=1 -runs=3000 -max_total_time=3)
    set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz)
  endforeach()
else()
  # With a cost, these long ones start first and leave no processor idle at the end.
  file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
  foreach(script IN LISTS browser_tests)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME Browser.${name} COMMAND node --test ${script})
    set_tests_properties(Browser.${name} PROPERTIES LABELS browser COST 30
                         ENVIRONMENT PURI=$<TARGET_FILE:puri_command>)
  endforeach()
  foreach(name package fetch setup embed)
    add_test(NAME Install.${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/${name}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(Install.${name} PROPERTIES LABELS install COST 30)
  endforeach()
endif()
