import { readFileSync } from "node:fs";

/** The stored samples of made stages, each with its name in English. */
export const MADE = readFileSync("tests/stored/unreleased/stages.tsv", "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"))
    .map(([code, name]) => ({ code, name }));
