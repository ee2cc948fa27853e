include(${CMAKE_CURRENT_LIST_DIR}/puri-libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/puri-targets.cmake)
