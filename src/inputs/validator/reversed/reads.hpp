#pragma once

// All that passes between puri and a validator that was built against the testlib.h beside this.
// The two may come from different compilers, so it has only plain types.
namespace puri::inputs {

enum class Extent { word, line, character };

/// The steps of a grammar. `line` and `name` together tell one place in it from another.
class Reads {
 public:
  /// A real number counts in units of its last decimal.
  virtual long long number(int line, const char* name, long long low, long long high,
                           int decimals) = 0;
  /// The result lasts until the next call.
  virtual const char* text(int line, const char* name, const char* pattern, Extent extent) = 0;
  /// Whether the file ends here, or the line.
  virtual bool ends(int line, bool of_file) = 0;
  virtual void separator(char character) = 0;
  /// A check does not hold. The grammar goes on, so that one run shows all that is wrong.
  virtual void failed(int line) = 0;
  virtual void starts_test() = 0;

 protected:
  ~Reads() = default;
};

}  // namespace puri::inputs
