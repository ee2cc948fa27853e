// Calls solution() with the JSON array on stdin. src/program/calling.cpp includes this after the
// program, and reads what it prints. It must be C++14, and it includes no header whose global
// names, such as `read`, the program may have taken for itself.
#pragma once

#undef int

#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

extern "C" int puri_dup(int) asm("dup");
extern "C" int puri_dup2(int, int) asm("dup2");

namespace puri_caller {

struct Reader {
  const char* unread;

  [[noreturn]] static void refuse() {
    std::fputs("The arguments do not have the types that solution() takes.\n", stderr);
    std::exit(1);
  }

  bool takes(char symbol) {
    while (*unread != '\0' && *unread <= ' ') ++unread;
    return *unread == symbol && ++unread != nullptr;
  }

  template <class Number>
  std::enable_if_t<std::is_arithmetic<Number>::value> read_value(Number& number) {
    char* after = nullptr;
    if (std::is_integral<Number>::value) {
      const long long whole = std::strtoll(unread, &after, 10);
      number = static_cast<Number>(whole);
      if (static_cast<long long>(number) != whole || *after == '.') refuse();
    } else {
      number = static_cast<Number>(std::strtod(unread, &after));
    }
    if (after == unread) refuse();
    unread = after;
  }

  void read_value(bool& truth) {
    truth = takes('t');
    if (!truth && !takes('f')) refuse();
    while (*unread >= 'a') ++unread;
  }

  // puri writes \u only for control characters.
  void read_value(std::string& letters) {
    if (!takes('"')) refuse();
    for (; *unread != '"'; ++unread) {
      if (*unread == '\0') refuse();
      if (*unread != '\\') {
        letters += *unread;
      } else if (*++unread == 'u') {
        letters += static_cast<char>(std::stoi(std::string(unread + 1, 4), nullptr, 16));
        unread += 4;
      } else {
        const std::size_t known = std::string("bfnrt").find(*unread);
        letters += known == std::string::npos ? *unread : "\b\f\n\r\t"[known];
      }
    }
    ++unread;
  }

  void read_value(char& letter) {
    std::string letters;
    read_value(letters);
    letter = letters[0];
  }

  template <class Element>
  void read_value(std::vector<Element>& elements) {
    if (!takes('[')) refuse();
    for (; !takes(']'); takes(',')) {
      Element element{};
      read_value(element);
      elements.push_back(std::move(element));
    }
    // Spare room would hide an index past the end from the sanitizers.
    elements.shrink_to_fit();
  }
};

struct Writer {
  std::string written;

  template <class Number>
  std::enable_if_t<std::is_integral<Number>::value> write_value(Number number) {
    written += std::to_string(number);
  }

  void write_value(double number) {
    char digits[32];
    written.append(digits, std::snprintf(digits, sizeof digits, "%.17g", number));
  }
  void write_value(long double number) { write_value(static_cast<double>(number)); }
  void write_value(bool truth) { written += truth ? "true" : "false"; }
  void write_value(char letter) { write_value(std::string(1, letter)); }
  void write_value(const char* letters) { write_value(std::string(letters)); }

  void write_value(const std::string& letters) {
    written += '"';
    for (const unsigned char letter : letters) {
      char escape[8];
      if (letter < ' ' || letter == '"' || letter == '\\') {
        written.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
      } else {
        written += static_cast<char>(letter);
      }
    }
    written += '"';
  }

  template <class Element>
  void write_value(const std::vector<Element>& elements) {
    written += '[';
    for (const Element& element : elements) {
      if (written.back() != '[') written += ',';
      write_value(element);
    }
    written += ']';
  }
};

// Each value of the array goes to the parameter that `given` names.
template <class Result, class... Parameters, std::size_t... places, std::size_t... given>
void call_with(Result (*function)(Parameters...), std::index_sequence<places...> /*all*/,
               std::index_sequence<given...> /*order*/) {
  std::string json;
  char chunk[1 << 14];
  while (const std::size_t bytes = std::fread(chunk, 1, sizeof chunk, stdin))
    json.append(chunk, bytes);
  std::tuple<std::decay_t<Parameters>...> arguments;
  Reader reader{json.c_str()};
  reader.takes('[');
  (void)std::initializer_list<bool>{
      (reader.read_value(std::get<given>(arguments)), reader.takes(','))...};

  std::FILE* results = fdopen(puri_dup(1), "w");
  puri_dup2(2, 1);
  // What it printed before a crash is what shows why.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  Writer writer{"\036puri-result\036"};
  writer.write_value(function(std::forward<Parameters>(std::get<places>(arguments))...));
  std::fwrite(writer.written.data(), 1, writer.written.size(), results);
  std::fclose(results);
}

template <class Result, class... Parameters>
void call(Result (*function)(Parameters...)) {
  call_with(function, std::index_sequence_for<Parameters...>(), std::index_sequence<PURI_PLACES>());
}

}  // namespace puri_caller

int main() { puri_caller::call(solution); }
