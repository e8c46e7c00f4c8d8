import { resolve } from "node:path";

/** A program that `cargo xtask test` has built. */
export const binary = (name) => resolve(process.env.BINARIES ?? "target/debug", name);
