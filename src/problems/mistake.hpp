#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "problems/cases.hpp"
#include "problems/lesson/figure.hpp"

namespace puri {

/// What a program with some mistake does on one input.
struct Prediction {
  enum class Kind {
    prints,
    crashes,
    /// It crashes, or prints something other than the answer.
    fails,
    /// It may get away with it. If it fails, that is evidence for the mistake.
    may_fail,
    /// The input tells nothing.
    unknown,
    /// The model itself has broken down, so no program can be said to agree with it.
    unusable,
  };

  Kind kind;
  std::string output;

  static Prediction printing(std::string text) { return {Kind::prints, std::move(text)}; }
  bool operator==(const Prediction&) const = default;
};

/// The first step at which a model leaves the right method.
struct Divergence {
  Text text;
  doc::Figure right;
  doc::Figure wrong;
};

/// One natural form of a mistake, as a small model of the program.
struct Model {
  std::function<Prediction(const std::string& input)> predict;
  std::function<std::optional<Divergence>(const std::string& input)> divergence;
  /// Hears of inputs that are about to be asked for. It is empty where a prediction costs nothing.
  std::function<void(const std::vector<std::string>& inputs)> foresee;
};

/// How a program failed on its counterexample.
struct Symptoms {
  std::string input;
  std::string output;
  /// The crash's name and message, and what a sanitizer found.
  std::string crash;
  bool out_of_resources = false;
  /// How much more memory it took than on its lightest case.
  std::int64_t extra_memory_kb = 0;
};

struct Mistake {
  std::string id;
  /// What the program does, and what to look for. It does not give the solution away.
  Text text;
  std::vector<Model> models;
  /// For a mistake that the way of failing gives away.
  std::function<bool(const Symptoms&)> shows;
};

/// Something about an input that may explain which cases fail: a size, or a yes or no.
struct InputFeature {
  /// "M" for a size; "A equals B" for a yes or no.
  Text name;
  std::int64_t value;
  bool is_size = true;

  static InputFeature fact(const Text& sentence, bool holds) {
    return {sentence, holds ? 1 : 0, false};
  }
};

/// What a problem knows about how programs get it wrong.
struct KnownMistakes {
  std::vector<Mistake> mistakes;
  /// Many more cases, mostly small, from which a diagnosis picks those that tell it most.
  std::function<std::vector<Case>()> probes;
  /// The same features, in the same order, for every input. It may be empty.
  std::function<std::vector<InputFeature>(const std::string& input)> features;
  /// Where a prediction costs a run, only so many of the simplest inputs are worth one.
  std::size_t most_probes = SIZE_MAX;
  /// If set, no case is a probe that is larger or at full size, where a slow program would seem to
  /// behave differently.
  std::optional<std::size_t> largest_probe;
};

}  // namespace puri
