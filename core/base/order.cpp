#include "base/order.h"

#include <algorithm>
#include <numeric>

namespace warmplan {

std::vector<std::size_t> order_by(std::size_t count, const IndexLess& less) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return less(a, b); });
  return order;
}

std::vector<std::vector<std::size_t>> group_by(std::size_t count, const IndexLess& less) {
  std::vector<std::vector<std::size_t>> by_first_member(count);
  std::size_t first = count;
  for (const std::size_t index : order_by(count, less)) {
    if (first == count || less(first, index)) first = index;
    by_first_member[first].push_back(index);
  }
  std::erase_if(by_first_member, [](const auto& group) { return group.empty(); });
  return by_first_member;
}

}  // namespace warmplan
