# The C libraries behind libpuri.a. Both the build and the installed package read this file.

# Defines puri::<name>, from the static library where there is one.
function(puri_find_library name header)
  if(TARGET puri::${name})
    return()
  endif()
  find_library(PURI_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  find_path(PURI_${name}_INCLUDE ${header} REQUIRED)
  add_library(puri::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(puri::${name} PROPERTIES
                        IMPORTED_LOCATION ${PURI_${name}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${PURI_${name}_INCLUDE})
endfunction()

puri_find_library(gmp gmp.h)
puri_find_library(utf8proc utf8proc.h)
