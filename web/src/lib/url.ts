/** The full address of a path such as `t/K7QM2XWD`, under whatever sub-path the server has. */
export function url(path: string): string {
  return new URL(path, document.baseURI).href;
}
