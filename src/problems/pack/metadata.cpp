#include "problems/pack/metadata.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/pack/texts.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

constexpr std::size_t largest_metadata = 64 << 10;

const auto& known_keys() {
  static const Words all{"title",          "externalLink",   "authors",    "timeLimitMs",
                         "memoryLimitMb",  "isSpecialJudge", "outputOnly", "codes",
                         "parameters",     "tolerance",      "inputFile",  "outputFile",
                         "earlierAttempts"};
  return all;
}

// Returns false for 0, which stands for the default.
bool read_limit(const YAML::Node& node, int most, int& limit) {
  const auto value = node.as<double>();
  if (value != 0 && !(value >= 1)) throw YAML::BadConversion(node.Mark());
  if (value != 0) limit = static_cast<int>(std::min<double>(value, most));
  return value != 0;
}

std::string read_file_name(const YAML::Node& node) {
  auto name = node.as<std::string>();
  if (!is_plain_relative(name)) throw YAML::BadConversion(node.Mark());
  return name;
}

void read_entry(const std::string& key, const YAML::Node& value, ProblemFiles& problem) {
  if (key == "title") problem.title = printable(compose(value.as<std::string>()));
  if (key == "externalLink") problem.link = printable(value.as<std::string>());
  if (key == "timeLimitMs")
    problem.states_time = read_limit(value, highest_time_limit_ms, problem.limits.time_ms);
  if (key == "memoryLimitMb")
    problem.states_memory = read_limit(value, highest_memory_limit_mb, problem.limits.memory_mb);
  if (key == "isSpecialJudge") problem.special_judge = value.as<bool>();
  if (key == "outputOnly") problem.output_only = value.as<bool>();
  if (key == "earlierAttempts") problem.earlier_attempts = value.as<std::size_t>();
  if (key == "parameters") problem.parameters = value.as<Words>();
  if (key == "tolerance") {
    if (!(value.as<double>() >= 0 && value.as<double>() <= 1))
      throw YAML::BadConversion(value.Mark());
    problem.tolerance = value.as<double>();
  }
  if (key == "inputFile") problem.case_files.input = read_file_name(value);
  if (key == "outputFile") {
    problem.case_files.output = read_file_name(value);
    problem.case_files.output_is_required = true;
  }
  if (key == "codes") problem.languages = value.as<std::map<std::string, std::string>>();
}

// What is wrong with one entry; empty if it has been read.
Text fault_in(const std::string& key, const YAML::Node& value, ProblemFiles& problem) {
  if (std::ranges::count(known_keys(), key) == 0) {
    const Words near = nearest(key, known_keys());
    return join(
        {msg::unknown_key(printable(key)), near.empty() ? Text() : msg::key_is_near(near[0])}, " ");
  }
  try {
    if (!value.IsNull()) read_entry(key, value, problem);
    return {};
  } catch (const YAML::Exception&) {
    return msg::bad_value(key, shortened(printable(value.as<std::string>("…")), 40));
  }
}

}  // namespace

void read_metadata_text(const std::string& text, ProblemFiles& problem) {
  const YAML::Node metadata = YAML::Load(text);
  if (!metadata.IsNull() && !metadata.IsMap()) throw UsageError(msg::not_keys_and_values());
  for (const auto& entry : metadata) {
    const auto key = entry.first.as<std::string>();
    if (const Text fault = fault_in(key, entry.second, problem); !fault.empty())
      problem.caveats.push_back(
          {"metadata " + key, msg::in_metadata(entry.first.Mark().line + 1, fault)});
  }
}

void read_metadata(const fs::path& file, ProblemFiles& problem) {
  try {
    read_metadata_text(as_utf8(read_file(file, largest_metadata)), problem);
  } catch (const YAML::Exception& error) {
    problem.caveats.push_back({file, msg::bad_metadata(printable(error.what()))});
  } catch (const UsageError& error) {
    problem.caveats.push_back({file, msg::bad_metadata(error.text)});
  }
}

}  // namespace puri
