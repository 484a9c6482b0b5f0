#include "problem/problems.h"

#include "base/text.h"

namespace warmplan {

Path Problems::add(const Step& step) {
  steps_.push_back(step);
  return static_cast<Path>(steps_.size() - 1);
}

std::string Problems::key(Path path) const {
  if (path == Path::kDocument) return "$";
  const Step& step = steps_[static_cast<std::size_t>(path)];
  const Piece last = step.index < 0 ? Piece(step.name) : Piece(step.index);
  return step.parent == Path::kDocument ? cat({last}) : cat({key(step.parent), ".", last});
}

Problem& Problems::error(std::string key, Code code, std::string message) {
  return errors_.emplace_back(Problem{std::move(key), code, std::move(message)});
}

Problem& Problems::warn(std::string key, Code code, std::string message) {
  return warnings_.emplace_back(Problem{std::move(key), code, std::move(message)});
}

}  // namespace warmplan
