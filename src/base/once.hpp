#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

#include "base/run_context.hpp"

namespace puri {

/// A value that the first thread to ask for it makes, while the others wait. If making it throws,
/// the next to ask tries again, so one cancelled request spoils nothing for another.
template <class Value>
class Once {
 public:
  const Value& get(const auto& make, const Stop& stop = never) const {
    std::unique_lock lock(mutex_, std::try_to_lock);
    while (!lock.owns_lock() && !lock.try_lock_for(std::chrono::milliseconds(20))) throw_if(stop);
    if (!value_) value_.emplace(make());
    return *value_;
  }

 private:
  mutable std::timed_mutex mutex_;
  mutable std::optional<Value> value_;
};

/// The same for each key.
template <class Key, class Value>
class OnceEach {
 public:
  const Value& get(const Key& key, const auto& make, const Stop& stop) const {
    std::unique_lock lock(mutex_);
    const Once<Value>& once = values_[key];
    lock.unlock();
    return once.get(make, stop);
  }

  /// Whether anyone has asked for it yet.
  [[nodiscard]] bool started(const Key& key) const {
    const std::lock_guard lock(mutex_);
    return values_.contains(key);
  }

 private:
  mutable std::mutex mutex_;
  mutable std::map<Key, Once<Value>> values_;
};

}  // namespace puri
