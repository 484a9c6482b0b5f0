const AMOUNT = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const moneyFormats = new Map<string, Intl.NumberFormat>();

export function amountText(amount: number): string {
  return AMOUNT.format(amount);
}

export function moneyText(amount: number, currency: string | null): string {
  // Intl takes three-letter codes only, and a host may price in "credits".
  if (!currency || !/^[a-z]{3}$/i.test(currency)) return `${amountText(amount)} ${currency ?? ""}`.trim();
  const format = moneyFormats.get(currency) ?? new Intl.NumberFormat("en", { style: "currency", currency });
  moneyFormats.set(currency, format);
  return format.format(amount);
}

/** Blank is undefined. Text that is no number stays text, for the core to refuse in its own words. */
export function readNumber(text: string): number | string | undefined {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(trimmed) && Number.isFinite(Number(trimmed)) ? Number(trimmed) : text;
}
