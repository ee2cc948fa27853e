#pragma once

#include <memory>
#include <mutex>

#include "app/catalogue.hpp"
#include "program/toolbox.hpp"

// Each use of puri is a function from a session, a request and a client to a result. It throws
// UsageError, SystemError or Stopped. It prints nothing and touches no signal, so a front may run
// several at once.
namespace puri {

/// Something that the user should hear at once, whatever becomes of the request.
struct Notice {
  Text text;
  /// A file, perhaps with a line.
  std::string place;
};

/// Whoever has asked for one use, and follows it. Its functions may be called from any thread.
struct Client {
  RunContext context;
  std::function<void(const Notice&)> notify = [](const Notice&) {};
};

/// What the requests of one front share. It may be used from several threads.
class Session {
 public:
  explicit Session(Places places = {}) : places_(std::move(places)) {}

  [[nodiscard]] Catalogue catalogue() const { return Catalogue(places_, toolbox_); }
  [[nodiscard]] const Places& places() const { return places_; }
  [[nodiscard]] const Toolbox& toolbox() const { return toolbox_; }

  /// The only place that knows where a problem comes from. The session must outlive the result.
  [[nodiscard]] std::shared_ptr<const Problem> open(const Catalogue& catalogue,
                                                    const ProblemChoice& choice) const;
  [[nodiscard]] std::shared_ptr<const Problem> open(const ProblemChoice& choice) const {
    return open(catalogue(), choice);
  }

 private:
  Places places_;
  Toolbox toolbox_;
  /// The last problem is kept with the cases that it has made, for as long as it does not change.
  mutable std::mutex mutex_;
  mutable Words last_key_;
  mutable std::shared_ptr<const Problem> last_;
};

}  // namespace puri
