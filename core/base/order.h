#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace warmplan {

using IndexLess = std::function<bool(std::size_t, std::size_t)>;

// The indexes 0 to count - 1, sorted; equal ones keep their order. One sort for every type keeps the module small.
std::vector<std::size_t> order_by(std::size_t count, const IndexLess& less);

// The indexes of equal items, together. Groups come in the order of their first members.
std::vector<std::vector<std::size_t>> group_by(std::size_t count, const IndexLess& less);

}  // namespace warmplan
