#include "analysis/cost.h"

namespace warmplan {

Size Size::over(const Size& fallback) const {
  return {vcpu ? vcpu : fallback.vcpu, memory_gb ? memory_gb : fallback.memory_gb, gpus ? gpus : fallback.gpus};
}

Size Size::times(double count) const {
  const auto scaled = [&](Amount amount) { return amount ? Amount(*amount * count) : std::nullopt; };
  return {scaled(vcpu), scaled(memory_gb), any_known() ? scaled(gpus.value_or(0)) : std::nullopt};
}

Amount cost_of(double container_hours, const Size& size, const Prices& prices) {
  if (!prices.by_container() && !prices.by_resource()) return std::nullopt;
  const auto priced = [](Amount rate, Amount use) { return rate.value_or(0) * use.value_or(0); };
  const Size hours = size.times(container_hours);
  return prices.multiplier * (priced(prices.container_minute, container_hours * 60) +
                              priced(prices.container_hour, container_hours) + priced(prices.vcpu_hour, hours.vcpu) +
                              priced(prices.memory_gb_hour, hours.memory_gb) + priced(prices.gpu_hour, hours.gpus));
}

}  // namespace warmplan
