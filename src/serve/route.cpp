#include "serve/route.hpp"

#include "app/input.hpp"
#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "serve/texts.hpp"
#include "system/files.hpp"
#include "views/page/page_words.hpp"
#include "views/page/views.hpp"

namespace puri::serve {

std::string Call::say(const Text& message) const {
  return (is_for_author ? without_terminal_advice(message) : page_words(message)).in(locale);
}

ProblemChoice Call::problem() const {
  const std::string id = text("problem");
  const auto info = workbench.session.catalogue().info(id);
  if (!info) throw UsageError(msg::unknown_problem(printable(shortened(id, 80))));
  return {info->id};
}

const Language& Call::language() const {
  const Language* chosen = chosen_language(workbench.session.toolbox(), text("language"));
  if (chosen == nullptr || chosen->extensions.empty()) throw UsageError(msg::not_understood());
  return *chosen;
}

fs::path Call::file_name() const { return file_name_for(problem().name, language()); }

ProgramChoice Call::program() const {
  const fs::path name = file_name();
  const CodeFolder& folder = workbench.folder;
  return {.source = folder.file_at(name),
          .language = language().name,
          .saved = arguments.contains("text") ? folder.as_saved(name, text("text"))
                                              : folder.bytes_of(name)};
}

InputFile Call::input() const {
  return input_of_text(msg::typed_input().in(locale), text("input"));
}

fs::path file_name_for(const std::string& problem, const Language& language) {
  return problem + "." + language.extensions.at(0);
}

std::pair<int, Json> current_failure(const Call& call) {
  const auto failure = [&](int status, const Text& text) {
    return std::pair(status, Json{{"error", call.say(text)}});
  };
  try {
    throw;
  } catch (const RefusedInput& refusal) {
    const auto& at = refusal.location;
    const Text place = at ? msg::place_in(refusal.file, at->line, at->column) : refusal.file;
    auto result = failure(400, place + ": " + refusal.text);
    if (at)
      result.second["place"] = {{"isInFormat", refusal.file == call.say(msg::typed_format())},
                                {"line", at->line},
                                {"column", at->column}};
    return result;
  } catch (const UsageError& error) {
    return failure(400, error.text);
  } catch (const Error& error) {
    return failure(500, error.text);
  } catch (const fs::filesystem_error& error) {
    return failure(500, words_of_error(error));
  } catch (const Json::exception&) {
    return failure(400, msg::not_understood());
  } catch (const Stopped&) {
    return failure(503, msg::work_was_stopped());
  } catch (const std::exception& error) {
    return failure(500, printable(error.what()));
  }
}

Json take_trace(Report& report, Locale locale) {
  const auto tracing = std::exchange(report.tracing, nullptr);
  if (!tracing) return nullptr;
  return (departure_html(report.states, locale) + trace_html(*tracing, locale)).markup();
}

}  // namespace puri::serve
