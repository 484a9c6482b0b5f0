import { FLAG_GROUPS, type Flag } from "./flags.js";

function describe({ name, value = "", commands, help }: Flag): string {
  return `  ${`--${name} ${value}`.padEnd(25)}${commands?.length === 1 ? `${commands[0]}: ` : ""}${help}`;
}

const flags = Object.entries(FLAG_GROUPS).map(([title, group]) => [title, ...group.map(describe)].join("\n"));

export const HELP = `See what an autoscaling schedule will do and cost, before saving it.

Usage
  warmplan check FILE...           Would the platform accept it?
  warmplan preview FILE...         Draw the week, with the 30-day estimate
  warmplan review FILE...          Find what is valid but probably not meant
  warmplan compare BEFORE AFTER    Show what a change does to replicas and cost
  warmplan convert FILE            Write it for another platform

A FILE is YAML or JSON for KEDA, AWS, Google Compute Engine, Baseten or a timed
warmer. A folder is searched for schedules, and - is standard input.

Examples
  warmplan check --strict deploy/
  warmplan check --max-cost 500 --container-hour 0.12 scaler.yaml
  helm template ./chart | warmplan review -
  warmplan preview --cpu 500m --vcpu-hour 0.04 scaler.yaml
  git show main:scaler.yaml | warmplan compare - scaler.yaml
  warmplan convert --target baseten --lead-minutes 10 scaler.yaml

${flags.join("\n\n")}

Exit status: 0 when all is well, 1 when a schedule fails, 2 on wrong usage.
NO_COLOR turns colour off, and FORCE_COLOR keeps it in a pipe.`;
