import type { Warmplan } from "warmplan";
import { stringify } from "yaml";
import { newSettings } from "../../elements/editor/baseten/settings.js";
import { dateOf, WEEKDAYS } from "../../elements/shared/dates.js";
import { type PageState, stateOf } from "../state/state.js";

/** Made afresh for the visitor's zone and date, so that none goes stale. */
type Example = (core: Warmplan, timezone: string) => PageState;

const json = (document: object) => `${JSON.stringify(document, null, 2)}\n`;
const weekdays = WEEKDAYS.slice(0, 5);
const perContainer: Partial<PageState> = { pricing: "own", fields: { container_hour: "0.12" } };

function fromToday(core: Warmplan, timezone: string, add_days: number, clock: string): string | undefined {
  const now = core.clock(new Date(), { timezone });
  const then = now.ok ? core.clock(`${dateOf(now.wall)}T${clock}`, { timezone, add_days }) : now;
  return then.ok ? then.utc : undefined;
}

function basetenEnvironment(timezone: string, instance_type: object, max_replica: number, schedules: object[]): string {
  return json({
    autoscaling_settings: { min_replica: 0, max_replica },
    autoscaling_schedules: {
      timezone,
      schedules: schedules.map((schedule, index) => ({ id: `schedule-${index + 1}`, ...schedule })),
    },
    instance_type,
  });
}

const officeHours: Example = (_, timezone) =>
  stateOf(
    json({
      timezone,
      cpu: "1",
      memory_mb: 2048,
      max_scale: 6,
      scale_schedule: [
        { cron: "0 9 * * 1-5", min_scale: 3 },
        { cron: "0 18 * * 1-5", min_scale: 0 },
      ],
    }),
    { name: "office-hours", pricing: "own", fields: { vcpu_hour: "0.04", memory_gb_hour: "0.005" } },
  );

const launchDay: Example = (core, timezone) =>
  stateOf(
    basetenEnvironment(timezone, { name: "H100", gpu_count: 1 }, 8, [
      {
        name: "Launch",
        enabled: true,
        cadence: "ONE_TIME",
        start_at: fromToday(core, timezone, 9, "08:00"),
        end_at: fromToday(core, timezone, 9, "20:00"),
        autoscaling_settings: newSettings(8, 16),
      },
      {
        name: "Nightly batch",
        enabled: true,
        cadence: "DAILY",
        weekdays: WEEKDAYS,
        start_hour: 21,
        start_minute: 0,
        end_hour: 23,
        end_minute: 30,
        autoscaling_settings: newSettings(2, 8),
      },
    ]),
    { name: "launch-day", pricing: "baseten", instance: "H100" },
  );

const topOfHour: Example = (_, timezone) =>
  stateOf(
    basetenEnvironment(timezone, { name: "L4:4x16", millicpu_limit: 4000, memory_limit_mib: 16384, gpu_count: 1 }, 4, [
      {
        name: "Meetings start",
        enabled: true,
        cadence: "HOURLY",
        weekdays,
        start_hour: 8,
        start_minute: 55,
        end_hour: 17,
        end_minute: 15,
        autoscaling_settings: newSettings(4, 8),
      },
    ]),
    { name: "top-of-hour-spike", pricing: "baseten", instance: "L4:4x16" },
  );

function scaledObject(name: string, triggers: [timezone: string, start: string, end: string, count: number][]): string {
  return stringify({
    apiVersion: "keda.sh/v1alpha1",
    kind: "ScaledObject",
    metadata: { name },
    spec: {
      scaleTargetRef: { name },
      minReplicaCount: 0,
      maxReplicaCount: 10,
      triggers: triggers.map(([timezone, start, end, count]) => ({
        type: "cron",
        metadata: { timezone, start, end, desiredReplicas: String(count) },
      })),
    },
  });
}

const followTheSun: Example = (_, view_timezone) =>
  stateOf(
    scaledObject("support-chat", [
      ["Asia/Tokyo", "0 9 * * 1-5", "0 18 * * 1-5", 2],
      ["Europe/Berlin", "0 9 * * 1-5", "0 18 * * 1-5", 4],
      ["America/New_York", "0 9 * * 1-5", "0 18 * * 1-5", 6],
    ]),
    { name: "follow-the-sun", view_timezone, ...perContainer },
  );

const weekendTrap: Example = (_, timezone) =>
  stateOf(
    `# Meant for weekdays. Look at the weekend.\n${scaledObject("web", [[timezone, "0 9 * * 1-5", "0 18 * * *", 5]])}`,
    { name: "keda-weekend-trap", ...perContainer },
  );

export const FIRST_EXAMPLE = officeHours;

/** Each label, in lower case with hyphens, is its example's `name`. */
export const EXAMPLES: Record<string, Example> = {
  "Office hours": officeHours,
  "Launch day": launchDay,
  "Top-of-hour spike": topOfHour,
  "Follow the sun": followTheSun,
  "KEDA weekend trap": weekendTrap,
};

export function visitorZone(core: Warmplan): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return core.timezones().includes(timeZone) ? timeZone : "UTC";
}
