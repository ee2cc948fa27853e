# puri::puri, and how it is installed.
add_library(puri STATIC src/library/puri.cpp
            $<TARGET_OBJECTS:puri_base> $<TARGET_OBJECTS:puri_engines>)
add_library(puri::puri ALIAS puri)
set_target_properties(puri puri_base puri_engines PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(puri PUBLIC cxx_std_20)
target_link_libraries(puri PRIVATE puri::gmp puri::utf8proc)
target_include_directories(puri PRIVATE $<TARGET_PROPERTY:puri_base,INTERFACE_INCLUDE_DIRECTORIES>)

file(GLOB include_folders CONFIGURE_DEPENDS include problems/*/include)
foreach(folder IN LISTS include_folders)
  target_include_directories(puri PUBLIC $<BUILD_INTERFACE:${folder}>)
endforeach()

# A project that fetches puri does not want it in its own installation.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

list(TRANSFORM include_folders APPEND /)
install(DIRECTORY ${include_folders} TYPE INCLUDE)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(puri-config-version.cmake COMPATIBILITY AnyNewerVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/puri)
install(TARGETS puri EXPORT puri-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT puri-targets NAMESPACE puri:: DESTINATION ${package_folder})
install(FILES cmake/puri-config.cmake cmake/puri-libraries.cmake
              ${PROJECT_BINARY_DIR}/puri-config-version.cmake
        DESTINATION ${package_folder})
