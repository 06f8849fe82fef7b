// What every browser that we serve has beyond ES2022. The rest of ES2023, such as `toSorted`, is not in Safari 15.

interface ReadonlyArray<T> {
  findLast<S extends T>(test: (item: T, index: number) => item is S): S | undefined;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> {
  findLast<S extends T>(test: (item: T, index: number) => item is S): S | undefined;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}
