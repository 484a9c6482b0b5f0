import { idOf, type Path } from "./form/paths.js";

/** The first input inside `scope` that has an error, else its first input. */
function inputIn(scope: Element | null | undefined): HTMLElement | undefined {
  if (scope instanceof HTMLInputElement) return scope;
  const find = (selector: string) => scope?.querySelector<HTMLElement>(selector) ?? undefined;
  return find('[aria-invalid="true"]') ?? find("input");
}

/** The input for a path: its own, else one of the nearest group round it, else one of the whole form. */
export function inputAt(root: ShadowRoot | null, path: Path = []): HTMLElement | undefined {
  if (path.length === 0) return inputIn(root?.querySelector(".body"));
  return inputIn(root?.getElementById(idOf(path))) ?? inputAt(root, path.slice(0, -1));
}
