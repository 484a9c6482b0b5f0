import type { Candidate } from "./candidate.js";
import { locate } from "./locate.js";
import type { Span } from "./places.js";
import type { TextDocument } from "./read-documents.js";

/** What only rendering or deploying the template would settle. */
export function warningsAbout(candidate: Candidate, source: TextDocument): { message: string; span: Span }[] {
  const conditions = (candidate.conditions ?? []).map((path) => ({
    message: "This action exists only under a condition. It is read as if the condition holds.",
    span: locate(source.tree(), path),
  }));
  if (!source.span) return conditions;
  const { template, renderedBy } = source.tree();
  const values = new Set(renderedBy.values());
  const lines = template.linesWithin(source.span).filter((line) => !values.has(line));
  return conditions.concat(
    lines.map(({ span, prints }) => ({
      message: prints
        ? "What this template line renders is left out. Render the template to include it."
        : "Template logic is not run: each block is read once, and its else branch is left out.",
      span,
    })),
  );
}
