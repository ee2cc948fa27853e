#pragma once

#include "inputs/format/scope.hpp"
#include "inputs/request.hpp"
#include "inputs/values/shapes.hpp"

namespace puri::formats {

/// What a request asks of the sizes and values of an input, whatever its conditions may make of
/// them. `slack` counts the tries that have failed, after which the request is followed less
/// closely.
class DrawTargets {
 public:
  /// The format must outlive it.
  DrawTargets(const Format& format, const inputs::CaseRequest& request);

  [[nodiscard]] const inputs::Shape& shape() const { return shape_; }
  [[nodiscard]] bool is_small() const {
    return request_.frame == inputs::CaseRequest::Frame::small;
  }
  [[nodiscard]] bool has_small_values() const { return has_small_values_; }
  [[nodiscard]] bool has_lists() const { return has_lists_; }
  /// Whether it is a number that the size of the input goes by.
  [[nodiscard]] bool is_size(const Item& item) const { return roles_[item.slot] != Role::value; }
  [[nodiscard]] bool counts_tests(const Item& item) const {
    return roles_[item.slot] == Role::tests;
  }

  /// For such a number, or for a length that the input does not give. `high` is its upper bound.
  [[nodiscard]] std::int64_t size(const Item& item, const Expr& high, Range bounds,
                                  std::uint64_t luck, int slack) const;
  /// For any other value. `is_lone` if it stands once in each test.
  [[nodiscard]] inputs::Policy policy(const Item& item, bool is_lone, int slack) const;
  /// The part of the bounds that such a value keeps to, where `count` of them may have to differ.
  [[nodiscard]] Range reach(const Item& item, Range bounds, std::int64_t count, int slack) const;

 private:
  enum class Role : std::uint8_t { value, size, tests };

  void assign_roles(const Format& format, const Part& part, bool is_repeated);
  [[nodiscard]] std::int64_t small_size(const Item& item, Range bounds, std::uint64_t luck,
                                        int slack) const;

  inputs::CaseRequest request_;
  inputs::Shape shape_;
  bool has_small_values_;
  bool has_lists_ = false;
  std::vector<Role> roles_;
};

}  // namespace puri::formats
