// The two modules that the build writes next to the WebAssembly.

declare module "#wasm-base64" {
  const base64: string;
  export default base64;
}

declare module "#wasm-glue" {
  /** What wasm/bindings.cpp exposes. */
  export interface Core {
    call(name: string, first: string, second: string, options: string, nowInSeconds: number): string;
    version(): string;
    tzdata(): string;
    timezones(): string;
  }

  export default function createCore(settings: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Core>;
}
