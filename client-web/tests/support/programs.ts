import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = process.env.LUDUS_PROGRAMS ?? "../build/bin";

export const adminToken = "sesame";

class Program {
  output = "";
  errors = "";

  constructor(name, flags, home) {
    const env = { HOME: home, LANG: "C.UTF-8", PATH: process.env.PATH, LUDUS_NO_DISCOVERY: "1" };
    this.process = spawn(join(folder, name), flags, { env: { ...env, TSAN_OPTIONS: process.env.TSAN_OPTIONS } });
    this.process.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
    this.process.stderr.setEncoding("utf8").on("data", (text) => (this.errors += text));
    this.ended = once(this.process, "close");
  }

  async printed(pattern) {
    while (!pattern.test(this.output)) {
      const hasEnded = await Promise.race([once(this.process.stdout, "data").then(() => false), this.ended]);
      if (hasEnded) throw new Error(`It ended without printing ${pattern}:\n${this.output}\n${this.errors}`);
    }
    return this.output.match(pattern);
  }

  type(line) {
    this.process.stdin.write(`${line}\n`);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }
}

/** The real server, on a loopback port and a data folder of its own. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "ludus-web-test-"));
  port = 0;
  programs = [];

  get url() {
    return `http://school.test:${this.port}`;
  }

  async start({ data = "data", flags = [] } = {}) {
    const place = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--data-dir", join(this.home, data)];
    this.program = this.run("ludus-server", [...place, "--admin-token", adminToken, ...flags]);
    this.port = Number((await this.program.printed(/listening on http:\/\/[\d.]+:(\d+)\n/))[1]);
  }

  /** The link that the server has printed for its own teacher, under the name by which the browser knows it. */
  async teacherLink() {
    return this.url + (await this.program.printed(/Teach a class: +http:\/\/[^/]+(\/teach#key=\S+)\n/))[1];
  }

  crash() {
    return this.program.kill();
  }

  /** The terminal client, in its line-by-line mode. */
  terminal(name, ...flags) {
    return this.run("ludus", ["--server", `127.0.0.1:${this.port}`, "--name", name, "--plain", ...flags]);
  }

  run(name, flags) {
    this.programs.push(new Program(name, flags, this.home));
    return this.programs.at(-1);
  }

  /** Ends all its programs, and returns what a sanitizer has reported in them. */
  async end() {
    for (const program of this.programs) await program.kill();
    rmSync(this.home, { recursive: true });
    return this.programs.map(({ errors }) => errors).filter((errors) => /Sanitizer|runtime error/.test(errors));
  }
}
