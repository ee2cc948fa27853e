#include "inputs/validator/input_writer.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

namespace puri::inputs {
namespace {

// The digits of a name are left out, since names such as "a_17" differ from one read to the next.
Site site_of(int line, std::string_view name) {
  Site site = 0;
  for (const char letter : name) {
    if (letter < '0' || letter > '9') site = 31 * site + static_cast<unsigned char>(letter);
  }
  return site << 16U | static_cast<std::uint16_t>(line);
}

// For a text that the validator turns into a number itself.
Range numbers_of(const Pattern& pattern) {
  const std::int64_t digits = std::max<std::int64_t>(1, lengths_of(pattern).high);
  return {1, digits > 18 ? 1'000'000'000'000'000'000 : std::llround(std::pow(10.0L, digits)) - 1};
}

}  // namespace

InputWriter::InputWriter(const Plan& plan, CutShort cut_short)
    : plan_(plan), cut_short_(std::move(cut_short)) {
  if (plan.input) unread_ = *plan.input;
}

std::size_t InputWriter::index_of(int line, const char* name, SiteKind kind) {
  std::vector<SiteFacts>& sites = transcript_.sites;
  const Site site = mix(site_of(line, name), static_cast<int>(kind));
  const std::size_t index = std::ranges::find(sites, site, &SiteFacts::site) - sites.begin();
  if (index == sites.size()) {
    constexpr std::size_t most_sites = 300;
    if (index == most_sites) cut_short_(End::crashed);
    sites.push_back({site, kind, name});
    seen_.push_back({&chooser_.add(site)});
  }
  seen_[index].last_read = reads_ + 1;
  ++sites[index].reads;
  return index;
}

std::string_view InputWriter::take_input(Extent extent) {
  if (plan_.is_bare) {
    if (unread_.empty()) cut_short_(End::crashed);
    const std::string_view line = unread_.substr(0, unread_.find('\n'));
    unread_.remove_prefix(std::min(line.size() + 1, unread_.size()));
    return line;
  }
  const std::size_t size = extent == Extent::character
                               ? 1
                               : unread_.find_first_of(extent == Extent::word ? " \n" : "\n");
  const std::string_view taken = unread_.substr(0, size);
  unread_.remove_prefix(taken.size());
  return taken;
}

void InputWriter::write(std::size_t site, std::string_view spelling, Range bounds,
                        std::int64_t value) {
  SiteFacts& facts = transcript_.sites[site];
  facts.low = std::min(facts.low, bounds.low);
  facts.high = std::max(facts.high, bounds.high);
  facts.largest = std::max(facts.largest, value);
  facts.volume += facts.kind == SiteKind::text ? std::ssize(spelling) : 1;
  if (plan_.wants_tokens) {
    transcript_.tokens.push_back(
        {static_cast<std::uint32_t>(site), static_cast<std::uint32_t>(transcript_.bytes),
         static_cast<std::uint32_t>(spelling.size()), bounds.low, bounds.high, value});
  }
  if (plan_.wants_text) transcript_.text += spelling;
  transcript_.bytes += std::ssize(spelling);
  if (std::exchange(is_line_new_, false)) line_start_ = reads_;
  ++reads_;
  if (transcript_.bytes > plan_.most_bytes) cut_short_(End::too_long);
}

long long InputWriter::number(int line, const char* name, long long low, long long high,
                              int decimals) {
  if (low > high) failed(0);
  const std::size_t site = index_of(line, name, SiteKind::number);
  const Range bounds{low, std::max(low, high)};
  if (!plan_.input) {
    const std::int64_t value = chooser_.number(site, reads_, bounds);
    write(site, with_decimals(value, decimals), bounds, value);
    return value;
  }
  const std::string word(take_input(Extent::word));
  const std::int64_t value = bounds.clamp(
      decimals == 0 ? std::strtoll(word.c_str(), nullptr, 10)
                    : std::llround(std::strtod(word.c_str(), nullptr) * std::pow(10, decimals)));
  write(site, plan_.is_bare && decimals == 0 ? std::to_string(value) : word, bounds, value);
  return value;
}

const char* InputWriter::text(int line, const char* name, const char* pattern, Extent extent) {
  const std::size_t site = index_of(line, name, SiteKind::text);
  Seen& seen = seen_[site];
  SiteFacts& facts = transcript_.sites[site];
  if (seen.pattern.empty() || seen.source != pattern) {
    seen.source = pattern;
    const std::string& form = seen.rule->form.empty() ? seen.source : seen.rule->form;
    seen.pattern = narrowed(parse_pattern(form), seen.rule->alphabet, extent);
  }
  if (facts.reads == 1) {
    facts.pattern = pattern;
    const std::string_view characters = main_characters(seen.pattern);
    if (characters.size() <= most_symbols) facts.symbols = characters;
  }
  if (seen.rule->alphabet == Alphabet::number && !plan_.input) {
    facts.kind = SiteKind::number;
    const std::int64_t value = chooser_.number(site, reads_, numbers_of(seen.pattern));
    last_text_ = std::to_string(value);
    write(site, last_text_, numbers_of(seen.pattern), value);
  } else {
    last_text_ = plan_.input ? take_input(extent) : chooser_.text(site, reads_, seen.pattern);
    write(site, last_text_, lengths_of(seen.pattern), std::ssize(last_text_));
  }
  if (extent == Extent::line) separator('\n');
  return last_text_.c_str();
}

bool InputWriter::ends(int line, bool of_file) {
  const std::size_t site = index_of(line, "", SiteKind::end);
  const bool is_over = plan_.input ? unread_.empty() || (!of_file && unread_.front() == '\n')
                                   : is_file_over_ || chooser_.ends(site);
  if (is_over && of_file) is_file_over_ = true;
  if (is_over && !of_file) separator('\n');
  return is_over;
}

void InputWriter::separator(char character) {
  if (plan_.input && !plan_.is_bare) take_input(Extent::character);
  if (plan_.wants_text) transcript_.text += character;
  if (++transcript_.bytes > plan_.most_bytes) cut_short_(End::too_long);
  if (character != '\n') return;
  is_line_new_ = true;
  chooser_.end_line();
}

void InputWriter::note_recent() {
  std::vector<std::pair<std::int64_t, Site>> order;
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    if (transcript_.sites[i].kind != SiteKind::end)
      order.emplace_back(-seen_[i].last_read, transcript_.sites[i].site);
  }
  std::ranges::sort(order);
  for (const auto& [age, site] : order) transcript_.recent.push_back(site);
}

void InputWriter::failed(int line) {
  if (transcript_.failures.empty()) note_recent();
  transcript_.failures.push_back({line, line_start_, reads_});
  if (std::ssize(transcript_.failures) >= plan_.most_failures) cut_short_(End::too_many_failures);
}

Transcript InputWriter::finish(End end) {
  if (transcript_.failures.empty()) note_recent();
  for (SiteFacts& facts : transcript_.sites) {
    const bool is_few = facts.kind == SiteKind::number && facts.volume > 0 &&
                        Range{facts.low, facts.high}.width() < most_symbols;
    if (!is_few) continue;
    facts.symbols.clear();
    for (std::uint64_t i = 0; i <= Range{facts.low, facts.high}.width(); ++i)
      facts.symbols += Range{facts.low, facts.high}.at(i) == 0 ? '0' : '?';
  }
  transcript_.end = end;
  return std::move(transcript_);
}

}  // namespace puri::inputs
