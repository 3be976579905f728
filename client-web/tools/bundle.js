import { createHash } from "node:crypto";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const mediaTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** @param {Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * The files that the server serves, as one file: a line of JSON that lists them, and then their bytes. `plain` and
 * `gzip` are an offset from the end of that line, and a size. Browsers accept Brotli only over HTTPS, so it is left out.
 */
export class Bundle {
  /** @type {(Record<string, unknown> & { path: string })[]} */
  #files = [];
  /** @type {Buffer[]} */
  #chunks = [];
  #size = 0;

  /**
   * @param {string} path
   * @param {string} html
   */
  addPage(path, html) {
    this.#add(path, ".html", Buffer.from(html));
  }

  /**
   * Adds a file whose path already changes with its content. Both pages may have the same one.
   * @param {string} path
   * @param {string} text
   */
  addFile(path, text) {
    if (this.#files.every((file) => file.path !== path)) this.#add(path, extname(path), Buffer.from(text));
  }

  /**
   * Adds a file under a path that changes with its content, so that it can be cached for good.
   * @param {string} name
   * @param {Buffer} content
   * @returns {string} that path
   */
  addAsset(name, content) {
    const extension = extname(name);
    const path = `/assets/${name.slice(0, -extension.length)}-${hashOf(content)}${extension}`;
    this.#add(path, extension, content);
    return path;
  }

  /** @returns {Buffer} */
  bytes() {
    return Buffer.concat([Buffer.from(JSON.stringify({ files: this.#files }) + "\n"), ...this.#chunks]);
  }

  /**
   * @param {string} path
   * @param {string} extension
   * @param {Buffer} content
   */
  #add(path, extension, content) {
    const plain = this.#append(content);
    const gzip = extension === ".woff2" ? undefined : this.#append(gzipSync(content, { level: 9 }));
    this.#files.push({ path, type: mediaTypes[extension], hash: hashOf(content), plain, gzip });
  }

  /**
   * @param {Buffer} chunk
   * @returns {[number, number]}
   */
  #append(chunk) {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    return [this.#size - chunk.length, chunk.length];
  }
}
