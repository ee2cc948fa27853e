// The form for a problem of one's own.

#include "app/add.hpp"
#include "app/solve.hpp"
#include "app/submission.hpp"
#include "base/unicode.hpp"
#include "inputs/format/syntax_examples.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/imports/imports.hpp"
#include "problems/pack/snapshot.hpp"
#include "problems/pack/statement.hpp"
#include "program/signature.hpp"
#include "serve/route.hpp"
#include "serve/texts.hpp"
#include "system/digest.hpp"
#include "system/folders.hpp"
#include "views/safe_text.hpp"

namespace puri::serve {
namespace {

constexpr std::array tools{"generator", "validator", "checker"};

std::optional<FormatText> typed_format(const Call& call) {
  const std::string text = call.text("format");
  if (trim(text).empty()) return std::nullopt;
  return FormatText{text, msg::typed_format().in(call.locale)};
}

std::optional<Words> parameters_of_reference(const Call& call) {
  const std::string code = call.text("reference");
  if (code.empty() || code.size() > largest_source) return std::nullopt;
  const auto signature = function_in(prepare_source("reference", call.language(), code));
  return signature ? std::optional(signature->parameters) : std::nullopt;
}

Json examples_route(const Call& call) {
  constexpr std::size_t most_lines = 12;
  constexpr std::size_t most_columns = 60;
  Words examples;
  const auto format = typed_format(call);
  const auto parameters = parameters_of_reference(call);
  for (std::uint64_t seed = 1; format && seed <= 3; ++seed) {
    const std::string input =
        call.use(make_input, {.seed = seed, .format = format, .parameters = parameters});
    examples.push_back(safe_text(input, most_lines, call.locale, most_columns));
  }
  return examples;
}

std::optional<int> typed_limit(const Call& call, const char* name, int most) {
  if (!call.arguments.contains(name)) return std::nullopt;
  const double value = call.arguments.at(name);
  if (value < 1 || value > most) throw UsageError(msg::limit_out_of_range());
  return static_cast<int>(value);
}

std::string typed_statement(const Call& call) {
  std::string text = call.text("statement");
  if (text.size() > largest_readme) throw UsageError(msg::statement_too_long(largest_readme >> 10));
  return text;
}

std::set<std::string> removed_parts(const Call& call) {
  auto parts = call.arguments.value("removed", std::set<std::string>());
  for (const std::string& part : parts) {
    if (!is_one_of(part, "statement format reference parameters generator validator checker"))
      throw UsageError(msg::not_understood());
  }
  return parts;
}

Json added_json(const Added& added) {
  return {{"id", added.files.id},
          {"isUnconfirmed", !added.open_points.empty()},
          {"kept", added.kept.empty() ? Json() : Json(shown(added.kept))}};
}

// What was pasted becomes the files that `puri add` would be given.
Json add_route(const Call& call) {
  const TemporaryFolder pasted;
  AddRequest request{.id = std::string(trim(call.text("id"))),
                     .format = typed_format(call),
                     .given = {.title = printable(compose(trim(call.text("title")))),
                               .time_ms = typed_limit(call, "timeMs", 120'000),
                               .memory_mb = typed_limit(call, "memoryMb", 4096)}};
  request.statement = typed_statement(call);
  request.given.removed = removed_parts(call);
  request.given.confirms_format = call.arguments.contains("confirmed");
  for (const char* tool : tools) {
    const std::string code = call.text(tool);
    if (trim(code).empty()) continue;
    const Language* language = chosen_language(call.workbench.session.toolbox(),
                                               call.text((tool + std::string("Language")).c_str()));
    request.tools[tool] = pasted.path() / tool /
                          file_name_for(tool, language != nullptr ? *language : call.language());
    write_file(request.tools[tool], code);
  }
  if (const std::string code = call.text("reference"); !trim(code).empty()) {
    request.reference = pasted.path() / file_name_for("reference", call.language());
    write_file(request.reference, code);
  }
  std::size_t number = 0;
  for (const Json& sample : call.arguments.value("samples", Json::array())) {
    const std::string input = sample.at("input");
    const std::string output = sample.at("output");
    if (trim(input).empty() && trim(output).empty()) continue;
    request.samples = pasted.path() / "samples";
    const std::string name = std::to_string(++number);
    write_file(request.samples / (name + ".in"), input);
    if (!trim(output).empty()) write_file(request.samples / (name + ".out"), output);
  }
  if (request.reference.empty() && request.samples.empty() && trim(request.statement).empty())
    throw UsageError(msg::paste_something());
  request.replace = call.arguments.value("isEdit", false) && own_problem(request.id);
  if (!request.replace && call.workbench.session.catalogue().info(compose(request.id)))
    throw UsageError(msg::id_is_in_use(printable(request.id)));
  return added_json(call.use(add_problem, request));
}

// The form's fields for a problem that was added before.
Json own_route(const Call& call) {
  const auto files = own_problem(call.text("problem"));
  if (!files) throw UsageError(msg::not_understood());
  // A draft is for this very folder. Another problem under the same id has another version.
  Json fields{{"id", files->id},
              {"version", digest({snapshot_of(*files).state})},
              {"title", files->title},
              {"seconds", files->limits.time_ms / 1000.0},
              {"megabytes", files->limits.memory_mb},
              {"statement", content_of(files->description)},
              {"format", files->format}};
  if (!open_points_in(files->format).empty()) fields["isUnconfirmed"] = "yes";
  if (files->parameters) fields["isFunction"] = "on";
  const auto& languages = call.workbench.session.toolbox().languages();
  const Language* language =
      files->references.size() == 1 ? language_of_file(languages, files->references[0]) : nullptr;
  if (language != nullptr) {
    fields["reference"] = content_of(files->references[0]);
    fields["language"] = language->name;
  }
  const fs::path generator = files->generators.size() == 1 ? files->generators[0] : "";
  for (const auto& [tool, file] :
       {std::pair{tools[0], generator}, {tools[1], files->validator}, {tools[2], files->checker}}) {
    const Language* own = language_of_file(languages, file);
    if (own == nullptr) continue;
    fields[tool] = content_of(file);
    fields[tool + std::string("Language")] = own->name;
  }
  for (std::size_t i = 0; i < files->fixed.size(); ++i) {
    const auto [input, output] = sample_of(files->fixed[i]);
    fields["input" + std::to_string(i + 1)] = input;
    fields["output" + std::to_string(i + 1)] = output;
  }
  return fields;
}

Json syntax_route(const Call& call) {
  Json examples = Json::array();
  for (const auto& [format, meaning] : syntax_examples())
    examples.push_back({{"format", format}, {"meaning", meaning.in(call.locale)}});
  return examples;
}

Json paste_route(const Call& call) {
  return {{"file", shown(call.use(paste_statement, {call.problem(), typed_statement(call)}))}};
}

Json remove_route(const Call& call) {
  return {{"kept", shown(call.use(remove_problem, call.text("problem")))}};
}

Json restore_route(const Call& call) {
  return added_json(call.use(restore_problem, call.text("problem")));
}

}  // namespace

std::vector<Route> adding_routes() {
  using enum Route::Kind;
  return {{"examples", job, examples_route, true},
          {"add", job, add_route, true},
          {"paste", writing, paste_route},
          {"syntax", reading, syntax_route},
          {"own", reading, own_route},
          {"remove", writing, remove_route},
          {"restore", writing, restore_route}};
}

}  // namespace puri::serve
