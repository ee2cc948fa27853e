// Stands in for testlib when a validator is run backwards: each read asks puri for a value.
#pragma once

// Validators rely on testlib for these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "reads.hpp"

extern "C" {
// One file includes this, and g++ builds it as a whole program.
// NOLINTNEXTLINE(misc-definitions-in-headers,clang-diagnostic-unknown-attributes)
[[gnu::externally_visible]] puri::inputs::Reads* puri_reads;
}

namespace puri::inputs {

/// A read's name. The line is that of the call, since a default argument is worked out there.
struct Named {
  Named(const char* name, int at = __builtin_LINE()) : text(name), line(at) {}
  Named(const std::string& name, int at = __builtin_LINE()) : text(name.c_str()), line(at) {}

  const char* text;
  int line;
};

#define PURI_NAMED Named name = "", int line = __builtin_LINE()

inline void check(bool holds, int line) {
  if (!holds) puri_reads->failed(line);
}

[[noreturn]] inline void refuse(int line) {
  puri_reads->failed(line);
  std::abort();
}

struct Input {
  using Extent = puri::inputs::Extent;

  long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, PURI_NAMED) {
    return puri_reads->number(line, name.text, low, high, 0);
  }
  int readInt(int low = INT_MIN, int high = INT_MAX, PURI_NAMED) {
    return static_cast<int>(readLong(low, high, name, line));
  }
  int readInteger(int low = INT_MIN, int high = INT_MAX, PURI_NAMED) {
    return readInt(low, high, name, line);
  }
  unsigned long long readUnsignedLong(unsigned long long low = 0,
                                      unsigned long long high = ULLONG_MAX, PURI_NAMED) {
    constexpr unsigned long long most = LLONG_MAX;
    return readLong(std::min(low, most), std::min(high, most), name, line);
  }

  double readStrictDouble(double low, double high, int least_decimals, int most_decimals,
                          PURI_NAMED) {
    const int decimals = std::max(least_decimals, std::min(most_decimals, 2));
    const double unit = std::pow(10, decimals);
    const auto units = [](double value) { return std::llround(std::clamp(value, -1e18, 1e18)); };
    return puri_reads->number(line, name.text, units(std::ceil(low * unit - 1e-9)),
                              units(std::floor(high * unit + 1e-9)), decimals) /
           unit;
  }
  double readStrictReal(double low, double high, int least, int most, PURI_NAMED) {
    return readStrictDouble(low, high, least, most, name, line);
  }
  double readDouble(double low = -1e3, double high = 1e3, PURI_NAMED) {
    return readStrictDouble(low, high, 2, 2, name, line);
  }
  double readReal(double low = -1e3, double high = 1e3, PURI_NAMED) {
    return readDouble(low, high, name, line);
  }

  std::string readToken(const std::string& form = "[^]+", PURI_NAMED) {
    return puri_reads->text(line, name.text, form.c_str(), Extent::word);
  }
  std::string readWord(const std::string& form = "[^]+", PURI_NAMED) {
    return readToken(form, name, line);
  }
  std::string readLine(const std::string& form = "[^]*", PURI_NAMED) {
    return puri_reads->text(line, name.text, form.c_str(), Extent::line);
  }
  std::string readString(const std::string& form = "[^]*", PURI_NAMED) {
    return readLine(form, name, line);
  }
  char readChar(Named name = "") {
    return *puri_reads->text(name.line, name.text, "[^]", Extent::character);
  }

  template <class Read>
  auto spaced(int count, Read read) {
    std::vector<decltype(read())> values;
    for (int i = 0; i < count; ++i) {
      if (i > 0) readSpace();
      values.push_back(read());
    }
    return values;
  }
  std::vector<int> readInts(int count, int low, int high, Named name = "", int /*base*/ = 1) {
    return spaced(count, [&] { return readInt(low, high, name, name.line); });
  }
  std::vector<long long> readLongs(int count, long long low, long long high, Named name = "",
                                   int /*base*/ = 1) {
    return spaced(count, [&] { return readLong(low, high, name, name.line); });
  }
  std::vector<double> readDoubles(int count, double low, double high, Named name = "",
                                  int /*base*/ = 1) {
    return spaced(count, [&] { return readDouble(low, high, name, name.line); });
  }
  std::vector<std::string> readTokens(int count, const std::string& form, Named name = "",
                                      int /*base*/ = 1) {
    return spaced(count, [&] { return readToken(form, name, name.line); });
  }
  std::vector<std::string> readWords(int count, const std::string& form, Named name = "",
                                     int base = 1) {
    return readTokens(count, form, name, base);
  }
  std::vector<std::string> readLines(int count, const std::string& form, Named name = "",
                                     int /*base*/ = 1) {
    std::vector<std::string> lines;
    for (int i = 0; i < count; ++i) lines.push_back(readLine(form, name, name.line));
    return lines;
  }

  char readChar(char character) {
    puri_reads->separator(character);
    return character;
  }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof() {}
  void skipBlanks() {}
  bool eof(int line = __builtin_LINE()) { return puri_reads->ends(line, true); }
  bool seekEof(int line = __builtin_LINE()) { return eof(line); }
  bool eoln(int line = __builtin_LINE()) { return puri_reads->ends(line, false); }
  bool seekEoln(int line = __builtin_LINE()) { return eoln(line); }

  void puri_check(bool holds, int line) { check(holds, line); }
  [[noreturn]] void puri_refuse(int line) { refuse(line); }
};

}  // namespace puri::inputs

using InStream = puri::inputs::Input;
inline InStream inf;

inline void puri_check(bool holds, int line) { puri::inputs::check(holds, line); }
[[noreturn]] inline void puri_refuse(int line) { puri::inputs::refuse(line); }
#define ensure(condition) puri_check(static_cast<bool>(condition), __LINE__)
#define ensuref(condition, ...) puri_check(static_cast<bool>(condition), __LINE__)
#define quit(...) puri_refuse(__LINE__)
#define quitf(...) puri_refuse(__LINE__)

inline void registerValidation(int /*argc*/ = 0, char** /*argv*/ = nullptr) {}
inline void setTestCase(int /*number*/) { puri_reads->starts_test(); }
inline void unsetTestCase() {}

class pattern {
 public:
  pattern(std::string form) : form_(std::move(form)) {}
  operator std::string() const { return form_; }

 private:
  std::string form_;
};

// With these exact types, a call prefers it to std::format, which a validator may see as well.
template <class... Values>
std::string format(const char* form, Values&&... values) {
  char text[4096];
  std::snprintf(text, sizeof text, form, values...);
  return text;
}

template <class... Values>
std::string format(const std::string& form, Values&&... values) {
  return ::format(form.c_str(), std::forward<Values>(values)...);
}

template <class Value>
std::string vtos(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <class Value>
std::string toString(const Value& value) {
  return vtos(value);
}

inline std::string compress(const std::string& text) { return text; }
inline std::string englishEnding(int /*number*/) { return "th"; }

inline std::string trim(const std::string& text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string::npos) return "";
  return text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char character : text) {
    if (character == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += character;
    }
  }
  return pieces;
}
