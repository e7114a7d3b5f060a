// web.mk builds these two files, and the bundler embeds their bytes.
declare module "benares.bin" {
    const image: Uint8Array;
    export default image;
}

declare module "parts.wasm" {
    const code: Uint8Array<ArrayBuffer>;
    export default code;
}
