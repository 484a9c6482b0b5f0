#include "api/calls.h"

// The calls that a format answers itself.
namespace warmplan::calls {
namespace {

template <auto kHook>
bool supports(const Format& format) {
  return format.*kHook != nullptr;
}

// The subject, where its format has the call.
template <auto kHook>
std::optional<Subject> subject_with(Call& call) {
  const Subject subject = call.subject();
  if (subject.format == nullptr) return std::nullopt;
  if (supports<kHook>(*subject.format)) return subject;
  refuse_call(subject.document, *subject.format, call.request.call, supports<kHook>);
  return std::nullopt;
}

// With options.environment, every result says which rows hold there.
void add_environment_fields(Call& call, const Subject& subject) {
  if (subject.context.environment.present() && call.problems.ok()) call.read(subject);
}

}  // namespace

void merge(Call& call) {
  const bool has_current = call.options()["current"].required().present();
  auto subject = has_current ? subject_with<&Format::merge>(call) : std::nullopt;
  if (!subject) return;
  subject->context.needs_timeline = false;
  call.out().key("document").value(subject->format->merge(subject->document, subject->context));
  add_environment_fields(call, *subject);
}

void diff(Call& call) {
  const bool has_current = call.options()["current"].required().present();
  auto subject = has_current ? subject_with<&Format::diff>(call) : std::nullopt;
  if (!subject) return;
  subject->context.needs_timeline = false;
  call.out().key("change").value(subject->format->diff(subject->document, subject->context));
  subject->context.current = subject->context.current.holding(nullptr);
  add_environment_fields(call, *subject);
}

void admit(Call& call) {
  const auto subject = subject_with<&Format::admit>(call);
  if (!subject) return;
  subject->format->admit(subject->document, call.options()["available"], subject->context, call.out());
  add_environment_fields(call, *subject);
}

void reconcile(Call& call) {
  const json::Field observed = call.options()["observed"];
  const auto subject = observed.required().object() ? subject_with<&Format::reconcile>(call) : std::nullopt;
  if (!subject) return;
  subject->format->reconcile(subject->document, observed, subject->context, call.out());
  add_environment_fields(call, *subject);
}

}  // namespace warmplan::calls
