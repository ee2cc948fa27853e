// Each format stands beside a plain reader of the same inputs, which shares no code with it.

#include "inputs/format/input_format.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <map>
#include <numeric>
#include <regex>
#include <set>
#include <sstream>

#include "inputs/format/syntax_examples.hpp"
#include "system/files.hpp"

namespace puri::testing {
namespace {

using Numbers = std::vector<long long>;
using Frame = inputs::CaseRequest::Frame;

// It notes whatever is amiss, and goes on with harmless values.
class PlainReader {
 public:
  explicit PlainReader(const std::string& text) : lines_(text), is_good_(text.ends_with('\n')) {}

  void need(bool holds) { is_good_ = is_good_ && holds; }
  bool at_end() { return lines_.peek() == EOF; }
  bool accepted() { return is_good_ && at_end(); }

  std::string line(const std::string& pattern) {
    std::string text;
    need(std::getline(lines_, text) && std::regex_match(text, std::regex(pattern)));
    return text;
  }

  Numbers numbers(long long count, long long low, long long high) {
    std::string text;
    std::string spelt;
    need(static_cast<bool>(std::getline(lines_, text)));
    Numbers values;
    std::istringstream words(text);
    for (long long value = 0; words >> value; values.push_back(value)) {
      need(low <= value && value <= high);
      spelt += (spelt.empty() ? "" : " ") + std::to_string(value);
    }
    need(spelt == text && std::ssize(values) == count);
    values.resize(count, low);
    return values;
  }

  long long number(long long low, long long high) {
    return std::clamp(numbers(1, low, high)[0], low, high);
  }

  void connected_graph(long long vertices, long long edges) {
    Numbers colours(vertices + 1);
    std::iota(colours.begin(), colours.end(), 0);
    std::set<std::set<long long>> seen;
    for (long long i = 0; i < edges && is_good_; ++i) {
      const Numbers ends = numbers(2, 1, vertices);
      need(ends[0] != ends[1] && seen.insert({ends[0], ends[1]}).second);
      if (is_good_) std::ranges::replace(colours, +colours[ends[0]], +colours[ends[1]]);
    }
    need(std::set(colours.begin() + 1, colours.end()).size() == 1);
  }

 private:
  std::istringstream lines_;
  bool is_good_;
};

struct Described {
  const char* name;
  const char* format;
  void (*read)(PlainReader&);
};

const std::vector<Described> described{
    {"bounds", "N 1..1000, K 1..N",
     [](PlainReader& in) {
       const Numbers both = in.numbers(2, 1, 1000);
       in.need(both[1] <= both[0]);
     }},
    {"list", "N 1..60; A[N] -10^9..10^9",
     [](PlainReader& in) { in.numbers(in.number(1, 60), -1'000'000'000, 1'000'000'000); }},
    {"permutation", "N 1..40; A[N] 1..N distinct",
     [](PlainReader& in) {
       const long long count = in.number(1, 40);
       const Numbers values = in.numbers(count, 1, count);
       in.need(std::set(values.begin(), values.end()).size() == values.size());
     }},
    {"sorted", "N 2..40; A[N] -5..5 sorted",
     [](PlainReader& in) { in.need(std::ranges::is_sorted(in.numbers(in.number(2, 40), -5, 5))); }},
    {"grid", "N 1..9, M 1..9; G[N][M] 0..2 where count(2) = 1",
     [](PlainReader& in) {
       const Numbers sides = in.numbers(2, 1, 9);
       long long twos = 0;
       for (int row = 0; row < sides[0]; ++row)
         twos += std::ranges::count(in.numbers(sides[1], 0, 2), 2);
       in.need(twos == 1);
     }},
    {"word", "N 1..30; S /[a-c]{1,N}/",
     [](PlainReader& in) { in.line("[a-c]{1," + std::to_string(in.number(1, 30)) + "}"); }},
    {"rows", "N 1..9, M 1..9; rows[N] (s /[01]{M}/)",
     [](PlainReader& in) {
       const Numbers sides = in.numbers(2, 1, 9);
       for (int row = 0; row < sides[0]; ++row) in.line("[01]{" + std::to_string(sides[1]) + "}");
     }},
    {"tree", "N 2..40; edges[N-1] (u 1..N, v 1..N) tree",
     [](PlainReader& in) {
       const long long vertices = in.number(2, 40);
       in.connected_graph(vertices, vertices - 1);
     }},
    {"graph", "N 2..12; M N-1..N*(N-1)/2; edges[M] (u 1..N, v 1..N) simple connected",
     [](PlainReader& in) {
       const long long vertices = in.number(2, 12);
       in.connected_graph(vertices, in.number(vertices - 1, vertices * (vertices - 1) / 2));
     }},
    {"condition", "N 2..50; Q 1..20; pairs[Q] (a 1..N, b 1..N where a < b)",
     [](PlainReader& in) {
       const long long most = in.number(2, 50);
       for (long long left = in.number(1, 20); left > 0; --left) {
         const Numbers pair = in.numbers(2, 1, most);
         in.need(pair[0] < pair[1]);
       }
     }},
    {"tests", "T 1..10; cases[T] (N 1..30; A[N] 1..9) where sum(N) <= 40",
     [](PlainReader& in) {
       long long total = 0;
       for (long long left = in.number(1, 10); left > 0; --left)
         total += std::ssize(in.numbers(in.number(1, 30), 1, 9));
       in.need(total <= 40);
     }},
    {"commands", R"(N 1..20; commands[N] ("push" x 1..9 | word {pop|top}))",
     [](PlainReader& in) {
       for (long long left = in.number(1, 20); left > 0; --left) in.line("push [1-9]|pop|top");
     }},
    {"to_the_end", "rows[1..20] (x 0.00..9.99, y {L|R})",
     [](PlainReader& in) {
       int rows = 0;
       for (; !in.at_end(); ++rows) in.line(R"(\d(\.\d\d?)? [LR])");
       in.need(1 <= rows && rows <= 20);
     }},
    {"picks",
     R"x(N 2..6; names[N] /[a-c]{1,2}/ distinct; M 1..9
         votes[M] (a from names, b from names where a != b) as "{a}-{b}")x",
     [](PlainReader& in) {
       const long long count = in.number(2, 6);
       const Words names = words_of(in.line("[a-c]{1,2}( [a-c]{1,2})*"));
       const std::set known(names.begin(), names.end());
       in.need(std::ssize(known) == count && std::ssize(names) == count);
       for (long long left = in.number(1, 9); left > 0; --left) {
         const Words vote = split(in.line("[a-c]+-[a-c]+"), '-');
         in.need(vote.size() == 2 && vote[0] != vote[1] && known.contains(vote[0]) &&
                 known.contains(vote[1]));
       }
     }},
    {"events", "N 1..20; log[N] (t 09:00..17:59 sorted, car 1..3, kind {IN|OUT} alternates by car)",
     [](PlainReader& in) {
       std::string last;
       std::map<std::string, bool> is_inside;
       for (long long left = in.number(1, 20); left > 0; --left) {
         Words row = words_of(in.line(R"((09|1[0-7]):[0-5]\d [1-3] (IN|OUT))"));
         row.resize(3);
         in.need(std::exchange(last, row[0]) <= row[0]);
         in.need(std::exchange(is_inside[row[1]], row[2] == "IN") == (row[2] == "OUT"));
       }
     }},
    {"dates", "N 1..9; days[N] (d 2023.02.01..2024.03.31)",
     [](PlainReader& in) {
       for (long long left = in.number(1, 9); left > 0; --left) {
         const std::string day = in.line(R"(\d{4}\.\d\d\.\d\d)");
         const auto part = [&](std::size_t at) {
           return static_cast<int>(std::strtol((day + "          ").c_str() + at, nullptr, 10));
         };
         in.need((std::chrono::year(part(0)) / part(5) / part(8)).ok());
         in.need("2023.02.01" <= day && day <= "2024.03.31");
       }
     }},
    {"brackets", "N 1..5; rows[N] (s /[()]{2,20}/ balanced)",
     [](PlainReader& in) {
       for (long long left = in.number(1, 5); left > 0; --left) {
         std::string rest = in.line("[()]{2,20}");
         while (contains(rest, "()")) rest.erase(rest.find("()"), 2);
         in.need(rest.empty());
       }
     }},
    {"route", "M 1..6; trips[M] (a 1..4, b 1..4) route from 1",
     [](PlainReader& in) {
       std::vector<Numbers> trips;
       for (long long left = in.number(1, 6); left > 0; --left)
         trips.push_back(in.numbers(2, 1, 4));
       std::ranges::sort(trips);
       const auto is_gap = [](const Numbers& one, const Numbers& next) {
         return one[1] != next[0];
       };
       bool is_route = false;
       for (bool has_order = true; has_order && !is_route;
            has_order = std::ranges::next_permutation(trips).found)
         is_route = trips[0][0] == 1 && std::ranges::adjacent_find(trips, is_gap) == trips.end();
       in.need(is_route);
     }},
    {"rising_field", "N 1..20; plan[N] (t 1..30 increasing, x 1..30)", [](PlainReader& in) {
       long long last = 0;
       for (long long left = in.number(1, 20); left > 0; --left) {
         const long long time = in.numbers(2, 1, 30)[0];
         in.need(std::exchange(last, time) < time);
       }
     }}};

class EveryFormat : public ::testing::TestWithParam<std::size_t> {
 protected:
  static bool is_valid(const std::string& input) {
    PlainReader reader(input);
    described[GetParam()].read(reader);
    return reader.accepted();
  }

  [[nodiscard]] Words made_inputs(std::uint64_t seeds) const {
    Words made;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      for (const inputs::CaseRequest& request :
           {inputs::CaseRequest{Frame::small, double(seed % 8), seed},
            {Frame::largest, 0.3, seed},
            {Frame::largest, 1, seed}}) {
        if (const auto one = format.make(request)) made.push_back(one->text);
      }
    }
    return made;
  }

  const InputFormat format{described[GetParam()].format};
};

TEST_P(EveryFormat, WhatItMakesIsValid) {
  const Words made = made_inputs(15);
  EXPECT_GE(made.size(), 40);
  EXPECT_GE(std::set(made.begin(), made.end()).size(), 15);
  for (const std::string& input : made) {
    EXPECT_TRUE(is_valid(input)) << input;
    const std::string changed = format.mutate(input, input.size()).value_or(input);
    EXPECT_TRUE(is_valid(changed)) << changed;
  }
}

TEST_P(EveryFormat, EachStepOfShrinkingIsValidAndSimpler) {
  std::size_t steps = 0;
  for (const std::string& input : made_inputs(2)) {
    const std::vector<Candidate> candidates = format.simplify(input);
    for (std::size_t i = 0; i < candidates.size(); i += 1 + candidates.size() / 20) {
      const auto simpler = candidates[i]();
      steps += simpler ? 1 : 0;
      EXPECT_TRUE(!simpler || (is_valid(*simpler) && is_simpler(*simpler, input))) << *simpler;
    }
  }
  EXPECT_GT(steps, 5);
}

TEST_P(EveryFormat, ItRefusesWhatThePlainReaderDoes) {
  std::size_t refused = 0;
  std::uint64_t luck = 1;
  for (std::string input : made_inputs(12)) {
    luck = luck * 48271 % 2147483647;
    input[luck % (input.size() - 1)] = "0123459a"[luck / 7 % 8];
    std::string exact;
    try {
      exact = format.exact(input);
    } catch (const BadInput&) {
      ++refused;
    }
    EXPECT_EQ(exact.empty(), !is_valid(exact.empty() ? input : exact)) << input;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(, EveryFormat, ::testing::Range<std::size_t>(0, described.size()),
                         [](const auto& test) { return described[test.param].name; });

TEST(InputFormat, TheLargestInputHasEveryCountAtItsBound) {
  const auto made = InputFormat("N 1..300, M 1..20; G[N][M] 0..9").make({Frame::largest, 1, 3});
  EXPECT_TRUE(made->is_full);
  EXPECT_THAT(made->text, ::testing::StartsWith("300 20\n"));
}

TEST(InputFormat, ShrinkingKeepsOnlyWhatMatters) {
  const InputFormat format("N 1..50; A[N] 1..100");
  std::string input = "6\n5 93 17 2 64 8\n";
  shrink(input, std::bind_front(&InputFormat::simplify, &format),
         [](std::span<const std::string> inputs) -> std::optional<std::size_t> {
           for (std::size_t i = 0; i < inputs.size(); ++i) {
             if (contains(inputs[i], "17")) return i;
           }
           return std::nullopt;
         });
  EXPECT_EQ(input, "1\n17\n");
}

TEST(InputFormat, ShrinkingDropsAMiddleItemDownToTheLeastLength) {
  const InputFormat format("N 2..9; s /[a-z]{N}/");
  Words simpler;
  for (const Candidate& candidate : format.simplify("3\nxyz\n"))
    simpler.push_back(candidate().value_or(""));
  EXPECT_THAT(simpler, ::testing::Contains("2\nxz\n"));
}

TEST(InputFormat, SpacesAtTheEndsOfALineStayOnlyWhereThePatternHasRoom) {
  const InputFormat sentences("N 1..3; rows[N] (s /[ab ]{1,4}/)");
  EXPECT_EQ(sentences.exact("3 \r\n a \r\n a ba \r\n  \r\n"), "3\n a \na ba\n  \n");
  EXPECT_EQ(InputFormat("s /a [ab]/").exact(" a b \n"), "a b\n");
  EXPECT_EQ(InputFormat("s / a/").make({Frame::small, 3, 1})->text, " a\n");

  for (const char* text : {"s /0 */", "N 1..2, s /[a ]{1,3}/", "rows[1..3] (s /[a ]{1,2}/)"}) {
    const InputFormat format(text);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const auto made = format.make({Frame::small, 3, seed});
      EXPECT_TRUE(!made || format.exact(made->text) == made->text) << text << " " << seed;
    }
  }
}

TEST(InputFormat, AnErrorPointsAtItsColumn) {
  for (const auto& [text, column, words] : std::vector<std::tuple<std::string, int, std::string>>{
           {"N 1..5; A[n] 1..9", 11, "Did you mean N?"},
           {"N 1..100,000", 9, "without commas"},
           {"N 9..1", 3, "lower bound"},
           {"N 1..5; A[N] 1..9 distnct", 19, "`distinct`"},
           {"n 1..10; info[11] 0..n; sum(info) = n", 25, "`where sum(info) = n`"},
           {"1 <= N <= 100", 1, "`N 1..100`"},
           {"A[3] 1..9; x in A", 12, "`x from A`"},
           {"A[3] 1..9 unique", 11, "`distinct`"},
           {"S /[a-z", 4, "never closed"},
           {"N 1..10^30", 3, "64 bits"},
           {"N 5..9; A[N] 1..3 distinct", 9, "no input was found"},
           {"N 1..10^9; A[N] 1..9", 12, "5,000,000"},
           {std::string(20'000, ' '), 1, "16 KB"}}) {
    try {
      const InputFormat format(text);
      ADD_FAILURE() << text;
    } catch (const BadInput& fault) {
      EXPECT_EQ(fault.column(), column) << text;
      EXPECT_THAT(fault.text.en, ::testing::HasSubstr(words));
    }
  }
}

TEST(InputFormat, ArgumentsAreOneLineOfJsonWithoutTheSizes) {
  const InputFormat format("n 1..3; k 0..n; rows[n] (s /[ab]+/); pairs[n] (a 1..n, b 1..n)",
                           Words{"rows", "pairs", "k"});
  EXPECT_EQ(format.exact(R"([ ["ab"], [[1, 1]], 1 ])"), "[[\"ab\"],[[1,1]],1]\n");
  EXPECT_THROW((void)format.exact(R"([["ab"],[[1,1]],2])"), BadInput);
  EXPECT_THROW((void)format.exact(R"([["ab","a"],[[1,1]],1])"), BadInput);
}

TEST(InputFormat, ARowCanBeOneStringOfAnArgument) {
  const InputFormat format(R"x(times[1..3] (h 0..23, m 0..59) as "{h:02}h{m}")x", Words{"times"});
  EXPECT_EQ(format.exact(R"([["07h5", "23h59"]])"), "[[\"07h5\",\"23h59\"]]\n");
  for (const char* input : {R"([["7h5"]])", R"([["24h0"]])", R"([["07:5"]])", "[[[7,5]]]"})
    EXPECT_THROW((void)format.exact(input), BadInput) << input;
}

TEST(InputFormat, EachExampleOfTheHelpGivesInputs) {
  for (const SyntaxExample& example : syntax_examples()) {
    const InputFormat format(example.format);
    const auto made = format.make({Frame::small, 4, 1});
    ASSERT_TRUE(made) << example.format;
    EXPECT_EQ(format.exact(made->text), made->text);
  }
}

TEST(SlowInputFormat, TheExamplesAllGiveInputs) {
  const std::string text = read_file(PURI_SOURCE_DIR "/examples/formats.txt", SIZE_MAX);
  const Words blocks = split(replace_all(text, "\n\n", "\f"), '\f');
  ASSERT_EQ(blocks.size(), 1 + 40);
  for (const std::string& block : std::span(blocks).subspan(1)) {
    const Words title = split(block.substr(0, block.find('\n')), ':');
    const auto parameters =
        title.size() == 2 ? std::optional(words_of(replace_all(title[1], ",", ""))) : std::nullopt;
    const InputFormat format(block.substr(block.find('\n')), parameters);
    const auto made = format.make({Frame::small, 4, 1});
    ASSERT_TRUE(made) << block;
    EXPECT_EQ(format.exact(made->text), made->text);
  }
}

}  // namespace
}  // namespace puri::testing
