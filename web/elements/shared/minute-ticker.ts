import type { ReactiveController, ReactiveControllerHost } from "lit";

const MINUTE = 60_000;

/** The present minute, counted from 1970. The core floors `as_of`, so answers hold until this changes. */
export function presentMinute(): number {
  return Math.floor(Date.now() / MINUTE);
}

/** Updates an element as each minute begins, so that "now" moves in a tab left open. */
export class MinuteTicker implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  hostConnected(): void {
    this.#timer = setTimeout(
      () => {
        this.#host.requestUpdate();
        this.hostConnected();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
