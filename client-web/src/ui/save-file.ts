// Safari reads the address some time after the click.
const keptMs = 60_000;

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}
