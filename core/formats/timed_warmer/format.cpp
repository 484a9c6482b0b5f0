#include "formats/readers.h"
#include "formats/timed_warmer/workload.h"
#include "json/edit.h"

namespace warmplan::timed_warmer {
namespace {

bool recognises(const json::Value& document) {
  return document.has("scale_schedule") || document.has("scale_to_zero") || document.has("min_scale") ||
         document.has("max_scale");
}

Reading read(const json::Field& document, const Context& context) { return read_workload(document, context).reading; }

json::Value merge(const json::Field& change, const Context& context) {
  read_workload(change, context);
  return json::merge_patch(context.current.value(), change.value());
}

json::Value diff(const json::Field& edited, const Context& context) {
  Context alone = context;
  alone.current = context.current.holding(nullptr);
  read_workload(edited, alone);
  return json::merge_patch_between(context.current.value(), edited.value());
}

}  // namespace

extern const Format kFormat{.name = "timed-warmer",
                            .recognises = recognises,
                            .read = read,
                            .read_cron = read_cron_as<cron::kTimedWarmer>,
                            .merge = merge,
                            .diff = diff,
                            .admit = admit,
                            .reconcile = reconcile,
                            .write = write};

}  // namespace warmplan::timed_warmer
