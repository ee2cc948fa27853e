#include "cli/dispatch.hpp"
#include "inputs/validator/reversed.hpp"
#include "sandbox/process.hpp"

int main(int argc, char** argv) {
  puri::serve_if_supervisor(argc, argv);
  puri::inputs::serve_if_reversing(argc, argv);
  return puri::run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc});
}
