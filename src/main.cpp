#include "cli/app.hpp"
#include "process/process.hpp"

int main(int argc, char** argv) {
  puri::serve_if_supervisor(argc, argv);
  return puri::run_app({argv + (argc > 0 ? 1 : 0), argv + argc});
}
