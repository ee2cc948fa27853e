#include "problems/site.hpp"

#include <array>

#include "base/strings.hpp"

namespace puri {

Site site_of(const std::string& id, const std::string& link) {
  struct Marks {
    Site site;
    std::string_view domain;
    std::string_view id_prefix;
  };
  constexpr std::array<Marks, 5> all{{{Site::baekjoon, ".acmicpc.net", ""},
                                      {Site::swea, ".swexpertacademy.com", "swea-"},
                                      {Site::programmers, ".programmers.co.kr", "programmers-"},
                                      {Site::codeforces, ".codeforces.com", "cf-"},
                                      {Site::atcoder, ".atcoder.jp", ""}}};
  const Words parts = split(link, '/');
  const std::string host = parts.size() > 2 ? "." + parts[2] : "";
  for (const auto& [site, domain, id_prefix] : all) {
    const bool has_its_id = !id_prefix.empty() && id.starts_with(id_prefix);
    if (host.empty() ? has_its_id : host.ends_with(domain)) return site;
  }
  return Site::unknown;
}

std::string baekjoon_page(const std::string& number) {
  return "https://www.acmicpc.net/problem/" + number;
}

Limits limits_at(Site site, Limits limits) {
  const bool is_contest_site = site == Site::codeforces || site == Site::atcoder;
  if (is_contest_site || site == Site::programmers) limits.time_allowance = false;
  if (is_contest_site) limits.memory_allowance = false;
  return limits;
}

std::string java_class_at(Site site) {
  if (site == Site::codeforces) return "";
  return site == Site::swea || site == Site::programmers ? "Solution" : "Main";
}

}  // namespace puri
