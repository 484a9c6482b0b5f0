import type { ErrorCode } from "./types/result.js";

const MOST_BYTES = 1 << 20;
const MOST_DEPTH = 64;

/** Input that JSON cannot carry to the core, or that would change on the way. */
export class Refusal {
  /** From the inside out. */
  readonly path: (string | number)[] = [];

  constructor(
    readonly code: ErrorCode,
    readonly message: string,
  ) {}
}

const tooLarge = () =>
  new Refusal("too_large", `It is larger than the limit for a document, 1 MiB (${MOST_BYTES} bytes).`);

function checkText(text: string, room: number): number {
  if (text.length > room) throw tooLarge();
  if (!text.isWellFormed()) throw new Refusal("invalid_json", "The text holds half of a surrogate pair.");
  return room - text.length;
}

/** Returns the room left. It stops at the limits, so a cycle or a much-shared subtree costs no more than they do. */
function check(value: unknown, depth: number, room: number): number {
  if (typeof value === "string") return checkText(value, room - 2);
  if (room <= 0) throw tooLarge();
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Refusal("wrong_type", `Expected a finite number, but found ${value}.`);
  }
  if (typeof value === "bigint") throw new Refusal("wrong_type", "JSON has no BigInt. Pass a number.");
  if (typeof value !== "object" || value === null) return room - 1;
  if (value instanceof Date && Number.isNaN(value.getTime())) throw new Refusal("invalid_time", "The Date is invalid.");
  if (value instanceof Map || value instanceof Set) {
    throw new Refusal("wrong_type", "JSON has no Map or Set. Pass a plain object or an array.");
  }
  if (depth === 0) throw new Refusal("too_large", `It is nested deeper than ${MOST_DEPTH} levels, or holds itself.`);

  let left = room - 2;
  let key: string | number = 0;
  try {
    if (Array.isArray(value)) {
      for (key = 0; key < value.length; key++) left = check(value[key], depth - 1, left - 1);
    } else {
      for (key of Object.keys(value)) left = check(Reflect.get(value, key), depth - 1, checkText(key, left - 3));
    }
  } catch (error) {
    if (error instanceof Refusal && error.code !== "too_large") error.path.push(key);
    throw error;
  }
  return left;
}

/** JSON text for any plain value. Throws a `Refusal`. */
export function valueText(value: unknown): string {
  check(value, MOST_DEPTH, MOST_BYTES);
  return JSON.stringify(value) ?? "null";
}

/** A document is an object, or is JSON text already. */
export function documentText(document: unknown): string {
  if (typeof document !== "string") return valueText(document);
  checkText(document, MOST_BYTES);
  return document;
}

/** Options may hold a whole document for each side of a comparison, two levels down. */
export function optionsText(options: unknown): string {
  check(options, MOST_DEPTH + 2, 2 * MOST_BYTES);
  return JSON.stringify(options) ?? "";
}
