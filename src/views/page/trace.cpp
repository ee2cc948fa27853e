#include <fmt/format.h>

#include "base/json.hpp"
#include "views/page/views.hpp"
#include "views/safe_text.hpp"
#include "views/states_texts.hpp"
#include "views/terminal/views.hpp"
#include "views/texts.hpp"
#include "views/trace_texts.hpp"
#include "views/wording.hpp"

namespace puri {
namespace {

// The data is that of web/trace/types.d.ts.

std::string steps_json(const trace::Trace& trace) {
  constexpr std::size_t most_printed = 2000;
  std::string json = "[";
  for (std::size_t i = 0; i < trace.steps.size(); ++i) {
    const trace::Step& step = trace.steps[i];
    json +=
        fmt::format(R"({}["{}",{},[)", i == 0 ? "" : ",", static_cast<char>(step.sort), step.line);
    for (const trace::Change& change : step.changes) {
      json +=
          fmt::format(R"({}["{}",{},{},[{}],{},{},{}])", &change == step.changes.data() ? "" : ",",
                      static_cast<char>(change.op), change.cell, dump(Json(change.text)),
                      fmt::join(change.path, ","), change.index, change.count, change.depth);
    }
    const std::string_view printed = trace.printed_by(i);
    const std::string start =
        std::string(printed.substr(0, most_printed)) + (printed.size() > most_printed ? "…\n" : "");
    json += fmt::format("],{},{},{}]", dump(Json(start)), dump(Json(step.result)), step.skipped);
  }
  return json + "]";
}

Json uses_json(const trace::Trace& trace) {
  Json uses = Json::array();
  for (const auto& [name, use] : trace.uses) {
    Json accesses = Json::array();
    for (const auto& [line, indexes] : use.accesses)
      accesses.push_back({{"line", line}, {"indexes", indexes}});
    uses.push_back({{"name", name}, {"shape", use.shape}, {"accesses", accesses}});
  }
  return uses;
}

std::string run_json(const trace::Trace& trace) {
  Json run{{"lines", Json::array()},
           {"loops", Json::array()},
           {"halvings", Json::array()},
           {"uses", uses_json(trace)}};
  for (const std::string& line : trace.lines) run["lines"].push_back(safe_code(line));
  for (const auto& [turns, end, is_counted, is_whole] : trace.loops)
    run["loops"].push_back(
        {{"turns", turns}, {"end", end}, {"isCounted", is_counted}, {"isWhole", is_whole}});
  for (const auto& [low, middle, high] : trace.halvings)
    run["halvings"].push_back({{"low", low}, {"middle", middle}, {"high", high}});
  return R"({"steps":)" + steps_json(trace) + "," + dump(run).substr(1);
}

// A runtime may go back through the calls before it ends, so the crash need not be the last step.
std::optional<std::size_t> step_of_crash(const trace::Trace& trace) {
  const auto crash = std::ranges::find(trace.notes, FindingId(ids::crash), &Finding::id);
  if (crash == trace.notes.end()) return std::nullopt;
  for (std::size_t step = trace.steps.size(); step-- > 0;) {
    if (trace.steps[step].line == crash->line) return step;
  }
  return trace.steps.size() - 1;
}

std::string page_json(const trace::Tracing& tracing) {
  const auto& [own, twin] = tracing;
  const auto step_json = [](std::optional<std::size_t> step) {
    return step ? Json(*step) : Json();
  };
  Json places{{"firstWrong", step_json(own.first_wrong)},
              {"departure", step_json(own.departure)},
              {"crash", step_json(step_of_crash(own))},
              {"parting", step_json(twin ? twin->parting : std::nullopt)},
              {"beside", twin ? Json(twin->beside) : Json::array()}};
  return R"({"runs":[)" + run_json(own) + (twin ? "," + run_json(twin->trace) : "") + "]," +
         dump(places).substr(1);
}

std::string words_json(Locale locale) {
  const std::pair<const char*, Text> words[] = {{"pin", msg::pin_variable()},
                                                {"hide", msg::hide_variable()},
                                                {"show", msg::hidden_variables()},
                                                {"nextChange", msg::next_change()},
                                                {"noChange", msg::no_other_change()},
                                                {"front", msg::queue_front()},
                                                {"back", msg::queue_back()},
                                                {"top", msg::stack_top()},
                                                {"empty", msg::no_items()},
                                                {"calls", msg::tree_of_calls()},
                                                {"range", msg::range_left()},
                                                {"line", msg::on_line("{0}")},
                                                {"called", msg::was_called("{0}")},
                                                {"returns", msg::returns_value("{0}")},
                                                {"gap", msg::steps_not_recorded("{0}")},
                                                {"turnOf", msg::turn_of("{0}", "{1}")},
                                                {"turnOfMore", msg::turn_of_more("{0}", "{1}")},
                                                {"graph", msg::as_graph("{0}")},
                                                {"forest", msg::as_forest("{0}")},
                                                {"vertex", msg::sign_vertex("{0}")},
                                                {"visited", msg::sign_visited("{0}")},
                                                {"notes", msg::sign_notes("{0}")},
                                                {"changed", msg::sign_changed()},
                                                {"looked", msg::sign_looked()},
                                                {"pointed", msg::sign_pointed()},
                                                {"waiting", msg::sign_waiting("{0}")},
                                                {"taken", msg::sign_taken()},
                                                {"outside", msg::sign_outside()},
                                                {"ruledOut", msg::sign_ruled_out()},
                                                {"shade", msg::sign_shade()},
                                                {"grey", msg::sign_grey()},
                                                {"unset", msg::sign_unset()},
                                                {"currentCall", msg::sign_current_call()},
                                                {"openCall", msg::sign_open_call()},
                                                {"doneCall", msg::sign_done_call()},
                                                {"fruitfulCall", msg::sign_fruitful_call()},
                                                {"filled", msg::sign_filled()},
                                                {"spin", msg::sign_spin()},
                                                {"middle", msg::sign_middle()},
                                                {"edge", msg::sign_edge()},
                                                {"parent", msg::sign_parent()},
                                                {"weights", msg::sign_weights()},
                                                {"bothWays", msg::sign_both_ways()},
                                                {"noDirection", msg::sign_no_direction()}};
  Json json;
  for (const auto& [name, text] : words) json[name] = text.in(locale);
  return dump(json);
}

Html jumps(const Writer& writer, const trace::Tracing& tracing) {
  const auto button = [&](const std::string& jump, const Text& label, const std::string& key) {
    return Html::element("button",
                         {{"type", "button"}, {"data-jump", jump}, {"aria-keyshortcuts", key}},
                         writer.say(label + " ") + Html::element("kbd", Html::text(key)));
  };
  const Html turn = Html::element(
      "label", {{"class", "turn"}},
      writer.say(msg::turn_label() + " ") +
          Html::element("input", {{"type", "number"}, {"min", "1"}, {"autocomplete", "off"}}) +
          Html::element("span", Html()));
  const bool has_parting = tracing.twin && tracing.twin->parting;
  return Html::box(
      "jumps",
      button("over", msg::step_over(), "O") + button("out", msg::step_out(), "U") +
          button("turn", msg::next_turn(), "T") +
          (tracing.own.first_wrong ? button("wrong", msg::first_wrong_output(), "W") : Html()) +
          (tracing.own.departure ? button("departure", msg::first_wrong_state_button(), "S")
                                 : Html()) +
          (step_of_crash(tracing.own) ? button("crash", msg::where_it_crashed(), "C") : Html()) +
          (has_parting ? button("parting", msg::first_parting(), "D") : Html()) +
          Html::box("turns", turn + turn + turn));
}

// Once the runs have parted, the mended one may well have more steps than the learner's.
Html twins_moves(const Writer& writer) {
  const auto button = [&](const char* move, const char* sign, const Text& label) {
    const std::string& words = label.in(writer.locale);
    return Html::element(
        "button",
        {{"type", "button"}, {"data-move", move}, {"aria-label", words}, {"title", words}},
        Html::text(sign));
  };
  return button("-1", "←", msg::twin_back()) + button("1", "→", msg::twin_next());
}

Html run_pane(const Writer& writer, const Text& title, const Html& moves = {}) {
  const Html source = Html::element("div", {{"class", "source"},
                                            {"tabindex", "0"},
                                            {"role", "group"},
                                            {"aria-label", msg::code_column().in(writer.locale)}});
  const Html printed = Html::box(
      "printed", Html::element("h3", writer.say(msg::printed_so_far())) + Writer::block(""));
  return Html::box(
      "run",
      (title.empty() ? Html()
                     : Html::box("run-title", Html::element("h3", writer.say(title)) + moves)) +
          Html::box("beside", source + printed) +
          Html::box("state", Html::element("p", {{"class", "where"}, {"aria-live", "polite"}}) +
                                 Html::box("variables")));
}

Html folded_text(const Writer& writer, const Text& title, std::string_view text) {
  constexpr std::size_t most_lines = 200;
  return Html::element("details", {{"open", ""}},
                       Html::element("summary", writer.say(title)) +
                           Writer::block(safe_text(text, most_lines, writer.locale, 200)));
}

}  // namespace

Html trace_html(const trace::Tracing& tracing, Locale locale,
                const std::optional<std::string>& answer) {
  const Writer writer{locale};
  const auto& [own, twin] = tracing;
  Html notes =
      twin ? Html::box("callout parting", writer.paragraphs(parting_words(tracing))) : Html();
  for (const Finding& note : own.notes)
    notes += Html::box("callout", writer.paragraphs(finding_words(note)));
  if (own.steps.empty()) return notes;
  const Html panes = twin ? Html::box("runs twins", run_pane(writer, msg::own_program()) +
                                                        run_pane(writer, msg::mended_program(),
                                                                 twins_moves(writer)))
                          : Html::box("runs", run_pane(writer, {}));
  const Html texts = folded_text(writer, msg::traced_input(), own.input) +
                     folded_text(writer, msg::actual(), own.output) +
                     (answer ? folded_text(writer, msg::expected(), *answer) : Html());
  return Html::element(
      "div", {{"class", "tracing"}, {"data-words", words_json(locale)}},
      notes + Html::element("noscript", writer.paragraphs(msg::trace_needs_script())) +
          Html::box("stage scripted", player_controls(writer, "trace-", own.steps.size()) +
                                          jumps(writer, tracing) + panes +
                                          writer.legend(msg::page_legend())) +
          Html::box("columns", texts) + Html::packed_data(page_json(tracing)));
}

}  // namespace puri
