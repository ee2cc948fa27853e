#include "sandbox/signals.hpp"

#include <csignal>
#include <cstring>

namespace puri {

std::string signal_name(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "Segfault";
    case SIGBUS:
      return "BusError";
    case SIGFPE:
      return "DivisionByZero";
    case SIGILL:
      return "IllegalInstruction";
    case SIGABRT:
      return "Abort";
    default:
      return sigabbrev_np(signal) != nullptr ? std::string("SIG") + sigabbrev_np(signal) : "Signal";
  }
}

}  // namespace puri
