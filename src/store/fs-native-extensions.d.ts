declare module "fs-native-extensions" {
  /** Takes an exclusive lock on the whole file, unless another holds one. */
  export function tryLock(fd: number): boolean;
}
