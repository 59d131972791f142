// Prints assets/licenses.txt: the notices of every crate that is linked into the game on any
// platform, grouped by licence text.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

import { ROOT } from "../support/common.js";

const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
  "wasm32-unknown-unknown",
];
/** Where a crate offers a choice, the first of these is taken. The pattern finds its text. */
const TEXTS = {
  MIT: /Permission is hereby granted, free of charge[^]*/,
  ISC: /Permission to use, copy, modify, and\/or distribute[^]*/,
  Zlib: /This software is provided .as-is.[^]*/,
  "Apache-2.0": /Apache License\s+Version 2.0[^]*END OF TERMS AND CONDITIONS/,
  "BSD-3-Clause": /Redistribution and use in source[^]*/,
  "BSL-1.0": /Permission is hereby granted, free of charge, to any person or organization[^]*/,
  "Unicode-3.0": /NOTICE TO USER[^]*of the copyright holder\./,
};

const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r", "");
const unwrap = (text) =>
  text
    .split(/\n\s*\n/)
    .map((block) => block.replace(/\s+/g, " ").replace(/-{4,}/g, "").trim())
    .filter(Boolean);

function linkedCrates() {
  const targets = TARGETS.flatMap((target) => ["--target", target]);
  const tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", ...targets);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1"));
  return packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

function licenseFiles({ manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
  return files
    .filter(({ name }) => /^(licen[cs]e|copying)/i.test(name))
    .map(({ name }) => read(folder, name));
}

const groups = new Map([
  ["MIT", { text: read(ROOT, "LICENSE").match(TEXTS.MIT)[0], notices: new Set() }],
]);
for (const crate of linkedCrates()) {
  const files = licenseFiles(crate);
  for (const choices of crate.license.split(" AND ")) {
    const license = Object.keys(TEXTS).find((name) => choices.includes(name));
    if (!license) throw new Error(`${crate.name} has the unknown licence ${crate.license}`);
    const file = files.find((text) => TEXTS[license].test(text));
    const group = groups.get(license) ?? { notices: new Set() };
    group.text ??= file?.match(TEXTS[license])[0];
    const holders = file?.match(/^\s*Copyright (\(c\)|©|\d|[A-Z]).*/gm)?.map((line) => line.trim());
    const authors = crate.authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
    group.notices.add(`${crate.name}: ${holders?.join("; ") ?? (authors || "its authors")}`);
    groups.set(license, group);
  }
}

const blocks = [
  "# Sixfold",
  `${read(ROOT, "LICENSE").match(/Copyright.*/)[0]}. Free software under the MIT licence below.`,
  "# The typeface Nunito",
  ...unwrap(read(ROOT, "assets/fonts/OFL.txt")),
  ...[...groups].flatMap(([name, { text, notices }]) => [
    `# Libraries under the ${name} licence`,
    [...notices].join("\n"),
    ...unwrap(text),
  ]),
];
console.log(blocks.join("\n\n"));
