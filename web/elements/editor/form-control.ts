import { LitElement } from "lit";

/** What every native form control has, through `ElementInternals`. */
export abstract class FormControl extends LitElement {
  static formAssociated = true;
  protected readonly internals = this.attachInternals();

  /** Brings the submitted value and the validity up to date without waiting for a render. */
  protected abstract syncForm(): void;

  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  get labels(): NodeList {
    return this.internals.labels;
  }

  get willValidate(): boolean {
    return this.internals.willValidate;
  }

  get validity(): ValidityState {
    this.syncForm();
    return this.internals.validity;
  }

  get validationMessage(): string {
    this.syncForm();
    return this.internals.validationMessage;
  }

  checkValidity(): boolean {
    this.syncForm();
    return this.internals.checkValidity();
  }

  reportValidity(): boolean {
    this.syncForm();
    return this.internals.reportValidity();
  }
}
