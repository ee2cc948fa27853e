#include <algorithm>
#include <cctype>
#include <map>

#include "base/unicode.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

const auto& tex_signs() {
  static const std::map<std::string_view, std::string_view> all{{"le", " ≤ "},
                                                                {"leq", " ≤ "},
                                                                {"leqslant", " ≤ "},
                                                                {"ge", " ≥ "},
                                                                {"geq", " ≥ "},
                                                                {"geqslant", " ≥ "},
                                                                {"lt", " < "},
                                                                {"gt", " > "},
                                                                {"ne", " ≠ "},
                                                                {"neq", " ≠ "},
                                                                {"times", " × "},
                                                                {"div", " ÷ "},
                                                                {"cdot", "·"},
                                                                {"pm", "±"},
                                                                {"oplus", " ⊕ "},
                                                                {"equiv", " ≡ "},
                                                                {"approx", " ≈ "},
                                                                {"sim", " ~ "},
                                                                {"in", " ∈ "},
                                                                {"notin", " ∉ "},
                                                                {"cup", " ∪ "},
                                                                {"cap", " ∩ "},
                                                                {"subseteq", " ⊆ "},
                                                                {"to", " → "},
                                                                {"rightarrow", " → "},
                                                                {"leftarrow", " ← "},
                                                                {"dots", "…"},
                                                                {"cdots", "…"},
                                                                {"ldots", "…"},
                                                                {"vdots", "⋮"},
                                                                {"sum", "Σ"},
                                                                {"prod", "Π"},
                                                                {"infty", "∞"},
                                                                {"pi", "π"},
                                                                {"alpha", "α"},
                                                                {"beta", "β"},
                                                                {"theta", "θ"},
                                                                {"circ", "°"},
                                                                {"lfloor", "⌊"},
                                                                {"rfloor", "⌋"},
                                                                {"lceil", "⌈"},
                                                                {"rceil", "⌉"},
                                                                {"lvert", "|"},
                                                                {"rvert", "|"},
                                                                {"vert", "|"},
                                                                {"|", "‖"},
                                                                {"mid", " | "},
                                                                {"bmod", " mod "},
                                                                {"mod", " mod "},
                                                                {"min", "min"},
                                                                {"max", "max"},
                                                                {"gcd", "gcd"},
                                                                {"log", "log"},
                                                                {"quad", " "},
                                                                {",", " "},
                                                                {";", " "},
                                                                {"!", ""},
                                                                {"\\", "; "},
                                                                {"left", ""},
                                                                {"right", ""},
                                                                {"displaystyle", ""},
                                                                {"limits", ""}};
  return all;
}

std::string bracketed(const std::string& text) {
  const bool is_number = text.find_first_not_of("0123456789") == std::string::npos;
  return is_number || decode_all(text).size() == 1 ? text : "(" + text + ")";
}

std::string raised(const std::string& power) {
  if (power == "°") return power;
  if (power.find_first_not_of("0123456789") != std::string::npos) return "^" + bracketed(power);
  std::string digits;
  for (const char digit : power) digits += encode(U"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit - '0']);
  return digits;
}

class TexReader {
 public:
  explicit TexReader(std::string_view tex) : rest_(tex) {}

  // Up to the end of the group that is open.
  std::string group(int depth) {
    std::string text;
    while (!rest_.empty() && (depth == 0 || rest_.front() != '}')) text += atom(depth);
    if (!rest_.empty()) take(1);
    return text;
  }

 private:
  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string argument(int depth) {
    take(rest_.find_first_not_of(' '));
    return rest_.empty() ? "" : std::string(trim(atom(depth + 1)));
  }

  // Otherwise 2^k n would read as 2^kn.
  [[nodiscard]] std::string set_apart(const std::string& text) const {
    return !rest_.empty() && std::isalnum(static_cast<unsigned char>(rest_.front())) != 0
               ? text + " "
               : text;
  }

  std::string atom(int depth) {
    constexpr int deepest = 40;
    if (depth > deepest) return std::string(take(rest_.size()));
    const std::string_view letter = take(decode(rest_).bytes);
    if (letter == "{") return group(depth + 1);
    if (letter == "^") return set_apart(raised(argument(depth)));
    if (letter == "_") return set_apart("_" + bracketed(argument(depth)));
    if (letter == "&" || letter == "~") return " ";
    return letter == "\\" && !rest_.empty() ? command(depth) : std::string(letter);
  }

  std::string command(int depth) {
    const auto is_other = [](unsigned char c) { return std::isalpha(c) == 0; };
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(rest_, is_other) - rest_.begin());
    const std::string_view name = take(length > 0 ? length : decode(rest_).bytes);
    if (const auto sign = tex_signs().find(name); sign != tex_signs().end())
      return std::string(sign->second);
    if (length == 0) return std::string(name);
    if (name.starts_with("text") || name.starts_with("math") || name == "operatorname")
      return rest_.empty() ? "" : atom(depth + 1);
    if (name == "sqrt" && !rest_.starts_with('['))
      return set_apart("√" + bracketed(argument(depth)));
    if (name == "pmod") return " (mod " + argument(depth) + ")";
    if (name.ends_with("frac") || name == "binom") {
      const std::string above = argument(depth);
      const std::string below = argument(depth);
      return name == "binom" ? "C(" + above + ", " + below + ")"
                             : "(" + bracketed(above) + "/" + bracketed(below) + ")";
    }
    // What puri does not know stays as it was written.
    return "\\" + std::string(name) + (rest_.starts_with('{') ? "{" + argument(depth) + "}" : "");
  }

  std::string_view rest_;
};

}  // namespace

std::string formula_text(std::string_view tex) {
  const Words words = words_of(TexReader(tex).group(0));
  return join({words.begin(), words.end()}, " ").en;
}

}  // namespace puri
