import type { Prices } from "./types/options.js";

export interface PriceList {
  source: string;
  /** The day that the prices were read. They change: check before you rely on them. */
  as_of: string;
  currency: string;
  /** By instance name. */
  per_replica_minute: Readonly<Record<string, number>>;
}

export const baseten: PriceList = {
  source: "Baseten's public documentation, list prices",
  as_of: "2026-07-07",
  currency: "USD",
  per_replica_minute: {
    "1x2": 0.00058,
    "1x4": 0.00086,
    "2x8": 0.00173,
    "4x16": 0.00346,
    "8x32": 0.00691,
    "16x64": 0.01382,
    T4x4x16: 0.01052,
    T4x8x32: 0.01504,
    T4x16x64: 0.02408,
    "T4:2x24x96": 0.03912,
    "T4:4x48x192": 0.07824,
    "L4:4x16": 0.01414,
    "L4:2x24x96": 0.04002,
    "L4:4x48x192": 0.08003,
    A10Gx4x16: 0.02012,
    A10Gx8x32: 0.02424,
    A10Gx16x64: 0.03248,
    "A10G:2x24x96": 0.05672,
    "A10G:4x48x192": 0.11344,
    "A10G:8x192x768": 0.32576,
    "A100:12x144": 0.06667,
    "A100:2x24x288": 0.13334,
    "A100:3x36x432": 0.2,
    "A100:4x48x576": 0.26668,
    "A100:5x60x720": 0.33333,
    "A100:6x72x864": 0.4,
    "A100:7x84x1008": 0.46667,
    "A100:8x96x1152": 0.53333,
    H100MIG: 0.0625,
    H100: 0.10833,
    "H100:2": 0.21666,
    "H100:4": 0.43332,
    "H100:8": 0.86664,
    H200: 0.125,
    "H200:2": 0.25,
    "H200:4": 0.5,
    "H200:8": 1.0,
    B200: 0.16633,
    "B200:2": 0.33266,
    "B200:4": 0.66532,
    "B200:8": 1.33064,
    "RTX-PRO-6000": 0.06667,
    "RTX-PRO-6000:2": 0.13334,
    "RTX-PRO-6000:4": 0.26668,
    "RTX-PRO-6000:8": 0.53336,
  },
};

/** `options.prices` for a Baseten instance, or undefined for a name that is not on the list. */
export function basetenPrices(instance: string): Prices | undefined {
  const wanted = instance.trim().toUpperCase();
  const entry = Object.entries(baseten.per_replica_minute).find(([name]) => name.toUpperCase() === wanted);
  return entry && { currency: baseten.currency, container_minute: entry[1] };
}
