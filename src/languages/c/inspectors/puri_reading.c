// Linked into the checked build of a C or C++ program, where it stands in for the library's ways to
// read an int. No sanitizer notices a number in the input that is too large for one.
#include <limits.h>
#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { longest_format = 100 };

static int narrowed(long long value) {
  if (value >= INT_MIN && value <= INT_MAX) return (int)value;
  fprintf(stderr, "\nruntime error: integer overflow: %lld cannot be represented in type 'int'\n",
          value);
  __sanitizer_print_stack_trace();
  _Exit(1);
}

// Whether each conversion takes one argument, and counts towards the result.
static int is_plain(const char* format) {
  return strlen(format) < longest_format && strchr(format, '%') != NULL &&
         strpbrk(format, "*[n$") == NULL && strstr(format, "%%") == NULL;
}

// `piece` is one conversion and the text before it, with room to grow.
static int scan_one(char* piece, void* target) {
  char* conversion = strchr(piece, '%');
  if (strcmp(conversion, "%d") != 0) return fscanf(stdin, piece, target);
  strcpy(conversion, "%lld");
  long long value = 0;
  const int result = fscanf(stdin, piece, &value);
  if (result == 1) *(int*)target = narrowed(value);
  return result;
}

static int scan_each(const char* format, va_list targets) {
  int count = 0;
  for (const char* percent; (percent = strchr(format, '%')) != NULL; ++count) {
    const size_t length = (size_t)(percent - format) + strspn(percent, "%0123456789hlLjzt") + 1;
    if (length > strlen(format)) return count;
    char piece[longest_format + 3] = "";
    memcpy(piece, format, length);
    format += length;
    const int result = scan_one(piece, va_arg(targets, void*));
    if (result != 1) return count > 0 ? count : result;
  }
  if (*format != '\0') vfscanf(stdin, format, targets);
  return count;
}

__attribute__((weak)) int scanf(const char* format, ...) {
  va_list targets;
  va_start(targets, format);
  const int result = is_plain(format) ? scan_each(format, targets) : vscanf(format, targets);
  va_end(targets);
  return result;
}

#ifdef __cplusplus
// std::istream's operator>> for long long and for int. They go by the linker's names, since
// <istream> would take longer to compile than most programs do.
void* read_long_long(void* stream, long long* value) __asm__("_ZNSirsERx");
__attribute__((weak)) void* read_int(void* stream, int* value) __asm__("_ZNSirsERi");

void* read_int(void* stream, int* value) {
  long long wide = *value;
  read_long_long(stream, &wide);
  *value = narrowed(wide);
  return stream;
}
#endif
