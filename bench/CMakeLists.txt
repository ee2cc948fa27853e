add_executable(puri_cases cases.cpp)
target_link_libraries(puri_cases PRIVATE puri_internals)

add_executable(puri_simulate simulate.cpp)
add_executable(puri_parse_number parse_number.cpp)
target_link_libraries(puri_parse_number PRIVATE puri::gmp)

add_custom_target(puri_bench DEPENDS puri_command puri_cases puri_simulate puri_parse_number)
