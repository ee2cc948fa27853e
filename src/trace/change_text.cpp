#include "trace/change_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace puri::trace {
namespace {

void append_value(std::string& text, const Value& value, std::size_t room);

void append_items(std::string& text, const Value& value, std::size_t from, std::size_t to,
                  std::size_t room) {
  for (std::size_t i = from; i < to; ++i) {
    const bool is_value = value.has_keys() && i % 2 == 1;
    const char* after_key = value.kind == Kind::map ? ": " : "=";
    if (i > from) text += is_value ? after_key : ", ";
    if (text.size() > room) {
      text += "…";
      return;
    }
    if (value.kind == Kind::record && !is_value) {
      text += value.at(i).text;
    } else {
      append_value(text, value.at(i), room);
    }
  }
}

void append_value(std::string& text, const Value& value, std::size_t room) {
  constexpr std::size_t long_run = 8;
  if (value.kind == Kind::string) {
    text += '"' + shortened(value.text, room) + '"';
  } else if (!value.has_items()) {
    text += value.kind == Kind::null && value.text.empty() ? "null"
            : value.kind == Kind::unset                    ? "?"
                                                           : value.text;
  } else {
    const bool is_round = value.kind == Kind::tuple || value.kind == Kind::record;
    const char* brackets = is_round                                      ? "()"
                           : value.has_keys() || value.kind == Kind::set ? "{}"
                                                                         : "[]";
    const std::size_t before_run = value.has_keys() ? value.length : length_before_run(value);
    const bool has_run = value.length - before_run > long_run;
    text += value.text + brackets[0];
    append_items(text, value, 0, has_run ? before_run + 1 : value.length, room);
    if (has_run && text.size() <= room) text += fmt::format(" ×{}", value.length - before_run);
    text += (value.more > 0 ? ", …" : "") + std::string(1, brackets[1]);
  }
}

// Nothing if the path has no name, as that of a key or of a set's item has not.
std::optional<std::string> path_text(const Value& whole, const Path& path, std::size_t room) {
  std::string text;
  const Value* part = &whole;
  for (const std::size_t index : path) {
    const bool has_places = part->kind == Kind::array || part->kind == Kind::list;
    if (part->has_keys() ? index % 2 == 0 : !has_places) return std::nullopt;
    text += part->kind == Kind::record ? "." + part->at(index - 1).text
            : part->kind == Kind::map  ? "[" + text_of_value(part->at(index - 1), room) + "]"
                                       : fmt::format("[{}]", index);
    part = &part->at(index);
  }
  return text;
}

// What follows the variable's name. Nothing if only its whole new value will do.
std::optional<std::string> change_text(const Value& before, const Change& change,
                                       std::size_t room) {
  auto text = path_text(before, change.path, room);
  const bool is_whole = change.op == Change::Op::set && change.path.empty();
  if (!text || is_whole) return std::nullopt;
  const Value value = parse_value(change.text).value();
  if (change.op != Change::Op::splice)
    return *text + (change.op == Change::Op::set ? " = " : " += ") + text_of_value(value, room);
  if (change.count > 0 && value.length > 0) return std::nullopt;
  const Value& list = *find_part(before, change.path);
  *text += change.count > 0 ? " − " : " + ";
  if (change.count > 0) {
    append_items(*text, list, change.index, change.index + change.count, room);
  } else {
    append_items(*text, {.kind = list.kind, .items = value.items}, 0, value.length, room);
  }
  return text;
}

// Blanks at the end are left out, unless there is nothing else.
std::string printed_text(std::string_view printed, std::size_t room) {
  constexpr std::size_t most_bytes_of_letter = 4;
  const std::string_view start = trim_end(printed.substr(0, most_bytes_of_letter * room));
  return replace_all(start.empty() ? printed.substr(0, 1) : start, "\n", "⏎");
}

}  // namespace

std::string text_of_value(const Value& value, std::size_t room) {
  std::string text;
  append_value(text, value, room);
  return text;
}

Words apply_and_describe(State& state, const Trace& trace, std::size_t index, std::size_t room) {
  constexpr std::size_t most_parts = 3;
  const Step& step = trace.steps[index];
  std::map<std::uint32_t, Words> parts;
  std::map<std::uint32_t, bool> is_whole;
  for (const Change& change : step.changes) {
    bool& whole = is_whole[change.cell];
    whole = whole || !change.writes() || parts[change.cell].size() == most_parts;
    const auto text = whole ? std::nullopt : change_text(state.cells[change.cell], change, room);
    if (text) parts[change.cell].push_back(*text);
    whole = !text;
    state.apply(change);
  }
  Words words;
  for (const Slot* slot : state.changed_by(step)) {
    if (is_whole[slot->cell]) {
      words.push_back(slot->name + " = " + text_of_value(state.cells[slot->cell], room));
    } else {
      for (const std::string& part : parts[slot->cell]) words.push_back(slot->name + part);
    }
  }
  if (const std::string_view printed = trace.printed_by(index); !printed.empty())
    words.push_back("» " + printed_text(printed, room));
  if (!step.result.empty())
    words.push_back("↩ " + text_of_value(parse_value(step.result).value(), room));
  return words;
}

}  // namespace puri::trace
