#pragma once

#include "inputs/validator/chooser.hpp"
#include "inputs/validator/transcript.hpp"

namespace puri::inputs {

/// Answers the reads of one run of a grammar, from a plan or from the plan's input, and writes
/// down what happened.
class InputWriter final : public Reads {
 public:
  /// It must not return.
  using CutShort = std::function<void(End)>;

  /// The plan must outlive it.
  InputWriter(const Plan& plan, CutShort cut_short);

  long long number(int line, const char* name, long long low, long long high,
                   int decimals) override;
  const char* text(int line, const char* name, const char* pattern, Extent extent) override;
  bool ends(int line, bool of_file) override;
  void separator(char character) override;
  void failed(int line) override;
  void starts_test() override { transcript_.has_tests = true; }

  [[nodiscard]] const Transcript& so_far() const { return transcript_; }
  /// Call it once.
  Transcript finish(End end);

 private:
  struct Seen {
    const Rule* rule;
    std::int64_t last_read = 0;
    /// The last pattern that it had, and what its rule leaves of that.
    std::string source;
    Pattern pattern;
  };

  std::size_t index_of(int line, const char* name, SiteKind kind);
  std::string_view take_input(Extent extent);
  void write(std::size_t site, std::string_view spelling, Range bounds, std::int64_t value);
  void note_recent();

  const Plan& plan_;
  CutShort cut_short_;
  Chooser chooser_{plan_};
  std::string_view unread_;
  Transcript transcript_;
  std::vector<Seen> seen_;
  std::int64_t reads_ = 0;
  /// The number of the first read on the last line that has any.
  std::int64_t line_start_ = 0;
  bool is_line_new_ = true;
  bool is_file_over_ = false;
  std::string last_text_;
};

}  // namespace puri::inputs
