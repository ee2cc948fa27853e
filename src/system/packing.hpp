#pragma once

#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Values as bytes, for the same build of puri to read back. A record that is not plain needs a
// function `each_field(record, visit)` in its namespace, which passes its fields to `visit`.
namespace puri {

/// An empty optional has bytes that were never set, and equal values must pack alike.
template <class Value>
concept PlainBytes =
    std::is_trivially_copyable_v<Value> && !requires(Value value) { value.has_value(); };

/// Matches a record whether it is being written, as const, or read.
template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

struct Packer {
  std::string bytes;

  void operator()(const auto&... values) { (put(values), ...); }

 private:
  template <class Value>
  void put(const Value& value) {
    if constexpr (PlainBytes<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::same_as<Value, std::string>) {
      put(value.size());
      bytes += value;
    } else if constexpr (requires { value.size(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (requires { value.second; }) {
      (*this)(value.first, value.second);
    } else {
      each_field(value, *this);
    }
  }
};

/// It takes any bytes, and never makes more items than there are bytes.
struct Unpacker {
  std::string_view bytes;
  bool ran_out = false;

  void operator()(auto&... values) { (take(values), ...); }

 private:
  template <class Value>
  Value next() {
    Value value{};
    take(value);
    return value;
  }

  template <class Value>
  void take(Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      value = next<char>() != 0;  // not every byte is a bool
    } else if constexpr (PlainBytes<Value>) {
      ran_out = ran_out || bytes.size() < sizeof value;
      if (ran_out) return;
      std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
      bytes.remove_prefix(sizeof value);
    } else if constexpr (std::same_as<Value, std::string>) {
      const auto size = next<std::size_t>();
      value = bytes.substr(0, size);
      ran_out = ran_out || value.size() < size;
      bytes.remove_prefix(value.size());
    } else if constexpr (requires { value.size(); }) {
      value.clear();
      for (auto left = next<std::size_t>(); left > 0 && !ran_out; --left) take_item(value);
    } else if constexpr (requires { value.has_value(); }) {
      if (next<bool>()) take(value.emplace());
    } else {
      each_field(value, *this);
    }
  }

  template <class Item>
  void take_item(std::vector<Item>& list) {
    take(list.emplace_back());
  }
  template <class Key, class Item>
  void take_item(std::map<Key, Item>& map) {
    take(map[next<Key>()]);
  }
};

std::string packed(const auto& value) {
  Packer packer;
  packer(value);
  return std::move(packer.bytes);
}

/// Nothing if the bytes are too few or too many.
template <class Value>
std::optional<Value> unpacked(std::string_view bytes) {
  Unpacker unpacker{bytes};
  Value value{};
  unpacker(value);
  if (unpacker.ran_out || !unpacker.bytes.empty()) return std::nullopt;
  return value;
}

}  // namespace puri
