// It is pasted after the source, where it is known whether that has std::cout.
#undef flush
#undef cout
void puri_flush_streams(void) {
#ifdef _GLIBCXX_IOSTREAM
  // A function that runs before main may come before the streams are made.
  static const std::ios_base::Init streams;
  std::cout.flush();
#endif
}
