#pragma once

#include "problems/pack/own_problems.hpp"

// Problems and samples as other tools keep or send them.

namespace puri {

/// A problem that another tool has described.
struct Imported {
  /// One that `is_plain_id` accepts.
  std::string id;
  ProblemParts parts;
};

inline constexpr std::size_t most_samples = 200;

// companion.cpp
inline constexpr std::size_t largest_message = 8 << 20;

/// A problem as the Competitive Companion extension sends it, and as cph keeps it. It takes any
/// bytes, and trusts no field. Throws UsageError.
Imported read_companion_json(std::string_view text);

/// Such as "cf-954g" or "abc300_a". For another site it is made of the title, and may be empty.
std::string id_for(const std::string& link, const std::string& title);

// hub.cpp: what the BaekjoonHub extension writes beside each accepted solution.
inline constexpr std::size_t largest_readme = 512 << 10;

/// Its id is empty if it is no such README. `parameters` are the reference's, if it is a function,
/// and tell which columns of the table of examples are arguments.
Imported read_hub_readme(const std::string& saved, const std::optional<Words>& parameters);

/// A statement as a README, as HTML or as pasted text, with the samples that it shows.
ProblemParts read_statement(const std::string& saved, const std::optional<Words>& parameters);

/// Its text alone.
std::string text_of_statement(const std::string& saved);

/// The folders that have a README.md, from this one down. Throws UsageError if there are too many
/// to search.
std::vector<fs::path> folders_with_readme(const fs::path& folder);

// samples.cpp: samples as people keep them.
struct SampleNames {
  std::string input;
  /// Empty if there is none.
  std::string answer;
};

/// The inputs among some files' names, in order, each with its answer. It knows input.txt and
/// output.txt, numbered pairs, `.in` with `.out` or `.ans`, Polygon's `01` with `01.a`, and folders
/// named `in` and `out`.
std::vector<SampleNames> pair_samples(const Words& names);

/// Those of a folder, and of the folders in it where tools keep samples.
std::vector<FixedCase> sample_files_in(const fs::path& folder);

/// Throws UsageError if there are too many, or one is no text.
std::vector<doc::Sample> samples_in_files(const std::vector<FixedCase>& files);

/// The samples of a folder, of a `.prob` file or of a BaekjoonHub README, with what else those
/// tell. `parameters` are the reference's, if it is a function. Throws UsageError if there are
/// none.
ProblemParts read_samples(const fs::path& path, const std::optional<Words>& parameters);

}  // namespace puri
