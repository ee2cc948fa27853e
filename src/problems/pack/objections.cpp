#include "problems/pack/objections.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/pack/texts.hpp"

namespace puri {
namespace {

Text known_objection(const std::string& said) {
  if (const std::size_t range = said.find("the range ["); range != std::string::npos) {
    const std::size_t start = said.find('[', range);
    return msg::objects_to_range(said.substr(start, said.find(']', start) + 1 - start));
  }
  if (contains(said, "Unexpected end of file")) return msg::objects_to_early_end();
  if (contains(said, "Expected EOF") || contains(said, "Expected EOLN"))
    return msg::objects_to_more();
  if (contains(said, "Unexpected character") || contains(said, "Unexpected white-space"))
    return msg::objects_to_spacing();
  if (contains(said, "Expected integer") || contains(said, "Expected double"))
    return msg::objects_to_word();
  return contains(said, "correspond to pattern") ? msg::objects_to_letters()
                                                 : msg::objects_to_something();
}

}  // namespace

Text objection_of(const std::string& said) {
  Text objection = said;
  if (std::ranges::any_of(decode_all(said), is_hangul)) return objection;
  Text known = known_objection(said);
  if (const std::size_t line = number_after(said, "stdin, line ");
      line > 0 && known != msg::objects_to_something())
    known = msg::objects_on_line(line, known);
  objection.ko = join({known, "‹" + said + "›"}, " ").ko;
  return objection;
}

}  // namespace puri
