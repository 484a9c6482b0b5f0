#include "api/results.h"

#include "time/rfc3339.h"

namespace warmplan {

void TimeWriter::field(std::string_view key, Instant instant) {
  out_.key(key);
  if (instant == kNever) {
    out_.null();
    return;
  }
  if (!stretch_.range.contains(instant)) stretch_ = zone_.stretch_at(instant);
  out_.plain_text(TimeText(instant, stretch_.offset).view());
}

void TimeWriter::range(Range range) {
  field("start", range.start);
  field("end", range.end);
}

void write_counts(Level level, json::Writer& out) {
  out.key("min").whole(level.min).key("max");
  if (level.max == kNoMaximum) {
    out.null();
  } else {
    out.whole(level.max);
  }
}

void write_level(Level level, const Plan& plan, json::Writer& out) {
  write_counts(level, out);
  out.key("source").text_or_null(level.source == kDefaultSource ? std::string_view() : plan.rule(level.source).key);
}

void write_differences(std::span<const Difference> differences, const Zone& zone, json::Writer& out) {
  TimeWriter times(zone, out);
  out.key("differences").open_array();
  for (const Difference& difference : differences) {
    out.open_object();
    times.range(difference.range);
    write_counts(difference.before, out.key("before").open_object());
    write_counts(difference.after, out.close_object().key("after").open_object());
    out.close_object().close_object();
  }
  out.close_array();
}

void write_usage(double container_hours, const Size& size, const Prices& prices, json::Writer& out) {
  const Size hours = size.times(container_hours);
  const Amount cost = cost_of(container_hours, size, prices);
  out.key("container_hours").number(container_hours).key("vcpu_hours").number(hours.vcpu);
  out.key("memory_gb_hours").number(hours.memory_gb).key("gpu_hours").number(hours.gpus);
  out.key("cost").number(cost).key("currency").text_or_null(cost ? std::string_view(prices.currency) : "");
}

}  // namespace warmplan
