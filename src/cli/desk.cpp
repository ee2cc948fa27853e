#include "cli/desk.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "cli/help_texts.hpp"
#include "cli/lookup.hpp"
#include "cli/texts.hpp"
#include "pack/task.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

constexpr std::size_t most_jobs = 256;

Text names_of(const std::vector<Language>& languages) {
  std::vector<Text> names;
  names.reserve(languages.size());
  for (const Language& language : languages) names.emplace_back(printable(language.name));
  return join(names, ", ");
}

}  // namespace

Desk::Desk(const Arguments& arguments, Console& console)
    : catalogue(arguments),
      settings(load_settings()),
      languages(load_languages(settings)),
      cache(settings.cache_mb << 20U),
      progress(console.err()),
      workshop{languages,
               cache,
               gate,
               arguments.number("jobs", 1, most_jobs)
                   .value_or(std::min<std::size_t>(processor_count(), 16)),
               catch_interrupts(),
               [this](const Text& text) { progress.show(text); }} {
  if (const auto name = arguments.value("lang")) {
    chosen_ = language_named(languages, fold(*name));
    if (chosen_ == nullptr)
      throw UsageError(msg::bad_choice("lang", names_of(languages), printable(*name)));
  }
  if (!cache.lasting()) console.note(msg::no_cache());
}

const Language& Desk::language_for(const fs::path& file) const {
  require_readable(file);
  const Language* language = chosen_ != nullptr ? chosen_ : language_of_file(languages, file);
  if (language == nullptr)
    throw UsageError(msg::unknown_language(shown(file), names_of(languages)));
  return *language;
}

const Language* Desk::language_in_folder(const fs::path& file) const {
  const Language* language = language_of_file(languages, file);
  return language != nullptr && chosen_ != nullptr && chosen_->source == language->source
             ? chosen_
             : language;
}

Subject Desk::subject_named(const std::string& name) const {
  if (const auto packed = catalogue.pack_problem(name)) {
    Subject subject = subject_of(*packed);
    subject.name = name;
    return subject;
  }
  const Problem problem = problem_named(name);
  return {name, task_of(problem), problem};
}

void Desk::refresh(Subject& subject) const {
  if (subject.built_in) return;
  Subject now = subject_named(subject.name);
  if (now.task.version != subject.task.version) subject = std::move(now);
}

Subject Desk::subject_of(const PackProblem& problem) const {
  const auto crew = std::make_shared<Crew>(workshop, problem);
  return {.task = task_of(crew), .crew = crew};
}

const Language& Desk::language_for(const fs::path& file, const Subject& subject) const {
  std::error_code ignored;
  const bool is_its_own =
      chosen_ == nullptr && subject.crew &&
      fs::equivalent(fs::absolute(file).parent_path(), subject.crew->problem().folder, ignored);
  const Language* given =
      is_its_own ? language_in_pack(languages, subject.crew->problem(), file) : nullptr;
  return given != nullptr ? *given : language_for(file);
}

std::vector<Option> desk_options() {
  return {{"lang", "NAME", msg::lang_help()}, {"jobs", "N", msg::jobs_help()}};
}

}  // namespace puri
