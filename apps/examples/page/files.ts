/** Larger than any game or export. A file is read whole, so this is checked first. */
const MAX_FILE_BYTES = 20_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error('It is over 20 MB, which is more than this page reads.');
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
