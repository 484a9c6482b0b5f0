const missed = [];

export const milliseconds = (value) => `${value < 100 ? value.toPrecision(3) : Math.round(value)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;

/** The target's text with whether it holds. Misses are kept for the summary. */
export function verdict(subject, target, met) {
  if (!met) missed.push(`${subject}: ${target}`);
  return `${target}: ${met ? "met" : "MISSED"}`;
}

/** Prints Markdown, ready for the docs. The first row is the header. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const [header, ...body] = rows;
  const rule = widths.map((width) => "-".repeat(width));
  console.log([`\n## ${title}\n`, ...[header, rule, ...body].map(line)].join("\n"));
}

export function printSummary() {
  console.log(missed.length === 0 ? "\nEvery target is met." : `\nMissed:\n- ${missed.join("\n- ")}`);
}
