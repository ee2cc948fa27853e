#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/engine.hpp"

// Each target takes any bytes, and aborts if the code breaks a promise on them.
namespace puri::fuzz {

void read_input(const Engine& engine, std::string_view bytes);
void infer_from_path(std::string_view bytes);
void prepare_java(std::string_view bytes);
void simplify_any_text(std::string_view bytes);
void use_format(std::string_view bytes);
void read_sample_names(std::string_view bytes);
void propose_for_sample(std::string_view bytes);
void read_companion(std::string_view bytes);
void read_readme(std::string_view bytes);
void read_stated_rules(std::string_view bytes);
void edit_any_source(std::string_view bytes);
void mark_any_source(std::string_view bytes);
void replay_any_events(std::string_view bytes);
void read_lesson(std::string_view bytes);
void show_narration(std::string_view bytes);
void use_function(std::string_view bytes);
void read_run(std::string_view bytes);
void screen_request(std::string_view bytes);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

inline void require_safe_to_print(std::string_view text) {
  require(text.find('\x1B') == std::string_view::npos, "a text is safe to print");
}

}  // namespace puri::fuzz
