import type { Time } from "./result.js";

/** A platform's own configuration, as an object or as JSON text. */
export type DocumentInput = object | string;

export type JsonValue = string | number | boolean | null | JsonValue[] | JsonObject;
export interface JsonObject {
  [key: string]: JsonValue;
}

export type Weekday = "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";

export interface TimedWarmerRow {
  cron: string;
  min_scale: number | string;
}

/** What a project sets, and what an environment may override. */
export interface TimedWarmerSettings {
  scale_schedule?: TimedWarmerRow[] | null;
  scale_to_zero?: boolean | null;
  min_scale?: number | string | null;
  max_scale?: number | string | null;
  /** A Kubernetes quantity: `"250m"`, `"0.5"`, `2`. */
  cpu?: string | number | null;
  memory_mb?: number | string | null;
  gpus?: number | string | null;
}

/** The count that the warmer last applied. */
export interface WarmScale {
  applied: number;
  applied_at: Time;
}

export interface TimedWarmerEnvironment {
  overrides?: TimedWarmerSettings | null;
  knative_region_id?: string | null;
  warm_scale?: WarmScale | null;
}

export interface TimedWarmerDocument extends TimedWarmerSettings {
  timezone?: string | null;
  trigger_type?: string | null;
  slug?: string | null;
  knative_region_id?: string | null;
  warm_scale?: WarmScale | null;
  environments?: Record<string, TimedWarmerEnvironment | null> | null;
}

/** In a schedule, null follows the environment's value. */
export interface BasetenSettings {
  min_replica: number;
  max_replica: number;
  autoscaling_window: number | null;
  scale_down_delay: number | null;
  concurrency_target: number | null;
  target_utilization_percentage: number | null;
  target_in_flight_tokens: number | null;
  max_scale_down_rate: number | null;
}

export type BasetenTiming =
  | {
      cadence: "DAILY";
      weekdays: Weekday[];
      start_hour: number;
      start_minute: number;
      end_hour: number;
      end_minute: number;
    }
  | {
      cadence: "HOURLY";
      weekdays: Weekday[];
      start_hour?: number | null;
      start_minute: number;
      end_hour?: number | null;
      end_minute: number;
    }
  | { cadence: "ONE_TIME"; start_at: Time; end_at: Time };

export type BasetenSchedule = BasetenTiming & {
  id?: string | null;
  name: string;
  enabled: boolean;
  autoscaling_settings: BasetenSettings;
};

export interface BasetenAppliedState {
  schedule_id: string | null;
  autoscaling_settings: Partial<BasetenSettings>;
}

/** The bare shape that Baseten's command line prints. */
export interface BasetenSchedules {
  timezone: string | null;
  schedules: BasetenSchedule[];
  applied_state?: BasetenAppliedState | null;
}

/** The answer of the GET. */
export interface BasetenEnvironment {
  autoscaling_settings?: Partial<BasetenSettings>;
  autoscaling_schedules?: BasetenSchedules | null;
  instance_type?: { name?: string; millicpu_limit?: number; memory_limit_mib?: number; gpu_count?: number };
}

/** The body of the PATCH. */
export interface BasetenRequest {
  autoscaling_settings?: Partial<BasetenSettings>;
  autoscaling_schedule_settings?: {
    timezone?: string | null;
    schedules?: BasetenSchedule[];
    delete_schedules?: string[];
  };
}

/** A drawn week. The largest `min` wins where entries overlap, and 0 holds outside them. */
export interface WeekDocument {
  timezone: string;
  max?: number | null;
  /** Times are `HH:MM`. An `end` at or before its `start` is on the next day; `24:00` is allowed. */
  week: { days: Weekday[]; start: string; end: string; min: number }[];
}
