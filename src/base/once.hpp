#pragma once

#include <atomic>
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
    is_made_ = true;
    return *value_;
  }

  [[nodiscard]] bool is_made() const { return is_made_; }

 private:
  mutable std::timed_mutex mutex_;
  mutable std::optional<Value> value_;
  mutable std::atomic<bool> is_made_ = false;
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
  [[nodiscard]] bool is_made(const Key& key) const {
    const std::lock_guard lock(mutex_);
    return values_.contains(key) && values_.at(key).is_made();
  }

 private:
  mutable std::mutex mutex_;
  mutable std::map<Key, Once<Value>> values_;
};

}  // namespace puri
