#pragma once

#include <string>

#include "diagnose/run_samples.hpp"
#include "views/report.hpp"

// A report as data. One list of fields serves both the JSON and the stored results.
namespace puri {

/// The document of `judge --json`, on one line. In a study, it also has the member's name.
std::string report_json(const Report& report, Locale locale, const std::string* member = nullptr);

/// The document of `run --json`.
std::string runs_json(const Submission& submission, const SampleRuns& all, Locale locale);

/// A report's fields with both languages, in CBOR, because a program's output need not be UTF-8.
/// A divergence's figures are not stored.
std::string report_bytes(const Report& report);
Report report_from_bytes(const std::string& bytes);

}  // namespace puri
