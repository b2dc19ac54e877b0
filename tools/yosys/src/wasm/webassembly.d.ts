// The part of the WebAssembly API that is used here. TypeScript declares it only for browsers.
declare namespace WebAssembly {
  type ModuleImports = Record<string, unknown>;
  interface Module {
    readonly [Symbol.toStringTag]: 'WebAssembly.Module';
  }
  interface Memory {
    readonly buffer: ArrayBuffer;
  }
  const Module: new (bytes: Uint8Array) => Module;
  const Instance: new (
    module: Module,
    imports: Record<string, ModuleImports>,
  ) => { readonly exports: Record<string, unknown> };
}
