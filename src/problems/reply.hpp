#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/finding.hpp"

// How a part of a problem answers a question. All that it has to say is in the value it returns.
namespace puri {

/// Something that is wrong with the problem itself, which whoever reads a verdict should know.
struct Caveat {
  /// What it is about, such as a file's path. One caveat about each is enough.
  std::string part;
  Text text;
  FindingId id = ids::problem_flaw;
  /// How many cases were set aside for it. 0 if it is not about single cases.
  std::size_t cases = 0;
  /// Otherwise the problem is sound, and this is a limit of puri's or of the judgement's.
  bool is_flaw = true;
};

using Caveats = std::vector<Caveat>;

/// Adds those that are about a new part.
void add_caveats(Caveats& caveats, const Caveats& more);
/// The same for those of one more case, so that the cases are counted.
void count_caveats(Caveats& caveats, const Caveats& more);
Findings notes_of(const Caveats& caveats);

enum class Status {
  ok,
  /// The part works, and its answer is no.
  rejected,
  /// The part is missing or has failed, which says nothing about what it was asked.
  broken,
};

/// Where in an input it was refused.
struct Location {
  std::uint64_t line;
  std::uint64_t column;
  Excerpt excerpt;
};

/// A reply without its value, so that one part can pass on another's failure.
struct Response {
  Status status = Status::ok;
  /// Why it was rejected.
  Text reason;
  std::optional<Location> location;
  /// A broken part explains itself here. One that worked may have something to say too.
  Caveats caveats;

  [[nodiscard]] bool ok() const { return status == Status::ok; }
};

inline Response rejected(Text reason = {}) { return {Status::rejected, std::move(reason)}; }
inline Response broken(Caveats why = {}) { return {Status::broken, {}, {}, std::move(why)}; }

inline Response refusal_of(const BadInput& fault) {
  return {Status::rejected, fault.text, Location{fault.line(), fault.column(), fault.excerpt}};
}

template <class Value>
struct Reply : Response {
  /// Implicit, so that a function can return a value or a failure as it is.
  Reply(Value result, Caveats remarks = {})
      : Response{.caveats = std::move(remarks)}, value(std::move(result)) {}
  Reply(Response failure) : Response(std::move(failure)) {}

  /// Only if it is ok.
  Value value{};
};

/// The reply, with the caveats of the steps that led to it before its own.
template <class AnyReply>
AnyReply after(Caveats earlier, AnyReply reply) {
  add_caveats(earlier, reply.caveats);
  reply.caveats = std::move(earlier);
  return reply;
}

/// The work cannot go on, through the problem's fault and not the user's.
struct BrokenProblem : SystemError {
  /// `what` may be empty if the caveats say it all.
  BrokenProblem(Text what, Caveats why);

  Text headline;
  Caveats caveats;
};

}  // namespace puri
