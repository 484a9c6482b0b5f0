export const COMMAND_NAMES = ["check", "preview", "review", "compare", "convert"] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

export interface Flag {
  name: string;
  /** What stands for its value in the help. `N` is a number, and a switch has none. */
  value?: string;
  /** The dotted path of the option that it sets. */
  option?: string;
  /** The commands that take it, where not all do. */
  commands?: CommandName[];
  help: string;
}

const option = (path: string, value: string, help: string, name = path.split(".").at(-1) ?? path): Flag => ({
  name: name.replaceAll("_", "-"),
  value,
  option: path,
  help,
});
const only = (command: CommandName, flag: Flag): Flag => ({ ...flag, commands: [command] });

/** The parser, the help and the messages all read this table. */
export const FLAG_GROUPS: Record<string, Flag[]> = {
  General: [
    { name: "json", help: "Print one JSON object in place of text" },
    option("as_of", "TIME", "The present, such as 2027-03-01T09:00:00Z"),
    option("view_timezone", "ZONE", "Draw and write times in this zone"),
    { name: "name", value: "NAME", help: "Take only the schedule of this name" },
    {
      name: "strict",
      commands: ["check", "review", "compare", "convert"],
      help: "Also fail on a finding or a difference",
    },
    { name: "help", help: "Print this help" },
    { name: "version", help: "Print the versions of warmplan and its zone table" },
  ],
  "For one command": [
    only("check", { name: "max-cost", value: "N", help: "Fail if together they cost more in 30 days" }),
    only("preview", option("week", "DATE", "Draw the week that holds this date")),
    only("compare", option("from", "TIME", "Start here, not at --as-of")),
    only("compare", option("to", "TIME", "End here, not 30 days later")),
    only("convert", option("target", "FORMAT", "timed-warmer, baseten, keda or week")),
    only("convert", option("lead_minutes", "N", "Start every rise this much earlier")),
    only("convert", option("max", "N", "The maximum, where the source has none")),
    only("convert", option("name", "NAME", "What the ScaledObject scales", "workload")),
  ],
  "What a file does not say": [
    option("format", "FORMAT", "timed-warmer, baseten, keda, aws, gce or week"),
    option("default_timezone", "ZONE", "The zone of a schedule that names none"),
    option("baseline.min", "N", "The minimum outside every schedule", "baseline-min"),
    option("baseline.max", "N", "The maximum outside every schedule", "baseline-max"),
    option("environment", "NAME", "This environment of a timed-warmer project"),
    option("current", "FILE", "What is stored now; each file is a change to it"),
    option("resources.cpu", "QUANTITY", "CPU of one replica, such as 250m"),
    option("resources.memory_mb", "N", "Memory of one replica"),
    option("resources.gpus", "N", "GPUs of one replica"),
  ],
  Prices: [
    option("prices.container_hour", "N", "For each replica and hour"),
    option("prices.container_minute", "N", "For each replica and minute"),
    option("prices.vcpu_hour", "N", "For each vCPU and hour"),
    option("prices.memory_gb_hour", "N", "For each GB and hour"),
    option("prices.gpu_hour", "N", "For each GPU and hour"),
    option("prices.multiplier", "N", "Multiplies the sum: 0.8 is 20% off"),
    option("prices.currency", "CODE", "Shown beside costs"),
    { name: "baseten-instance", value: "NAME", help: "Use Baseten's list price, such as that of H100" },
  ],
};

export const FLAGS = Object.values(FLAG_GROUPS).flat();

/** The core speaks of `options.prices.vcpu_hour`; here that is `--vcpu-hour`. */
export function inFlagTerms(text: string): string {
  return text.replace(/\boptions\.(\w+(?:\.\w+)*)/g, (whole, path: string) => {
    const flags = FLAGS.filter((flag) => `${flag.option}.`.startsWith(`${path}.`));
    return flags.map(({ name }) => `--${name}`).join(", ") || whole;
  });
}
