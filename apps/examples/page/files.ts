/** Larger than any game or export. A file is read whole, so this is checked first. */
const MAX_FILE_BYTES = 20_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error('It is over 20 MB, which is more than this page reads.');
}

/** Not `file.text()`, which cannot read the UTF-16 that Windows may save. */
export function readText(file: File): Promise<string> {
  checkSize(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
