import { type PageState, parseState } from "./state.js";

const VERSION = "1";
/** A short link can inflate to gigabytes. */
const MOST_BYTES = 16 * 2 ** 20;

/** `#v1.` and the state as JSON, deflated, in base64url. The zlib checksum catches a link that was cut or altered. */
export async function fragmentOf(state: PageState): Promise<string> {
  const json = JSON.stringify({ ...state, original: state.original === state.text ? undefined : state.original });
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"))).bytes();
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function bounded(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new RangeError("Too large");
      stream.enqueue(chunk);
    },
  });
}

export async function readFragment(fragment: string): Promise<PageState | { problem: string }> {
  const [, version, payload = ""] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (version !== undefined && version !== VERSION) {
    return { problem: `This link is of version ${version}, and this page reads version ${VERSION}.` };
  }
  try {
    const packed = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded());
    return parseState(await new Response(stream).text());
  } catch {
    return { problem: "This link is damaged, perhaps cut short when it was copied. Ask for it again." };
  }
}
