#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "diagnose/run_samples.hpp"
#include "problems/lesson/explanation.hpp"
#include "trace/twin.hpp"
#include "views/exam.hpp"
#include "views/problem_list.hpp"
#include "views/report.hpp"
#include "views/standing.hpp"
#include "views/study.hpp"

// What `--json` prints.

namespace puri {

// explanation.cpp
/// The document of `explain --json`.
std::string explanation_json(const std::string& problem, const doc::Explanation& explanation,
                             Locale locale);

// problem_list.cpp
/// The document of `list --json`, on one line.
std::string problem_list_json(const ProblemList& list, Locale locale);

// report.cpp: a report as data. One list of fields serves both the JSON and the stored results.
/// The document of `judge --json`, on one line. In a study, it also has the member's name.
std::string report_json(const Report& report, Locale locale, const std::string* member = nullptr);

/// The document of `run --json`.
std::string runs_json(const Submission& submission, const SampleRuns& all, Locale locale);

Json compile_errors_json(const Ruling& ruling);

/// A report's fields with both languages, in CBOR, because a program's output need not be UTF-8.
/// A divergence's figures are not stored.
std::string report_bytes(const Report& report);
Report report_from_bytes(const std::string& bytes);

// standing.cpp
/// The documents of `exam --json` and `progress --json`, on one line.
std::string exam_json(const ExamStatus& status, Locale locale);
std::string standing_json(const Standing& standing, Locale locale);

// states.cpp: the fields `departure` and `right_states` of a report.
Json departure_json(const States& states, Locale locale);
Json right_states_json(const States& states, Locale locale);

// study.cpp
/// The document of `judge FOLDER --json`, on one line. It is written one result at a time.
void write_study_json(const Study& study, Locale locale,
                      const std::function<void(std::string_view)>& write);

/// The table, in the form that Excel opens without asking: UTF-8 with a mark, and CRLF.
std::string study_csv(const Study& study, Locale locale);

// trace.cpp
/// The document of `trace --json`, in pieces. Each step has the whole of what it changed, so a long
/// trace of a large array is huge: past `most_bytes`, one last step stands for all the rest.
void write_trace_json(const trace::Trace& trace, Locale locale,
                      const std::function<void(std::string_view)>& write,
                      std::size_t most_bytes = 256 << 20);

/// The fields `trace` and `twin` of a judgement's document, without braces around them.
std::string tracing_fields(const trace::Tracing& tracing, Locale locale);

}  // namespace puri
