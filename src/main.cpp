#include "cli/dispatch.hpp"
#include "process/process.hpp"

int main(int argc, char** argv) {
  puri::serve_if_supervisor(argc, argv);
  return puri::run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc});
}
