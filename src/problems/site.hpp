#pragma once

#include <string>

#include "base/limits.hpp"

// The online judge that a problem comes from, and the rules in which judges differ.
namespace puri {

enum class Site { unknown, baekjoon, swea, programmers, codeforces, atcoder };

/// By its link, or else by the form of id that an import gives it.
Site site_of(const std::string& id, const std::string& link);

std::string baekjoon_page(const std::string& number);

/// Without the allowances for slower languages that the site does not give.
Limits limits_at(Site site, Limits limits);

/// The name that the site wants for a Java program's class. Empty if any will do.
std::string java_class_at(Site site);

}  // namespace puri
