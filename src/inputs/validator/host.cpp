// The process in which a validator runs backwards. It reads a plan and prints a transcript.

#include <array>

#include "inputs/validator/bytes.hpp"
#include "inputs/validator/input_writer.hpp"
#include "inputs/validator/reversed.hpp"
#include "sandbox/guest.hpp"

namespace puri::inputs {
namespace {

InputWriter* running_writer = nullptr;

[[noreturn]] void print_transcript(End end) {
  stop_ticking();
  InputWriter* writer = std::exchange(running_writer, nullptr);
  reply_and_exit(writer != nullptr ? packed(writer->finish(end)) : "");
}

constexpr int tick_ms = 25;
int ticks_left = 0;

// Past a failed check, a validator that has stopped reading for long is most likely stuck.
void on_tick(int /*signal*/) {
  constexpr std::int64_t bytes_checked_in_a_tick = 50'000;
  static std::int64_t last_bytes = -1;
  static std::int64_t idle_ticks = 0;
  const Transcript& so_far = running_writer->so_far();
  idle_ticks = std::exchange(last_bytes, so_far.bytes) == so_far.bytes ? idle_ticks + 1 : 0;
  if (!so_far.failures.empty() && idle_ticks > so_far.bytes / bytes_checked_in_a_tick)
    print_transcript(End::crashed);
  if (--ticks_left == 0) print_transcript(End::out_of_time);
}

}  // namespace

void serve_if_reversing(int argc, char** argv) {
  if (argc != 3 || std::string_view(argv[0]) != own_program ||
      std::string_view(argv[1]) != reversing_flag)
    return;
  const auto plan = unpacked<Plan>(read_file("-", SIZE_MAX / 2));
  reserve_output();
  auto* reads = static_cast<Reads**>(load_symbol(argv[2], "puri_reads"));
  auto* validate = reinterpret_cast<int (*)(int, char**)>(load_symbol(argv[2], "main"));
  if (!plan || reads == nullptr || validate == nullptr) reply_and_exit("");

  InputWriter writer(*plan, print_transcript);
  *reads = running_writer = &writer;
  // A validator that goes on past a failed check may well crash or never end. What it has read by
  // then still shows what to change. Printing it is not safe in a handler, but at worst it is lost.
  ticks_left = (plan->most_bytes < largest_made ? 1000 : 8000) / tick_ms;
  watch_guest([](int /*signal*/) { print_transcript(End::crashed); }, on_tick, tick_ms);
  std::array<char*, 2> arguments{argv[2]};
  print_transcript(validate(1, arguments.data()) == 0 ? End::complete : End::crashed);
}

}  // namespace puri::inputs
