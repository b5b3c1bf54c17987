// Lets tsc check wgsl.mjs without the package, which holds a build of Dawn for each system.
/// <reference types="@webgpu/types" />
declare module "webgpu" {
  export function create(options: string[]): GPU;
  export const globals: object;
}
