#pragma once

#include <optional>
#include <string>

namespace warmplan {

using Amount = std::optional<double>;

// Of one replica. What is absent is unknown.
struct Size {
  Amount vcpu{};
  Amount memory_gb{};
  Amount gpus{};

  bool any_known() const { return vcpu || memory_gb || gpus; }
  // `fallback` fills in what this leaves open.
  Size over(const Size& fallback) const;
  // Of that many replicas, or replica-hours. Once any size is known, the GPUs default to none.
  Size times(double count) const;
};

struct Prices {
  std::string currency;
  Amount container_minute;
  Amount container_hour;
  Amount vcpu_hour;
  Amount memory_gb_hour;
  Amount gpu_hour;
  double multiplier = 1;

  bool by_container() const { return container_minute || container_hour; }
  bool by_resource() const { return vcpu_hour || memory_gb_hour || gpu_hour; }
};

// The one pricing rule, for estimates, comparisons and bills. Nothing without a rate.
Amount cost_of(double container_hours, const Size& size, const Prices& prices);

}  // namespace warmplan
