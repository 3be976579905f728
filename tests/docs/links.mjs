// Every link in a page leads to a file and a heading that exist, and so does every page that the source names.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";

const prose = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
const anchors = (page) => [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

function check(source, folder, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(folder, path) : source;
  if (existsSync(target) && (!anchor || anchors(target).includes(anchor))) return;
  process.stderr.write(`FAILED: ${source} links to ${link}, which does not exist.\n`);
  process.exitCode = 1;
}

const unwanted = [".git", "build", "node_modules", "generated", "test-results"].map((name) => `--exclude-dir=${name}`);
const grep = (...words) =>
  execFileSync("grep", ["-rIE", ...unwanted, ...words], { encoding: "utf8" })
    .trim()
    .split("\n");

for (const page of grep("-l", "--include=*.md", "]\\(")) {
  for (const [, link] of prose(page).matchAll(/]\((?!https?:)([^)\s]+)\)/g)) check(page, dirname(page), link);
}
for (const line of grep("-o", "--exclude=*.md", "docs/[a-zA-Z/-]+\\.md(#[a-z-]+)?")) {
  const [source, link] = line.split(":");
  check(source, ".", link);
}
