// The build copies these files beside the code, and gives their addresses relative to it.
declare module "*.ttf" {
  const address: string;
  export default address;
}

declare module "@resvg/resvg-wasm/index_bg.wasm" {
  const address: string;
  export default address;
}
