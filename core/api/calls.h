#pragma once

#include "api/call.h"

// One function for each public call. Each reports problems to the call, and writes its own fields.
namespace warmplan::calls {

void validate(Call& call);
void preview(Call& call);
void segments(Call& call);
void calendar(Call& call);
void describe(Call& call);
void clock(Call& call);
void merge(Call& call);
void diff(Call& call);
void admit(Call& call);
void reconcile(Call& call);
void meter(Call& call);
void review(Call& call);
void compare(Call& call);
void convert(Call& call);

}  // namespace warmplan::calls
