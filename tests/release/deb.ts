import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";

export const GAME = "/usr/bin/emoji-arcade";

export const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" }).trim();
export const asRoot = (...command) => run(process.getuid() === 0 ? "env" : "sudo", ...command);
export const installer = (extension) =>
    resolve(
        "dist/installers",
        readdirSync("dist/installers").find((name) => name.endsWith(extension)),
    );
export const installFile = (deb) =>
    asRoot("apt-get", "install", "--yes", "--reinstall", "--no-install-recommends", deb);
export const install = () => installFile(installer(".deb"));
export const remove = () => asRoot("dpkg", "--purge", "emoji-arcade");
