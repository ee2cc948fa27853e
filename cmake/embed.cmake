# Run by puri_embed: writes a C++ source, OUTPUT, that holds the bytes of the files that LISTING
# names. The assembler reads them, since a string literal may be neither long nor binary.
file(READ ${LISTING} files)
string(MAKE_C_IDENTIFIER ${NAMESPACE}_${FUNCTION}_bytes label)
set(data "")
set(sizes "")
foreach(path IN LISTS files)
  file(RELATIVE_PATH name ${ROOT} ${path})
  file(SIZE ${path} size)
  string(LENGTH ${name} length)
  string(APPEND data ".ascii \"${name}\"\n.incbin \"${path}\"\n.byte 0\n")
  string(APPEND sizes "      {${length}, ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}.s ".pushsection .rodata.${label}, \"a\"\n${label}:\n${data}.popsection\n")
file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

asm(R\"(.include \"${OUTPUT}.s\")\");
extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${label}[];

namespace ${NAMESPACE} {
EmbeddedFiles ${FUNCTION}() {
  static constexpr EmbeddedSizes sizes[] = {
${sizes}  };
  static const std::vector<EmbeddedFile> files = files_at(${label}, sizes);
  return files;
}
}
")
