// The build turns these files into their bytes.

declare module "*.png" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.tmx" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
