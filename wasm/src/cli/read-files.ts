import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MAX_TEXT_LENGTH } from "warmplan/files";
import { UsageError } from "./usage-error.js";

export type Contents = { text: string } | { code: "too_large" | "invalid_encoding"; message: string };

/** The YAML and JSON files under a folder, or undefined for anything that is not a folder. */
export function filesInFolder(path: string): string[] | undefined {
  try {
    return path !== "-" && statSync(path).isDirectory() ? search(path) : undefined;
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function search(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return search(path);
    return /\.(ya?ml|json)$/i.test(entry.name) && statSync(path).isFile() ? [path] : [];
  });
}

/** Stops at the limit, so that an endless pipe or a huge file costs no more than a large one. */
export async function readContents(path: string): Promise<Contents> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_TEXT_LENGTH) return { code: "too_large", message: "The file is over 16 MiB." };
      chunks.push(chunk);
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)) };
  } catch {
    const message = "The file is not UTF-8 text. Save it as UTF-8: the > of Windows PowerShell writes UTF-16.";
    return { code: "invalid_encoding", message };
  }
}

function cannotRead(path: string, error: unknown): UsageError {
  const { errno = 0, message, path: failed = path } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot read ${failed}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}
