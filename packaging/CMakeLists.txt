# What is installed beside the command and the library, and how CPack packs it all.

foreach(name man_page completions)
  add_executable(puri_${name} ${name}.cpp)
  target_link_libraries(puri_${name} PRIVATE puri_internals)
  target_compile_options(puri_${name} PRIVATE -O0)
endforeach()
target_compile_definitions(puri_man_page PRIVATE PURI_VERSION="${PROJECT_VERSION}")
puri_texts(puri_man_page ${PROJECT_SOURCE_DIR} puri ${CMAKE_CURRENT_SOURCE_DIR}/man_texts.toml)

set(made ${CMAKE_CURRENT_BINARY_DIR})
foreach(locale en ko)
  add_custom_command(OUTPUT ${locale}.1.gz DEPENDS puri_man_page VERBATIM
                     COMMAND puri_man_page ${locale} > ${locale}.1
                     COMMAND gzip -9nf ${locale}.1)
endforeach()
foreach(shell bash zsh)
  add_custom_command(OUTPUT puri.${shell} DEPENDS puri_completions VERBATIM
                     COMMAND puri_completions ${shell} > puri.${shell})
endforeach()
add_custom_target(puri_installables ALL DEPENDS puri_command en.1.gz ko.1.gz puri.bash puri.zsh)

set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${CMAKE_INSTALL_DOCDIR})
install(TARGETS puri_command)
install(FILES ${made}/en.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME puri.1.gz)
install(FILES ${made}/ko.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/ko/man1 RENAME puri.1.gz)
install(FILES ${made}/puri.bash DESTINATION ${share}/bash-completion/completions RENAME puri)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES ${made}/puri.zsh DESTINATION ${share}/zsh/${folder} RENAME _puri)
endforeach()
install(FILES ../README.md ../README.ko.md ../CHANGELOG.md NOTICE DESTINATION ${docs})
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION ${docs})

# The notices of the very builds that are linked in. They are optional because other systems keep
# them elsewhere; the package's test checks for them.
foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libyaml-cpp-dev
                libutf8proc-dev libxxhash-dev libgmp-dev libseccomp-dev libgumbo-dev libevent-dev
                libtree-sitter-dev libdtl-dev zlib1g-dev libsqlite3-dev libcmark-gfm-dev libstdc++6)
  get_filename_component(notice /usr/share/doc/${package}/copyright REALPATH)
  install(FILES ${notice} DESTINATION ${docs}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
foreach(language IN LISTS PURI_GRAMMAR_NAMES)
  install(FILES ${PURI_GRAMMARS}/tree-sitter-${language}/LICENSE DESTINATION ${docs}/licences
          RENAME tree-sitter-${language}.txt)
endforeach()
set(modules ${PROJECT_SOURCE_DIR}/node_modules)
file(GLOB page_parts RELATIVE ${modules}
     ${modules}/@codemirror/* ${modules}/@lezer/* ${modules}/@dagrejs/*)
foreach(package ${page_parts} @marijn/find-cluster-break crelt katex style-mod w3c-keyname)
  string(REGEX REPLACE "^@(.*)/" "\\1-" name ${package})
  install(FILES ${modules}/${package}/LICENSE DESTINATION ${docs}/licences RENAME ${name}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${docs}/licences OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME puri-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The puri authors <authors@puri.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
    "Given a wrong program, puri finds a small input that breaks it, the faulty line
and a fix. It has a course, past problems and a workbench for the browser,
and works offline, in Korean and English. This package has the command and the
C++20 library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are for linking libpuri.a.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgmp-dev, libutf8proc-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, git, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, pypy3, xdg-utils")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
