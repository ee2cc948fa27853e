// Each limit of docs/reference.md, just past its value, with little memory and time to spare.

#include "support/judging.hpp"

namespace puri::testing {
namespace {

struct Limit {
  std::string name;
  std::string script;
  int status;
  std::string words;
};

// `fill N C` prints N copies of a character. The problem p/ has one case and a right solution a.py.
const std::string shell_helpers = R"(
  ulimit -v 2000000 -t 20
  fill() { head -c $1 /dev/zero | tr '\0' "$2"; }
  gears() { yes 00000000 | head -$1; }
  mkdir p; echo 1 >p/1.in; echo 'print(1)' | tee a.py >p/correct.py
  exec 2>&1
)";

const std::vector<Limit> limits{
    {"moves", "{ gears 4; echo 10000000001; } | puri solve gears", 2, "10,000,000,000"},
    {"moves2", "{ echo 1; gears 1; echo 10000000001; } | puri solve gears2", 2, "10,000,000,000"},
    {"gears", "echo 10000001 | puri solve gears2", 2, "10,000,000"},
    {"rows", "echo 1000001 1 | puri solve matrix", 2, "1,000,000"},
    {"columns", "echo 1 1000001 | puri solve matrix", 2, "1,000,000"},
    {"cells", "echo 4001 999751 | puri solve matrix", 2, "4,000,000,000"},
    {"digits", "fill 1000001 7 | puri solve moo", 2, "1,000,000"},
    {"explained", "{ gears 4; echo 7999990; yes 1 1 | head -7999990; } | puri explain gears", 2,
     "32,000,000"},
    {"input", "fill 32000001 1 | puri run a.py", 2, "32,000,000"},
    {"source", "fill 1048577 '#' >a.py; puri judge moo a.py", 2, "1,048,576"},
    {"settings", "mkdir -p .config/puri; fill 1048577 '#' >.config/puri/settings.toml; puri doctor",
     2, "1,048,576"},
    {"output", "echo 'print(end=\"1\" * (2 ** 24 + 5))' >a.py; puri run p a.py", 1, "Output limit"},
    {"threads",
     "echo 'import _thread as t, time\nt.stack_size(65536)\nfor _ in range(256): "
     "t.start_new(time.sleep, (9,))\ntime.sleep(9)' >a.py; puri run p a.py",
     1, "TooManyThreads"},
    {"files", "mkdir s; seq -f s/%g 100001 | xargs touch; puri judge s", 2, "100,000"},
    {"jobs", "puri judge moo a.py --jobs 257", 2, "256"},
    {"cases", "puri judge p a.py --cases 100001", 2, "100,000"},
    {"time_flag", "puri stress a.py --reference a.py --generator a.py --time-limit 120.1", 2,
     "120"},
    {"memory_flag", "puri stress a.py --reference a.py --generator a.py --memory-limit 65537", 2,
     "65,536"},
    {"file_name", "puri run p a.py --as-file $(fill 200 a)", 2, "--as-file"},
    {"metadata", "fill 65537 '#' >p/metadata.yaml; puri judge p a.py", 0, "65,536"},
    {"header", "fill 4194305 ' ' >p/a.h; echo '#include \"a.h\"' >p/validator.c; puri judge p a.py",
     0, "4,194,304"},
    {"fixed_case", "fill 33554433 1 >p/2.in; puri judge p a.py", 0, "33,554,432"},
    {"generated_case", "echo 'print(\"1\" * 2 ** 27)' >p/singlegen.py; puri judge p a.py", 0,
     "past a limit"},
    {"pack_limits",
     "echo '{timeLimitMs: 120001, memoryLimitMb: 4097}' >p/metadata.yaml; puri show p", 0,
     "120,000 ms, 4096 MB"},
    {"pack_depth", "d=k/$(seq -s / 10); mkdir -p $d; mv p $d; puri packs add k", 2, "no problem"},
    {"search_time", "puri judge moo a.py --search-time 3601", 2, "3,600"},
    {"hunt_time", "puri judge moo a.py --hunt 3601", 2, "3,600"},
    {"set", "fill 65537 '#' >s.txt; puri exam start s.txt", 2, "65,536"},
    {"set_line", "fill 501 1 >s.txt; puri exam start s.txt", 2, "500"},
    {"set_problems",
     "puri list --json | grep -oE '\"id\":\"[0-9]+' | cut -c7- | head -51 >s.txt; puri prepare "
     "s.txt",
     2, "50"},
    {"exam_minutes", "puri exam start 1080 --minutes 10081", 2, "10,080"},
    {"statement", "fill 524289 a >s.txt; puri add q --statement s.txt", 2, "524,288"},
    {"statement_rules",
     "{ printf '## Input\\n'; yes 'N is at most 9.' | head -81; printf '## Sample Input\\n1\\n## "
     "Sample "
     "Output\\n1\\n'; } >s.txt; puri add q --statement s.txt",
     0, "80"},
    {"diagnosis_time",
     "mkdir -p .config/puri; echo diagnosis_seconds=3601 >.config/puri/settings.toml; puri doctor",
     2, "3,600"},
    {"format", "{ echo 'N 1..9'; fill 16378 '#'; } >f; puri gen --format @f", 2, "16,384"},
    {"format_values", "puri gen --format 'A[5000001] 1..9'", 2, "5,000,000"},
    {"traced_input", "fill 32000001 1 | puri trace a.py", 2, "32,000,000"},
    {"traced_counterexample",
     "fill 65537 1 >p/1.in; echo 'print(2)' >a.py; puri judge p a.py --reveal trace --search-time "
     "1",
     1, "more than 65,536 bytes"},
    {"samples",
     "mkdir s; for i in $(seq 201); do echo $i | tee s/$i.in >s/$i.out; done; puri add q --samples "
     "s",
     2, "200"},
    {"prob_file", "fill 8388609 ' ' >q.prob; puri add q --samples q.prob", 2, "8,388,608"},
    {"hub_readme", "fill 524289 ' ' >README.md; puri add q --samples README.md", 2, "524,288"},
    {"added_files", "mkdir s; seq -f s/%g 100001 | xargs touch; puri add ./s", 2, "100,000"},
    {"lesson", "fill 131073 '#' >p/lesson.toml; puri judge p a.py", 0, "131,072"},
    {"longest_key",
     "{ fill 65534 a | sed 's/a/a./g'; echo a=1; } >p/lesson.toml; puri judge p a.py", 0, "line 1"},
};

using SizeLimits = ::testing::TestWithParam<std::size_t>;

TEST_P(SizeLimits, AreNamedJustPastTheirValue) {
  const Limit& limit = limits[GetParam()];
  const Result result = Workspace().shell(shell_helpers + limit.script);
  EXPECT_EQ(result.status, limit.status);
  EXPECT_THAT(result.out, HasSubstr(limit.words));
}

INSTANTIATE_TEST_SUITE_P(Slow, SizeLimits, ::testing::Range<std::size_t>(0, limits.size()),
                         [](const auto& test) { return limits[test.param].name; });

}  // namespace
}  // namespace puri::testing
