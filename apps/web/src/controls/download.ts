/** Hands the browser a file to save. */
export function download(name: string, content: string | Blob, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
