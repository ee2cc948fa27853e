add_executable(puri_cases cases.cpp)
target_link_libraries(puri_cases PRIVATE puri_problems puri_render)
