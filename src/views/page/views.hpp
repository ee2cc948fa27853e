#pragma once

#include <string>
#include <vector>

#include "diagnose/growth.hpp"
#include "diagnose/run_samples.hpp"
#include "problems/lesson/explanation.hpp"
#include "problems/lesson/technique.hpp"
#include "problems/statement.hpp"
#include "repair/result.hpp"
#include "trace/twin.hpp"
#include "views/page/html.hpp"
#include "views/report.hpp"
#include "views/study.hpp"

// What `--html` writes and the workbench shows.

namespace puri {

// report.cpp
/// A panel, of which a page may have hundreds, shows less of a long text. So does the workbench,
/// which has the source in its editor, and buttons in place of the advice on commands.
enum class Room { whole_page, panel, workbench };

/// It has no ids, so a page may hold many.
Html report_html(const Report& report, Locale locale, Room room = Room::whole_page);

/// The runs of `source` on a few cases, as the workbench shows them. `names` may be empty.
Html runs_html(const SampleRuns& all, const std::vector<Text>& names, const fs::path& source,
               Locale locale);

// explanation.cpp
Html walkthrough_html(const doc::Walkthrough& walkthrough, Locale locale);

/// The same behind a warning, for a report whose level gives away less than it does.
Html folded_walkthrough_html(const doc::Walkthrough& walkthrough, Locale locale);

/// A tab for each language, which web/code.js works within an element with the id `code`.
Html listings_html(const Writer& writer, const std::vector<doc::Listing>& listings);
/// The same, folded. It is nothing if there are no listings.
Html code_panel(const Writer& writer, const std::vector<doc::Listing>& listings);
/// A list of steps, each with its figures under it.
Html still_steps_html(const Writer& writer, const std::vector<doc::Step>& steps);
/// The walk through the program, and the edge cases to try it on.
Html program_html(const Writer& writer, const doc::Lesson& content,
                  const std::vector<doc::Listing>& listings);

/// The write-up and the model solutions, with no input to explain.
Html lesson_html(const doc::Lesson& content, const std::vector<doc::Listing>& listings,
                 Locale locale);

// growth_chart.cpp
/// Both curves against the time limit, as a picture that needs no script.
Html growth_html(const Writer& writer, const Growth& growth, std::int64_t limit_ms);

// markdown.cpp
Html markdown_html(std::string_view statement);
/// It opens in a tab of its own. Only the label is left if the address is no web page's.
Html link_html(const std::string& address, const Html& label);

// page_data.cpp
/// What the page's script needs of the steps, as JSON: see `StepData` in web/types.d.ts. Each
/// step is stored as its changes from the step before.
std::string steps_data(const std::vector<doc::Step>& steps, Locale locale);

/// One figure that stands by itself. web/figures.js draws it, within an element of the class
/// `still`.
Html figure_html(const doc::Figure& figure, Locale locale);

// player_controls.cpp
/// The buttons, the scrubber and the speed that web/stepper.js works. Their ids start with
/// `prefix`, so that a page may have two players. `option` comes after them.
Html player_controls(const Writer& writer, const std::string& prefix, std::size_t steps,
                     const Html& option = {});

// repair.cpp
/// The suspect lines and the fix. It is empty if there are none.
Html repair_html(const Writer& writer, const Repair& repair, Room room);
/// "Line 3", which the workbench makes a way into its editor.
Html line_html(const Writer& writer, std::size_t line);
Html diff_html(const std::vector<DiffLine>& excerpt);

// statement.cpp
/// The input beside the output. `number` follows their headings.
Html sample_html(const Writer& writer, const doc::Sample& sample, const Text& number);
Html statement_html(const doc::Statement& statement, Locale locale);

// states.cpp
/// The right run on the counterexample, and where the program leaves it. It is empty if there is
/// none.
Html states_html(const Writer& writer, const States& states, Room room);
/// For above a trace that covers its report. It is empty if there is no departure.
Html departure_html(const States& states, Locale locale);

// study.cpp
Html study_html(const Study& study, Locale locale, Room room = Room::panel);

// technique.cpp
Html technique_html(const lesson::Technique& technique, Locale locale);

// trace.cpp
/// What web/trace/viewer.js mounts on. `answer` is the right output, if the program missed it.
Html trace_html(const trace::Tracing& tracing, Locale locale,
                const std::optional<std::string>& answer = {});

}  // namespace puri
