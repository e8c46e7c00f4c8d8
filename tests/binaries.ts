import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** A program that `cargo xtask test` has built. */
export const binary = (name) => resolve(process.env.BINARIES ?? "target/debug", name);

/** What `cargo xtask verify` prints. It throws if the replay does not hold. */
export const verify = (file) => execFileSync(binary("examples/verify"), [file], { encoding: "utf8", stdio: "pipe" });
