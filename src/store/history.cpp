#include "store/history.hpp"

#include <array>
#include <map>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "store/database.hpp"
#include "store/texts.hpp"
#include "system/digest.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

// The one at index N takes a file from version N to N + 1. A released one is never changed.
constexpr std::array migrations{R"(
  CREATE TABLE sources (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, content BLOB NOT NULL);
  CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, problem TEXT NOT NULL, title_en TEXT NOT NULL, title_ko TEXT NOT NULL,
    time INTEGER NOT NULL, path TEXT NOT NULL, language TEXT NOT NULL, verdict TEXT NOT NULL,
    source INTEGER NOT NULL REFERENCES sources);
  CREATE TABLE findings (
    attempt INTEGER NOT NULL REFERENCES attempts, id TEXT NOT NULL, kind TEXT NOT NULL,
    line INTEGER, text_en TEXT NOT NULL, text_ko TEXT NOT NULL);
  PRAGMA user_version = 1;
)"};

// In the order of Finding::Kind.
constexpr std::array<std::string_view, 4> stored_kinds{"mistake", "pattern", "hint", "note"};

std::optional<fs::path> history_file() {
  const auto data = data_folder();
  return data ? std::optional(*data / "history.db") : std::nullopt;
}

std::size_t history_version(const Database& history, const fs::path& file) {
  const auto version = static_cast<std::size_t>(history.number("PRAGMA user_version"));
  if (version > migrations.size()) throw SystemError(msg::history_is_newer(shown(file)));
  return version;
}

// Any program could have written to the file.
Text text_at(const Database::Row& row, int column) {
  Text text = printable_lines(row.text(column));
  text.ko = printable_lines(row.text(column + 1));
  return text;
}

Finding finding_at(const Database::Row& row) {
  Finding finding = Finding::note(FindingId(printable(row.text(1))), text_at(row, 4));
  if (const auto* kind = std::ranges::find(stored_kinds, row.text(2)); kind != stored_kinds.end())
    finding.kind = static_cast<Finding::Kind>(kind - stored_kinds.begin());
  if (row.number(3) > 0) finding.line = row.number(3);
  return finding;
}

// The id of the file's last attempt at the problem if it is the same as this one, and otherwise 0.
std::int64_t same_attempt(const Database& history, const PastAttempt& attempt,
                          const std::string& key) {
  return history.number(
      "SELECT attempts.id FROM attempts JOIN sources ON source = sources.id "
      "WHERE attempts.id = (SELECT max(id) FROM attempts WHERE problem = ?1 AND path = ?3) "
      "AND digest = ?2 AND verdict = ?4",
      {attempt.problem, key, attempt.path.native(), attempt.verdict});
}

// Nothing if there is no history yet. It is read as it stands at this moment.
std::optional<Database> history_to_read() {
  const auto file = history_file();
  if (std::error_code ignored; !file || !fs::exists(*file, ignored)) return std::nullopt;
  Database history(*file);
  history.run_script("BEGIN");
  if (history_version(history, *file) == 0) return std::nullopt;
  return history;
}

}  // namespace

void record_attempt(const PastAttempt& attempt, std::string_view source, Repeat repeat) {
  const auto file = history_file();
  if (!file) throw SystemError(msg::nowhere_to_keep());
  std::error_code ignored;
  fs::create_directories(file->parent_path(), ignored);
  const Database history(*file);
  // With the lock from the start, two writers cannot both find that the tables are missing.
  history.run_script("BEGIN IMMEDIATE");
  for (std::size_t version = history_version(history, *file); version < migrations.size();
       ++version)
    history.run_script(migrations.at(version));

  const std::string key = digest({source});
  history.run("INSERT OR IGNORE INTO sources VALUES (NULL, ?, ?)", {key, Database::Bytes{source}});
  std::int64_t number = repeat == Repeat::amends ? same_attempt(history, attempt, key) : 0;
  if (number == 0) {
    number = history.number(
        "INSERT INTO attempts SELECT NULL, ?, ?, ?, ?, ?, ?, ?, id FROM sources WHERE digest = ? "
        "RETURNING id",
        {attempt.problem, attempt.title.en, attempt.title.ko, attempt.time, attempt.path.native(),
         attempt.language, attempt.verdict, key});
  }
  for (const Finding& finding : attempt.findings) {
    const Database::Parameter line =
        finding.line ? Database::Parameter(static_cast<std::int64_t>(*finding.line)) : nullptr;
    history.run(
        "INSERT INTO findings SELECT ?, ?, ?, ?, ?, ? EXCEPT SELECT * FROM findings WHERE attempt "
        "= ?1",
        {number, finding.id.name, stored_kinds.at(static_cast<std::size_t>(finding.kind)), line,
         finding.text.en, finding.text.ko});
  }
  history.run_script("COMMIT");
}

std::vector<PastAttempt> past_attempts() {
  const auto history = history_to_read();
  if (!history) return {};
  std::map<std::int64_t, Findings> findings;
  history->run(
      "SELECT attempt, id, kind, line, text_en, text_ko FROM findings ORDER BY rowid", {},
      [&](const Database::Row& row) { findings[row.number(0)].push_back(finding_at(row)); });
  std::vector<PastAttempt> attempts;
  history->run(
      "SELECT id, problem, title_en, title_ko, time, path, language, verdict, source "
      "FROM attempts ORDER BY id",
      {}, [&](const Database::Row& row) {
        attempts.push_back({row.text(1), text_at(row, 2), row.number(4), row.text(5), row.text(6),
                            printable(row.text(7)), std::move(findings[row.number(0)]),
                            row.number(8)});
      });
  return attempts;
}

std::string past_source(std::int64_t number) {
  std::string content;
  if (const auto history = history_to_read()) {
    history->run("SELECT content FROM sources WHERE id = ?", {number},
                 [&](const Database::Row& row) { content = row.text(0); });
  }
  return content;
}

}  // namespace puri
