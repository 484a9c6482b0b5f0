import { noChange } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";

class LiveUnlessFocused extends Directive {
  override render(value: string): unknown {
    return live(value);
  }

  override update({ element }: PropertyPart, [value]: [string]): unknown {
    return element.matches(":focus") ? noChange : this.render(value);
  }
}

/** Like `live`, but a control that has the focus keeps what is half typed in it. */
export const liveUnlessFocused = directive(LiveUnlessFocused);
