#include "problems/pack/own_problems.hpp"

#include <yaml-cpp/yaml.h>

#include "base/unicode.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/pack/kept_problems.hpp"
#include "problems/pack/references.hpp"
#include "problems/pack/statement.hpp"
#include "problems/pack/texts.hpp"
#include "system/environment.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

std::optional<fs::path> own_folder() {
  const auto data = data_folder();
  return data ? std::optional(*data / "problems") : std::nullopt;
}

// The folder, while nobody else changes it.
struct LockedFolder {
  LockedFolder() {
    const auto folder = own_folder();
    if (!folder) throw SystemError(msg::nowhere_for_problems());
    lock = lock_folder(*folder);
    path = fs::canonical(*folder);
  }

  fs::path path;
  Descriptor lock;
};

// Changes a copy of the problem's folder, one part after another.
class Amendment {
 public:
  Amendment(const std::string& id, fs::path folder, OnClash on_clash)
      : id_(id),
        folder_(std::move(folder)),
        old_(read_problem(folder_, folder_, id)),
        old_statement_(content_of(old_.description)),
        on_clash_(on_clash) {
    try {
      metadata_ = YAML::Load(as_utf8(try_read(folder_ / "metadata.yaml").value_or("{}")));
      if (!metadata_.IsMap() && !metadata_.IsNull())
        throw UsageError(msg::bad_metadata(msg::not_keys_and_values()));
    } catch (const YAML::Exception& error) {
      throw UsageError(msg::bad_metadata(printable(error.what())));
    }
  }

  bool apply(const ProblemParts& parts) {
    // A format that the user has removed is read again only from another statement.
    const bool stays_without_format = parts.removed.contains("format") && !has_new_statement(parts);
    for (const std::string& part : parts.removed) remove(part);
    if (parts.earlier_attempts > 0) set("earlierAttempts", parts.earlier_attempts);
    if (!parts.title.empty()) set("title", parts.title);
    if (!parts.link.empty()) set("externalLink", parts.link);
    if (parts.time_ms) set("timeLimitMs", *parts.time_ms);
    if (parts.memory_mb) set("memoryLimitMb", *parts.memory_mb);
    if (parts.tolerance) set("tolerance", *parts.tolerance);
    if (!parts.files.input.empty()) set("inputFile", parts.files.input);
    if (!parts.files.output.empty()) set("outputFile", parts.files.output);
    // The names in a table of examples stand, whatever a reference calls its own.
    if (parts.parameters && (!metadata_["parameters"] || on_clash_ == OnClash::replace))
      set("parameters", *parts.parameters);
    write(msg::part_statement(), "description.md", parts.statement);
    write_format(parts);
    write_references(parts);
    write_tools(parts.tools);
    for (const auto& [name, code] : parts.headers) {
      if (has_changed_) write_file(folder_ / name, code);
    }
    write_samples(parts.samples);
    metadata_.SetStyle(YAML::EmitterStyle::Block);
    write_file(folder_ / "metadata.yaml", YAML::Dump(metadata_) + "\n");
    return (!stays_without_format && settle_format(parts.confirms_format)) || has_changed_;
  }

 private:
  // Whether a new part may be written where there are these old files, which are then gone.
  bool makes_room(const Text& part, const std::vector<fs::path>& old, bool is_taken) {
    if (is_taken && on_clash_ == OnClash::refuse)
      throw UsageError(msg::has_that_part(shown(id_), part));
    if (is_taken && on_clash_ == OnClash::keep) return false;
    for (const fs::path& file : old) fs::remove(file);
    has_changed_ = true;
    return true;
  }

  void remove(const std::string& part) {
    const std::map<std::string, std::vector<fs::path>> files{
        {"statement", {old_.description}}, {"format", {old_.format_file}},
        {"reference", old_.references},    {"generator", old_.generators},
        {"validator", {old_.validator}},   {"checker", {old_.checker}}};
    if (!files.contains(part)) {
      has_changed_ = metadata_.remove(part) || has_changed_;
      return;
    }
    for (const fs::path& file : files.at(part)) {
      if (!file.empty()) makes_room({}, {file}, false);
    }
  }

  [[nodiscard]] bool has_new_statement(const ProblemParts& parts) const {
    return on_clash_ == OnClash::replace && !parts.statement.empty() &&
           as_whole_lines(parts.statement) != as_whole_lines(old_statement_);
  }

  void set(const char* key, const auto& value) {
    const YAML::Node node(value);
    const bool is_taken = std::as_const(metadata_)[key].IsDefined();
    if (is_taken && YAML::Dump(metadata_[key]) == YAML::Dump(node)) return;
    if (makes_room(key, {}, is_taken)) metadata_[key] = node;
  }

  void write(const Text& part, const char* name, const std::string& text) {
    if (!text.empty() && makes_room(part, {}, fs::exists(folder_ / name)))
      write_file(folder_ / name, text.ends_with('\n') ? text : text + "\n");
  }

  void write_references(const ProblemParts& parts) {
    if (parts.references.empty() ||
        !makes_room(msg::part_reference(), old_.references, !old_.references.empty()))
      return;
    for (std::size_t i = 0; i < parts.references.size(); ++i) {
      const auto& [extension, code] = parts.references[i];
      const std::string name =
          (i == 0 ? "correct" : "correct_" + std::to_string(i + 1)) + extension;
      write_file(folder_ / name, code);
      // A pack's .cpp would be C++23, and it was accepted as a learner's.
      if (extension == ".cpp") metadata_["codes"][name] = "cpp";
    }
  }

  void write_tools(const std::map<std::string, std::string>& tools) {
    for (const auto& [name, code] : tools) {
      const fs::path role = fs::path(name).stem();
      std::vector<fs::path> old = old_.generators;
      if (role != "generator") old = {role == "validator" ? old_.validator : old_.checker};
      std::erase(old, fs::path());
      if (makes_room(role.string(), old, !old.empty())) write_file(folder_ / name, code);
    }
  }

  // What puri wrote by itself gives way to whatever the user brings.
  void write_format(const ProblemParts& parts) {
    const bool has_generator = std::ranges::any_of(
        parts.tools, [](const auto& tool) { return tool.first.starts_with("generator"); });
    const bool is_outdated =
        (parts.format.empty() || as_whole_lines(parts.format) == old_.format) &&
        has_new_statement(parts);
    if (is_marked_as_read(old_.format) && (is_outdated || !parts.format.empty() ||
                                           (has_generator && !open_points_in(old_.format).empty())))
      makes_room({}, {old_.format_file}, false);
    if (!is_outdated || !is_marked_as_read(parts.format))
      write(msg::part_format(), "format.txt", parts.format);
  }

  // Returns whether that has changed anything.
  bool settle_format(bool is_confirmed) {
    const ProblemFiles files = read_problem(folder_, folder_, id_);
    std::string format = files.format;
    if (files.format_file.empty() && files.generators.empty() && files.validator.empty() &&
        !files.description.empty()) {
      Words inputs;
      for (const auto& [source, test] : small_answered_cases(files)) inputs.push_back(test.input);
      format = format_from_statement(content_of(files.description), inputs, files.parameters)
                   .value_or("");
    }
    if (is_confirmed && format.empty()) throw UsageError(msg::no_format_to_confirm(shown(id_)));
    if (is_confirmed) format = confirmed(format);
    if (format != files.format) write_file(folder_ / "format.txt", format);
    return format != files.format;
  }

  void write_samples(const std::vector<doc::Sample>& samples) {
    std::vector<fs::path> old;
    for (const FixedCase& test : old_.fixed) {
      if (is_sample(test)) old.push_back(test.file);
      if (is_sample(test) && !test.answer.empty()) old.push_back(test.answer);
    }
    if (samples.empty() || !makes_room(msg::part_samples(), old, !old.empty())) return;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::string name = "sample_" + std::to_string(i + 1);
      write_file(folder_ / (name + ".in"), samples[i].input);
      if (!samples[i].output.empty()) write_file(folder_ / (name + ".out"), samples[i].output);
    }
  }

  const std::string& id_;
  fs::path folder_;
  ProblemFiles old_;
  std::string old_statement_;
  OnClash on_clash_;
  YAML::Node metadata_;
  bool has_changed_ = false;
};

// Puts a folder in the place of a problem's, with no moment at which either could be lost.
Change put_in_place(const fs::path& own, const std::string& id, const fs::path& replacement) {
  const fs::path folder = own / id;
  if (!fs::exists(fs::symlink_status(folder))) {
    fs::rename(replacement, folder);
    return {.happened = true};
  }
  if (!would_lose_something(folder, replacement)) {
    exchange_folders(replacement, folder);
    remove_tree(replacement);
    return {.happened = true};
  }
  const fs::path kept = place_to_keep_problem(own, id);
  fs::rename(replacement, kept);
  exchange_folders(kept, folder);
  return {.happened = true, .kept = kept};
}

}  // namespace

bool is_plain_id(const std::string& id) {
  constexpr std::size_t longest_id = 100;
  const auto is_allowed = [](char32_t code) {
    return is_letter(code) || (code >= '0' && code <= '9');
  };
  const std::u32string codes = decode_all(id);
  return !id.empty() && id.size() <= longest_id && is_allowed(codes[0]) &&
         std::ranges::all_of(codes, [&](char32_t code) {
           return is_allowed(code) || code == '-' || code == '_' || code == '.';
         });
}

std::optional<ProblemFiles> own_problem(const std::string& id) {
  const auto folder = own_folder();
  const std::string name = compose(id);
  if (!folder || !is_plain_id(name) || !is_problem_folder(*folder / name)) return std::nullopt;
  const fs::path real = fs::canonical(*folder / name);
  ProblemFiles problem = read_problem(real, real, name);
  if (!is_same_as_packs(problem)) problem.origin = "own";
  problem.forgives_reals = true;
  return problem;
}

std::vector<ProblemFiles> own_problems() {
  std::vector<ProblemFiles> all;
  for (const fs::path& folder : entries_of(own_folder().value_or(""))) {
    if (auto problem = own_problem(folder.filename())) all.push_back(std::move(*problem));
  }
  return all;
}

Change keep_own_problem(const std::string& id, const ProblemParts& parts, OnClash on_clash,
                        const Review& review) {
  const LockedFolder own;
  const fs::path folder = own.path / id;
  // Its name is no id, so nothing takes it for a problem.
  const fs::path draft = own.path / ".draft";
  remove_tree(draft);
  const bool exists = fs::exists(folder);
  fs::create_directory(draft);
  try {
    if (exists)
      fs::copy(fs::canonical(folder), draft,
               fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    const bool has_changed = Amendment(id, draft, on_clash).apply(parts) || !exists;
    if (review) review(read_problem(draft, draft, id));
    Change change = has_changed ? put_in_place(own.path, id, draft) : Change();
    remove_tree(draft);
    return change;
  } catch (...) {
    remove_tree(draft);
    throw;
  }
}

Change remove_own_problem(const std::string& id) {
  const auto problem = own_problem(id);
  if (!problem) return {};
  const LockedFolder own;
  const fs::path kept = place_to_keep_problem(own.path, problem->id);
  fs::rename(own.path / problem->id, kept);
  return {.happened = true, .kept = kept};
}

Change restore_own_problem(const std::string& id) {
  const std::string name = compose(id);
  if (!is_plain_id(name)) return {};
  const LockedFolder own;
  const auto kept = last_kept_problem(own.path, name);
  return kept ? put_in_place(own.path, name, *kept) : Change();
}

bool is_same_as_packs(const ProblemFiles& own) {
  return own.link.ends_with("acmicpc.net/problem/" + own.id);
}

ProblemFiles completed(ProblemFiles problem, const ProblemFiles& own) {
  if (problem.description.empty()) problem.description = own.description;
  const bool makes_inputs = !problem.validator.empty() || !problem.generators.empty();
  if (problem.format_file.empty() && !(makes_inputs && is_marked_as_read(own.format))) {
    problem.format_file = own.format_file;
    problem.format = own.format;
  }
  if (problem.references.empty()) {
    problem.references = own.references;
    for (const auto& [name, tag] : own.languages) problem.languages[name] = tag;
    problem.headers.insert(own.headers.begin(), own.headers.end());
  }
  if (std::ranges::none_of(problem.fixed, is_sample))
    problem.fixed.insert(problem.fixed.begin(), own.fixed.begin(), own.fixed.end());
  return problem;
}

}  // namespace puri
