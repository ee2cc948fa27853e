#include "testlib.h"

int main(int argc, char** argv) {
  registerValidation(argc, argv);
  const int count = inf.readInt(1, 1000, "count");
  inf.readEoln();
  for (int i = 1; i <= count; ++i) {
    inf.readInt(1, 1000, "number");
    if (i < count) inf.readSpace();
  }
  inf.readEoln();
  inf.readEof();
}
