// Prints a problem's cases for bench/mutation.py, as JSON lists of [input, answer]:
//   samples   the samples alone
//   judge     all that the judge runs, samples included
//   large     COUNT different ones, from other seeds of the designs, the probes and the generator

#include <iostream>
#include <set>

#include "base/json.hpp"
#include "problems/built_in.hpp"
#include "problems/definition.hpp"

int main(int argc, char** argv) try {
  using namespace puri;
  if (argc != 3) throw std::invalid_argument("usage: puri_cases PROBLEM COUNT");
  for (const Definition& problem : definitions()) {
    if (!find_engine({problem.engine}, argv[1])) continue;
    const auto judged = built_in_problem(problem.engine);
    Json sets{{"samples", Json::array()}, {"judge", Json::array()}, {"large", Json::array()}};
    for (std::size_t i = 0; i < judged->cases->count(); ++i) {
      const Case test = judged->cases->at(i, {}).value;
      if (i < judged->cases->sample_count())
        sets["samples"].push_back(Json::array({test.input, test.answer}));
      sets["judge"].push_back(Json::array({test.input, test.answer}));
    }
    Random random(1000);
    std::set<std::string> inputs;
    while (inputs.size() < std::stoul(argv[2])) {
      for (const std::string& designed : problem.judging.cases(random)) {
        inputs.insert(designed);
        inputs.insert(problem.judging.probe(random));
        inputs.insert(problem.generate(random, random.one_in(100) ? Size::max : Size::small));
      }
    }
    for (const std::string& input : inputs)
      sets["large"].push_back(Json::array({input, problem.oracle(input) + "\n"}));
    std::cout << dump(sets) << '\n';
    return 0;
  }
  throw std::invalid_argument("unknown problem");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
