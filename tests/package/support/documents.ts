// Short ways to write a document of each format.

export const WEEK = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];
export const WORKDAYS = WEEK.slice(0, 5);

/** Timed-warmer rows from `[cron, count]` pairs. */
export function rows(...pairs) {
  return pairs.map(([cron, min_scale]) => ({ cron, min_scale }));
}

export const OFFICE_ROWS = rows(["0 9 * * 1-5", 3], ["0 18 * * 1-5", 0]);

export function basetenSettings(overrides = {}) {
  return {
    min_replica: 2,
    max_replica: 8,
    autoscaling_window: null,
    scale_down_delay: null,
    concurrency_target: null,
    target_utilization_percentage: null,
    target_in_flight_tokens: null,
    max_scale_down_rate: null,
    ...overrides,
  };
}

function basetenSchedule(name, timing) {
  return { name, enabled: true, autoscaling_settings: basetenSettings(), ...timing };
}

/** `start` and `end` are `HH:MM`. */
export function daily(name, weekdays, start, end, overrides = {}) {
  const [start_hour, start_minute] = start.split(":").map(Number);
  const [end_hour, end_minute] = end.split(":").map(Number);
  const times = { start_hour, start_minute, end_hour, end_minute };
  return basetenSchedule(name, { cadence: "DAILY", weekdays, ...times, ...overrides });
}

export function hourly(name, weekdays, start_minute, end_minute, overrides = {}) {
  return basetenSchedule(name, { cadence: "HOURLY", weekdays, start_minute, end_minute, ...overrides });
}

export function oneTime(name, start_at, end_at, overrides = {}) {
  return basetenSchedule(name, { cadence: "ONE_TIME", start_at, end_at, ...overrides });
}

/** The body of Baseten's PATCH. */
export function basetenRequest(timezone, schedules, defaults = { min_replica: 0, max_replica: 4 }) {
  return { autoscaling_settings: defaults, autoscaling_schedule_settings: { timezone, schedules } };
}

/** The answer of Baseten's GET. Schedules get the ids `s0`, `s1` and so on. */
export function basetenEnvironment(timezone, schedules, defaults = { min_replica: 0, max_replica: 4 }) {
  const stored = schedules.map((schedule, index) => ({ ...schedule, id: `s${index}` }));
  return {
    autoscaling_settings: defaults,
    autoscaling_schedules: { timezone, schedules: stored, applied_state: null },
  };
}

export function cronTrigger(timezone, start, end, replicas) {
  return { type: "cron", metadata: { timezone, start, end, desiredReplicas: String(replicas) } };
}

export function scaledObject(triggers, spec = {}) {
  return {
    apiVersion: "keda.sh/v1alpha1",
    kind: "ScaledObject",
    metadata: { name: "app" },
    spec: { scaleTargetRef: { name: "app" }, ...spec, triggers },
  };
}

function named(actions) {
  return actions.map((action, index) => ({ ScheduledActionName: `action-${index}`, ...action }));
}

export function awsAction(Schedule, MinCapacity, overrides = {}) {
  return { Schedule, ScalableTargetAction: { MinCapacity }, ...overrides };
}

/** The properties of a CloudFormation `ScalableTarget`. */
export function scalableTarget(actions, MinCapacity = 0, MaxCapacity = 10) {
  return { MinCapacity, MaxCapacity, ScheduledActions: named(actions) };
}

export function ec2Listing(actions) {
  return { ScheduledUpdateGroupActions: named(actions).map((action) => ({ AutoScalingGroupName: "web", ...action })) };
}

export function gceSchedule(schedule, durationSec, minRequiredReplicas, overrides = {}) {
  return { schedule, durationSec, minRequiredReplicas, ...overrides };
}

export function gceAutoscaler(scalingSchedules, minNumReplicas = 0, maxNumReplicas = 10) {
  return { autoscalingPolicy: { minNumReplicas, maxNumReplicas, scalingSchedules } };
}
