#pragma once

#include "problems/pack/programs.hpp"
#include "problems/pack/snapshot.hpp"
#include "system/shelf.hpp"

namespace puri {

/// The cases that earlier judgements of a problem made, kept in the cache under the content of its
/// files and the tools that run them. It may be used from several threads.
class StoredCases {
 public:
  using Make = std::function<Reply<Case>()>;

  /// Both must outlive it. The snapshot must be from before anything was built.
  StoredCases(const PackPrograms& programs, const Snapshot& opened)
      : programs_(programs), opened_(opened) {}

  [[nodiscard]] std::optional<Case> find(const std::string& name, const Stop& stop) const;
  /// Programs may go by the clock or by chance, and content cannot tell. So the first case of each
  /// `family` is made again, and if it comes out otherwise, all that is stored is dropped.
  std::optional<Case> find(const std::string& name, const std::string& family, const Make& make,
                           const Stop& stop) const;
  /// False if it is not kept. A case with a caveat never is, since the trouble may pass.
  bool add(const std::string& name, const Reply<Case>& test, const Stop& stop) const;

  /// Whatever else was costly to learn while making them.
  [[nodiscard]] std::optional<std::string> fact(const std::string& name, const Stop& stop) const;
  void set_fact(const std::string& name, std::string text, const Stop& stop) const;

 private:
  /// Null if the cache is out of reach.
  [[nodiscard]] const Shelf* shelf(const Stop& stop) const;

  const PackPrograms& programs_;
  const Snapshot& opened_;
  Once<std::unique_ptr<Shelf>> shelf_;
  OnceEach<std::string, bool> repeats_;
};

}  // namespace puri
