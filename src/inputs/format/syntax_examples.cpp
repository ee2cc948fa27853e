#include "inputs/format/syntax_examples.hpp"

#include "inputs/format/texts.hpp"

namespace puri {

std::vector<SyntaxExample> syntax_examples() {
  return {
      {"N 1..1000, K 1..N", msg::syntax_of_numbers()},
      {"N 1..10^5; A[N] -10^9..10^9 sorted", msg::syntax_of_list()},
      {"N 1..50, M 1..50; G[N][M] 0..1", msg::syntax_of_grid()},
      {"S /[a-z]{1,100}/, side {L|R}", msg::syntax_of_words()},
      {"N 2..100, M N-1..200; edges[M] (u 1..N, v 1..N) connected", msg::syntax_of_edges()},
      {"n 1..10; info[11] 0..n where sum(info) = n", msg::syntax_of_condition()},
      {R"x(N 1..100; commands[N] ("push" x 1..9 | "pop"))x", msg::syntax_of_commands()},
      {R"x(names[2..9] /[a-z]{1,5}/ distinct; votes[1..20] (a from names, b from names where a != b) as "{a} {b}")x",
       msg::syntax_of_picks()},
      {"log[1..20] (t 00:00..23:59 sorted, car /[0-9]{4}/, kind {IN|OUT} alternates by car) as "
       "words",
       msg::syntax_of_events()},
      {"day 2000.01.01..2022.12.31; s /[()]{2,100}/ balanced", msg::syntax_of_brackets()},
      {"tickets[2..20] (a {ICN|JFK|SFO}, b {ICN|JFK|SFO} where a != b) route from ICN",
       msg::syntax_of_route()}};
}

}  // namespace puri
