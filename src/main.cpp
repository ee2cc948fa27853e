#include "cli/app.hpp"

int main(int argc, char** argv) { return puri::run_app({argv + (argc > 0 ? 1 : 0), argv + argc}); }
