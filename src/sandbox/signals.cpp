#include "sandbox/signals.hpp"

#include <csignal>
#include <cstring>

namespace puri {

Cause cause_of(int signal) {
  if (signal == 0) return Cause::none;
  if (signal == SIGKILL) return Cause::killed;
  if (signal == SIGXCPU) return Cause::out_of_cpu;
  if (signal == SIGXFSZ) return Cause::file_too_large;
  if (signal == SIGSYS) return Cause::forbidden_call;
  return signal == SIGABRT ? Cause::aborted : Cause::crashed;
}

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
