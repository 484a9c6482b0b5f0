import type { Level, Time } from "warmplan";
import { plain } from "./terminal.js";

export const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Without `Intl`, whose first use costs more than the rest of a run. */
function grouped(digits: string): string {
  return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function amount(value: number): string {
  return grouped(String(Number(value.toFixed(2))));
}

export function money(value: number, currency: string | null): string {
  return grouped(value.toFixed(2)) + (currency ? ` ${plain(currency)}` : "");
}

export function signed(figure: string): string {
  return figure.startsWith("-") ? figure : `+${figure}`;
}

export function counted(count: number, noun: string): string {
  return `${amount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `Mon 2027-03-01 09:00`, on the clock of the offset that the core wrote. */
export function moment(time: Time): string {
  const day = new Date(time.slice(0, 10)).getUTCDay();
  return `${DAYS[(day + 6) % 7]} ${time.slice(0, 10)} ${time.slice(11, 19).replace(/:00$/, "")}`;
}

export function level({ min, max }: Pick<Level, "min" | "max">): string {
  return max === null ? `${min}` : `${min} (max ${max})`;
}
