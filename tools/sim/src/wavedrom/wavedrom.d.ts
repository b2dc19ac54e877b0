// WaveDrom ships no types. These are the parts that we call.
declare module 'wavedrom' {
  /** An XML element: its tag, then perhaps its attributes, then its children. */
  export type Element = [string, ...(Element | Record<string, string | number> | string)[]];
  export type Skins = Record<string, Element>;

  const wavedrom: {
    renderAny(index: number, source: object, skins: Skins): Element;
    onml: { stringify(element: Element): string };
    waveSkin: Skins;
  };
  export default wavedrom;
}

declare module 'wavedrom/skins/narrow.js' {
  const skins: import('wavedrom').Skins;
  export default skins;
}
