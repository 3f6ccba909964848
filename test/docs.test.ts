import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE_FOLDERS = ["bench", "commands", "examples", "scripts", "soak", "src", "test"];
const SOURCE_FILES = [".env.example", "Dockerfile", "compose.yaml", "package.json"];

const read = (file: string): string => readFileSync(join(ROOT, file), "utf8");
const proseOf = (page: string): string => read(page).replace(/^```.*?^```/gms, "");

const filesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(ROOT.length));

/** As GitHub makes them: a heading that comes again gets a number. */
function anchorsOf(page: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.+)$/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = slug;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

function isBroken(link: string, from = "README.md"): boolean {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(from), path) : from;
  if (!existsSync(join(ROOT, file))) return true;
  return anchor !== undefined && file.endsWith(".md") && !anchorsOf(file).has(anchor);
}

const linksOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)|\bsrc="([^"]+)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => !/^[a-z]+:/.test(link));

const pages = filesIn("docs").filter((file) => file.endsWith(".md"));

test.each(["README.md", ...pages])("every relative link in %s leads to a file, and to a heading in it", (page) => {
  expect(linksOf(page).filter((link) => isBroken(link, page))).toEqual([]);
});

test("the README leads to every page", () => {
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(pages));
});

test("every page and heading that the source names exists", () => {
  const broken = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesIn)].flatMap((file) =>
    [...read(file).matchAll(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g)]
      .filter(([link]) => isBroken(link))
      .map(([link]) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});
