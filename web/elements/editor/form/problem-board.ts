import type { Problem } from "warmplan";
import { isUnder, type KeyedProblem } from "../../shared/problems.js";
import { getAt, keyOf, type Path, pathOf } from "./paths.js";

/** A server's errors by key: messages, or problems as the core writes them. */
export type HostErrors = Record<string, string | readonly (string | Problem<string>)[]>;

export type Notice = Omit<KeyedProblem, "code"> & { code?: string; tone: "error" | "warning" };

/** The host's errors whose values have not been edited since it reported them on `reportedOn`. */
export function standingErrors(errors: HostErrors, reportedOn: unknown, document: unknown): Notice[] {
  const isAboutAll = (key: string) => key === "$" || isUnder(key, "options");
  const valueAt = (root: unknown, key: string) =>
    JSON.stringify(isAboutAll(key) ? root : getAt(root, pathOf(root, key)));
  return Object.entries(errors)
    .filter(([key]) => valueAt(reportedOn, key) === valueAt(document, key))
    .flatMap(([key, list]) =>
      [list].flat().map((each) => ({ ...(typeof each === "string" ? { message: each } : each), key, tone: "error" })),
    );
}

/** Hands each problem out once: to its field, else to the row or list round it, else to the top of the form. */
export class ProblemBoard {
  #waiting: Notice[];

  constructor(notices: Notice[]) {
    this.#waiting = notices;
  }

  take(...paths: Path[]): Notice[] {
    const taken = this.peek(...paths);
    this.#waiting = this.#waiting.filter((notice) => !taken.includes(notice));
    return taken;
  }

  peek(...paths: Path[]): Notice[] {
    return this.#waiting.filter((notice) => paths.some((path) => isUnder(notice.key, keyOf(path))));
  }

  /** Warnings that no field took are in the preview already. */
  remainingErrors(): Notice[] {
    return this.#waiting.filter((notice) => notice.tone === "error");
  }
}
