#include "study/recall.hpp"

#include <nlohmann/json.hpp>

namespace puri {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Text, en, ko)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limits, time_ms, memory_mb)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Case, input, answer, kind)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Crash, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, output, errors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trial, test, outcome, verdict, crash)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnosis, id, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Judgement, problem, title, verdict, cases, time_ms, memory_kb,
                                   limits, sandbox, fully_shrunk, words_before_shrinking, pattern,
                                   message, notes, hints, unstable)

namespace {

using nlohmann::json;

// CBOR, because a program's output need not be UTF-8.
std::string stored(const Judgement& judgement) {
  json all = judgement;
  if (judgement.counterexample) all["counterexample"] = *judgement.counterexample;
  if (judgement.diagnosis) all["diagnosis"] = *judgement.diagnosis;
  std::string bytes;
  json::to_cbor(all, bytes);
  return bytes;
}

Judgement restored(const std::string& bytes) {
  const json all = json::from_cbor(bytes);
  auto judgement = all.get<Judgement>();
  if (all.contains("counterexample")) judgement.counterexample = all["counterexample"].get<Trial>();
  if (all.contains("diagnosis")) judgement.diagnosis = all["diagnosis"].get<Diagnosis>();
  return judgement;
}

std::string key_of(const Task& task, const SourceFile& source, const JudgeOptions& options) {
  const Limits limits = source.language.allowance(task.limits);
  const json setup{"result",
                   build_key(source),
                   task.id,
                   task.version,
                   limits,
                   source.language.run,
                   source.path.filename().string(),
                   options.first_inputs,
                   options.input_file,
                   options.verdict_only,
                   has_sandbox(),
                   fs::last_write_time("/proc/self/exe").time_since_epoch().count()};
  std::string bytes;
  json::to_cbor(setup, bytes);
  return digest({bytes});
}

}  // namespace

Judgement judge_or_recall(const Workshop& workshop, const Task& task, const SourceFile& source,
                          const JudgeOptions& options) {
  const CacheEntry entry = workshop.cache.obtain(
      key_of(task, source, options), workshop.stop, [&](const fs::path& folder) {
        const Judgement judgement = judge(workshop, task, source, options);
        if (judgement.interrupted) throw Stopped();
        write_file(folder / "result", stored(judgement));
      });
  Judgement judgement = restored(read_file(entry.folder / "result", SIZE_MAX));
  judgement.source = source.path;
  judgement.language = source.language.name;
  judgement.language_label = source.language.label;
  return judgement;
}

}  // namespace puri
