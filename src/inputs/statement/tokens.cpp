#include "inputs/statement/tokens.hpp"

#include "base/unicode.hpp"

namespace puri::statements {
namespace {

using enum Sense;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_ascii_letter(char letter) { return (letter | ' ') >= 'a' && (letter | ' ') <= 'z'; }
bool is_name_part(char letter) {
  return is_ascii_letter(letter) || is_digit(letter) || letter == '_';
}
bool starts_with(std::string_view text, bool (*test)(char)) {
  return !text.empty() && test(text[0]);
}

std::size_t hangul_bytes(std::string_view text) {
  std::size_t bytes = 0;
  while (bytes < text.size()) {
    const Character next = decode(text.substr(bytes));
    if (!is_hangul(next.code)) break;
    bytes += next.bytes;
  }
  return bytes;
}

// How much of the text the spelling takes, or 0. The case of Latin letters does not count.
std::size_t bytes_spelt(std::string_view text, std::string_view spelling) {
  std::size_t at = 0;
  for (const char letter : spelling) {
    const char found = at < text.size() ? text[at] : '\0';
    if (found == letter || (is_ascii_letter(found) && (found | ' ') == letter)) {
      ++at;
    } else if (letter != ' ') {
      return 0;
    }
  }
  return at;
}

struct Found {
  Sense sense = prose;
  std::size_t bytes = 0;
};

// The longest first.
std::vector<Found> entries_at(std::string_view text, std::span<const Entry> entries) {
  std::vector<Found> found;
  for (auto [sense, spellings] : entries) {
    for (std::size_t end = 0; end != std::string_view::npos; spellings.remove_prefix(end + 1)) {
      end = spellings.find('|');
      if (const std::size_t bytes = bytes_spelt(text, spellings.substr(0, end)))
        found.push_back({sense, bytes});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Found::bytes);
  return found;
}

// Where a clause ends shows in its verb's last syllables.
Sense sense_of_ending(std::string_view word) {
  if (word.ends_with("면")) return condition;
  const bool pauses =
      std::ranges::any_of(words_of("며 고 지만 으나 므로 는데 면서"),
                          [&](const std::string& end) { return word.ends_with(end); });
  return pauses ? pause : filler;
}

struct Piece {
  Tokens tokens;
  std::size_t bytes = 0;
};

// Reads to the end of a Korean word, if all of it is known. A stem may reach into the next word.
std::optional<Piece> korean_at(std::string_view text, bool allows_stem, bool allows_suffix,
                               int parts_left) {
  if (parts_left == 0) return std::nullopt;
  struct Start {
    Found found;
    std::span<const Entry>::pointer table;
  };
  std::vector<Start> starts;
  for (const auto table : {korean_verbs(), korean_nouns(), korean_suffixes()}) {
    if (!(table.data() == korean_suffixes().data() ? allows_suffix : allows_stem)) continue;
    for (const Found& found : entries_at(text, table)) starts.push_back({found, table.data()});
  }
  std::ranges::stable_sort(starts, std::greater(),
                           [](const Start& start) { return start.found.bytes; });
  for (const auto& [found, table] : starts) {
    const std::string_view rest = text.substr(found.bytes);
    Piece piece{{{found.sense}}, found.bytes};
    if (hangul_bytes(rest) == 0) return piece;
    if (table != korean_verbs().data()) {
      const bool is_suffix = table == korean_suffixes().data();
      const auto more = korean_at(rest, !is_suffix || found.sense == filler, true, parts_left - 1);
      if (!more) continue;
      piece.tokens.insert(piece.tokens.end(), more->tokens.begin(), more->tokens.end());
      return Piece{std::move(piece.tokens), found.bytes + more->bytes};
    }
    const std::string_view ending = rest.substr(0, hangul_bytes(rest));
    if (contains(ending, "않") || contains(ending, "없")) piece.tokens.push_back({negation});
    piece.tokens.push_back({sense_of_ending(ending)});
    return Piece{std::move(piece.tokens), found.bytes + ending.size()};
  }
  return std::nullopt;
}

// An unknown word still shows its part in the sentence by how it ends.
Piece unknown_korean_at(std::string_view text) {
  const std::string_view word = text.substr(0, hangul_bytes(text));
  Piece piece{{{prose, std::string(word)}}, word.size()};
  // After a verb, 는 makes it describe the next noun.
  const bool describes_next =
      std::ranges::any_of(words_of("하는 되는 있는 리는 르는 오는 내는 지는 가는 받은 않은 많은 "
                                   "작은 높은 낮은 남은 놓은 먹은"),
                          [&](const std::string& end) { return word.ends_with(end); });
  if (word.ends_with("만") && sense_of_ending(word) != pause) piece.tokens.push_back({only});
  if ((word.ends_with("은") || word.ends_with("는")) && !describes_next)
    piece.tokens.push_back({topic});
  if (word.ends_with("다면") || word.ends_with("으면") || word.ends_with("하면") ||
      word.ends_with("이면"))
    piece.tokens.push_back({condition});
  if (sense_of_ending(word) == pause && word.size() > 6) piece.tokens.push_back({pause});
  const bool is_copula = word.ends_with("입니다") || word.ends_with("이다");
  if (word.ends_with("니다") && !is_copula) piece.tokens.push_back({acts});
  return piece;
}

// As in 1,000,000, 0.001 and 10억.
Piece number_at(std::string_view text) {
  std::size_t end = 0;
  const auto digits_after = [&](std::size_t sign) {
    return std::min(text.find_first_not_of("0123456789", sign + 1), text.size()) - sign - 1;
  };
  const auto goes_on = [&] {
    return is_digit(text[end]) || (text[end] == ',' && digits_after(end) == 3) ||
           (text[end] == '.' && digits_after(end) > 0);
  };
  while (end < text.size() && goes_on()) ++end;
  std::string number = replace_all(text.substr(0, end), ",", "");
  for (const auto& [unit, zeros] : {std::pair{"천", 3}, {"만", 4}, {"억", 8}}) {
    const std::string_view word = unit;
    // 0만 is "only 0", and 10만 is a hundred thousand.
    const std::string_view after = trim(text.substr(std::min(end + word.size(), text.size())));
    const bool is_only =
        word == "만" && number.size() == 1 && !after.starts_with("이") && !after.starts_with("개");
    if (!text.substr(end).starts_with(word) || is_only) continue;
    number.append(zeros, '0');
    end += word.size();
  }
  return {{{Sense::number, std::move(number)}}, end};
}

Piece name_at(std::string_view text, std::size_t bytes) {
  constexpr std::size_t longest_subscript = 8;
  Token token{name, std::string(text.substr(0, bytes))};
  for (std::size_t close = 0; text.substr(bytes).starts_with('[') &&
                              (close = text.find(']', bytes)) - bytes <= longest_subscript;
       bytes = close + 1)
    token.subscripts.emplace_back(trim(text.substr(bytes + 1, close - bytes - 1)));
  return {{std::move(token)}, bytes};
}

Piece latin_at(std::string_view text, bool follows_operand) {
  std::size_t bytes = 0;
  while (bytes < text.size() && is_name_part(text[bytes])) ++bytes;
  const std::string_view word = text.substr(0, bytes);
  if (word == "x" && follows_operand) return {{{arithmetic, "*"}}, bytes};
  if (is_one_of(word, "min max") && text.substr(bytes).starts_with('('))
    return {{{arithmetic, std::string(word)}}, bytes};
  for (const auto& [sense, spelt] : entries_at(text, english_words())) {
    const bool is_article =
        spelt == 1 && (text[0] == 'A' || !starts_with(trim(text.substr(1)), is_ascii_letter));
    if (!starts_with(text.substr(spelt), is_name_part) && !is_article) return {{{sense}}, spelt};
  }
  const bool is_symbol = bytes == 1 || word.find_first_of("_0123456789") != std::string::npos ||
                         (bytes == 2 && word[0] <= 'Z' && contains("ij", word.substr(1)));
  return is_symbol ? name_at(text, bytes) : Piece{{{prose, std::string(word)}}, bytes};
}

std::optional<Piece> sign_at(std::string_view text, bool follows_word) {
  constexpr std::tuple<std::string_view, Sense, const char*> signs[] = {
      {"<=", comparison, "<="}, {"≤", comparison, "<="},   {">=", comparison, ">="},
      {"≥", comparison, ">="},  {"!=", comparison, "!="},  {"≠", comparison, "!="},
      {"==", comparison, "="},  {"=", comparison, "="},    {"<", comparison, "<"},
      {">", comparison, ">"},   {"+", arithmetic, "+"},    {"-", arithmetic, "-"},
      {"*", arithmetic, "*"},   {"×", arithmetic, "*"},    {"·", arithmetic, "*"},
      {"/", arithmetic, "/"},   {"^", arithmetic, "^"},    {"(", opening, ""},
      {")", closing, ""},       {"[", square_opening, ""}, {"]", square_closing, ""},
      {",", comma, ""},         {";", pause, ""},          {":", topic, ""},
      {"~", up_to, ""},         {"|", length, ""}};
  if (text[0] == '"' || (text[0] == '\'' && !follows_word)) {
    const std::size_t close = text.find(text[0], 2);
    if (close != std::string_view::npos)
      return Piece{{{quoted, std::string(text.substr(1, close - 1))}}, close + 1};
  }
  for (const auto& [spelling, sense, plain] : signs) {
    if (text.starts_with(spelling)) return Piece{{{sense, plain}}, spelling.size()};
  }
  return std::nullopt;
}

// The longest of the names, if it is a whole word here. It may be in quotes.
std::optional<Piece> known_name_at(std::string_view text, const Words& names) {
  std::optional<Piece> longest;
  for (const std::string& known : names) {
    const bool is_there =
        text.starts_with(known) &&
        !(is_name_part(known.back()) && starts_with(text.substr(known.size()), is_name_part));
    if (is_there && (!longest || known.size() > longest->tokens[0].text.size()))
      longest = name_at(text, known.size());
    if (text.starts_with('"' + known + '"')) return Piece{{{name, known}}, known.size() + 2};
  }
  return longest;
}

Piece piece_at(std::string_view text, const Words& names, const Tokens& before, bool is_attached) {
  constexpr int most_parts_of_word = 5;
  const bool follows_operand = !before.empty() && before.back().is(number, name);
  const bool is_article = text.starts_with("a ") && starts_with(text.substr(2), is_ascii_letter) &&
                          !before.empty() && before.back().is(topic, gives);
  if (auto known = is_article ? std::nullopt : known_name_at(text, names)) return std::move(*known);
  if (hangul_bytes(text) > 0 || text.substr(1).starts_with("차원")) {
    // A suffix follows a name or a number, perhaps after a space. It starts no other word.
    auto piece = korean_at(text, true, is_attached, most_parts_of_word);
    if (!piece && !before.empty() && !before.back().is(prose, topic))
      piece = korean_at(text, false, true, 1);
    if (piece || hangul_bytes(text) > 0) return piece ? std::move(*piece) : unknown_korean_at(text);
  }
  if (is_digit(text[0])) {
    const auto phrase = korean_at(text, true, false, most_parts_of_word);
    return phrase ? *phrase : number_at(text);
  }
  if (is_ascii_letter(text[0])) return latin_at(text, follows_operand);
  return sign_at(text, is_attached && !before.empty() && before.back().is(prose, name))
      .value_or(Piece{{}, decode(text).bytes});
}

}  // namespace

Tokens tokens_of(std::string_view sentence, const Words& names) {
  Tokens tokens;
  for (std::size_t at = 0; at < sentence.size();) {
    const bool is_attached = at > 0 && sentence[at - 1] != ' ';
    Piece piece = piece_at(sentence.substr(at), names, tokens, is_attached);
    for (Token& token : piece.tokens) {
      if (token.is(among) && !tokens.empty() && tokens.back().is(number)) {
        token.sense = up_to;
        if (tokens.size() > 1 && tokens.end()[-2].is(conjunction)) tokens.end()[-2].sense = between;
      }
      if (!token.is(filler, among)) tokens.push_back(std::move(token));
    }
    at += piece.bytes;
  }
  return tokens;
}

}  // namespace puri::statements
