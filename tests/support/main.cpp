#include <gtest/gtest.h>

#include "inputs/validator/reversed.hpp"
#include "sandbox/process.hpp"

// Some tests run programs from this process, which is then their supervisor too.
int main(int argc, char** argv) {
  puri::serve_if_supervisor(argc, argv);
  puri::inputs::serve_if_reversing(argc, argv);
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
