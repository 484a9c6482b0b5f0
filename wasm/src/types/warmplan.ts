import type { DocumentInput, JsonObject } from "./documents.js";
import type {
  ChangeOptions,
  ClockOptions,
  CompareOptions,
  ConvertOptions,
  DescribeOptions,
  Options,
  SegmentsOptions,
  TimeInput,
} from "./options.js";
import type {
  AdmitOptions,
  BasetenObserved,
  BasetenReconciliation,
  KnativeObserved,
  KnativeReconciliation,
  Metering,
  MeterOptions,
  ReconcileOptions,
  Reservation,
  UsageLog,
} from "./platform.js";
import type { Failure, Result, Success } from "./result.js";
import type {
  Calendar,
  ClockReading,
  Comparison,
  Conversion,
  Description,
  EnvironmentFields,
  Finding,
  Preview,
  Segment,
} from "./timeline.js";

type Evaluated<Fields = unknown> = Result<Fields & EnvironmentFields>;

/** Every call is synchronous, takes and returns plain data, and never throws on bad input. */
export interface Warmplan {
  readonly version: string;
  /** The release of the IANA database that the zone table was made from. */
  readonly tzdata: string;
  timezones(): string[];

  /** Would the platform accept it? */
  validate(document: DocumentInput, options?: Options): Evaluated;
  /** The value now, the week hour by hour, and the 30-day estimate. */
  preview(document: DocumentInput, options?: Options): Evaluated<Preview>;
  /** The exact, gapless timeline. */
  segments(document: DocumentInput, options?: SegmentsOptions): Evaluated<{ segments: Segment[] }>;
  /** One week, cut into wall-clock days for drawing. */
  calendar(document: DocumentInput, options?: Options): Evaluated<Calendar>;
  /** A cron in plain words. Its problems are keyed `$`. `format` defaults to `timed-warmer`. */
  describe(cron: string, options?: DescribeOptions): Result<Description>;
  /** Reads an instant, or a wall-clock time (`2027-03-28T02:30`), in a zone. */
  clock(time: TimeInput, options: ClockOptions): (Omit<Success, "format"> & { format: null } & ClockReading) | Failure;

  /** What is stored after a change. */
  merge(change: DocumentInput, options: ChangeOptions): Evaluated<{ document: JsonObject }>;
  /** The smallest request that turns `current` into `edited`. */
  diff(edited: DocumentInput, options: ChangeOptions): Evaluated<{ change: JsonObject }>;
  /** What a timed-warmer workload reserves, and whether it fits. */
  admit(document: DocumentInput, options?: AdmitOptions): Evaluated<{ reservation: Reservation }>;
  /** What to apply this minute. */
  reconcile(document: DocumentInput, options: ReconcileOptions<KnativeObserved>): Evaluated<KnativeReconciliation>;
  reconcile(document: DocumentInput, options: ReconcileOptions<BasetenObserved>): Result<BasetenReconciliation>;
  /** The bill for what really ran. */
  meter(usage: UsageLog | string, options?: MeterOptions): Result<Metering>;

  /** What is valid and probably not what was meant, over the next 366 days. */
  review(document: DocumentInput, options?: Options): Evaluated<{ findings: Finding[] }>;
  /** Where two documents differ, and by how many hours and how much cost. */
  compare(before: DocumentInput, after: DocumentInput, options?: CompareOptions): Result<Comparison>;
  /** The same schedule in another format. */
  convert(document: DocumentInput, options: ConvertOptions): Evaluated<Conversion>;
}
