/** A value, with undo and redo. */
export class History<Value> {
  #past: Value[] = [];
  #future: Value[] = [];
  present: Value;

  constructor(present: Value) {
    this.present = present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** `continues` makes it part of the last step, as the next keystroke in a field is. */
  record(value: Value, continues: boolean): void {
    if (!continues) this.#past.push(this.present);
    this.#future = [];
    this.present = value;
  }

  undo(): boolean {
    return this.#move(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#move(this.#future, this.#past);
  }

  #move(from: Value[], to: Value[]): boolean {
    if (from.length === 0) return false;
    to.push(this.present);
    this.present = from.pop() as Value;
    return true;
  }
}
