// The two modules that the build writes next to the WebAssembly.

declare module "#wasm-base64" {
  const base64: string;
  export default base64;
}

declare module "#wasm-glue" {
  /** What wasm/bindings.cpp exposes. */
  export interface Core {
    /** Each view lasts until the next call into the core. */
    roomForArguments(bytes: number): Uint8Array;
    call(nameEnd: number, firstEnd: number, secondEnd: number, optionsEnd: number, nowInSeconds: number): Uint8Array;
    lastGrid(): Int32Array;
    version(): string;
    tzdata(): string;
    timezones(): string;
  }

  export default function createCore(settings: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Core>;
}
