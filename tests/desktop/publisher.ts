import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { test as base, expect } from "./app.ts";

export const NEWER = "99.0.0";
const PROCESSOR = { x64: "x86_64", arm64: "aarch64" }[process.arch];

const signer = (...args) => execFileSync("node_modules/.bin/tauri", ["signer", ...args], { stdio: "pipe" });

/** A publisher's key, and their site on loopback, whose certificate the desktop trusts. It is also a newer game server. */
class Publisher {
    /** Each one's path and headers. One that takes the site for a proxy is noted too, and goes no further. */
    readonly requests = [];
    /** Answers a request for the update's file. */
    deliver = (response, file) => response.end(file);
    manifest;
    private file;
    private readonly server;

    constructor(private readonly desktop) {
        const [key, cert] = desktop.trustNewCertificate();
        this.server = createServer({ key, cert }, ({ url, headers }, response) => {
            this.requests.push({ url, headers });
            // As GitHub does.
            if (url === "/latest.json") response.writeHead(302, { location: "/release/latest.json" }).end();
            else if (url === "/release/latest.json") response.end(JSON.stringify(this.manifest));
            else this.deliver(response.setHeader("content-length", this.file.length), this.file);
        });
        this.server.on("upgrade", refuseAsOtherVersion);
        this.server.on("connect", ({ url }, socket) => {
            this.requests.push({ url });
            socket.destroy();
        });
        for (const name of ["own", "other"]) signer("generate", "--ci", "-p", "", "-w", this.path(name));
    }

    async listen() {
        await once(this.server.listen(0, "127.0.0.1"), "listening");
    }

    get host() {
        return `127.0.0.1:${this.server.address().port}`;
    }

    /** What `cargo xtask bundle` would ship as updates.json. */
    get settings() {
        const key = readFileSync(this.path("own.pub"), "utf8");
        return JSON.stringify({ address: `https://${this.host}/latest.json`, key });
    }

    get downloads() {
        return this.requests.filter(({ url }) => url === "/release/file").length;
    }

    /** Announces a file as `NEWER`. `installer` is the end of its platform's name, such as `-deb`. */
    release(file, { installer = "", key = "own", signedAs = NEWER } = {}) {
        const path = this.path("file");
        writeFileSync(path, file);
        signer("sign", "-f", this.path(key), "-p", "", "--app-version", signedAs, path);
        const entry = { url: `https://${this.host}/release/file`, signature: readFileSync(`${path}.sig`, "utf8") };
        this.manifest = { version: NEWER, platforms: { [`linux-${PROCESSOR}${installer}`]: entry } };
        this.file = file;
    }

    stop() {
        this.server.close().closeAllConnections();
    }

    private path(name) {
        return join(this.desktop.home, name);
    }
}

/** Opens the WebSocket, and closes it with the code 4000. */
function refuseAsOtherVersion({ headers }, socket) {
    const proof = createHash("sha1").update(`${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
    const head = ["HTTP/1.1 101 OK", "Connection: Upgrade", "Upgrade: websocket"];
    socket.write([...head, `Sec-WebSocket-Accept: ${proof.digest("base64")}`, "", ""].join("\r\n"));
    socket.on("error", () => {}).once("data", () => socket.end(Buffer.from([0x88, 2, 0x0f, 0xa0])));
}

/** Waits until the screen shows this state, or this failure. */
export const reachesState = (app, state) => expect.poll(() => app.attribute("#updates", "data-state")).toBe(state);

/** From the home, tries a room on the publisher's server, and waits to be told of its other version. */
export async function knock(app, publisher) {
    await app.choose("world");
    await app.press("settings");
    await app.type("#server input", `wss://${publisher.host}`);
    for (const action of ["back", "online"]) await app.press(action);
    await expect.poll(() => app.notice()).toContain("The older one needs an update");
}

export const test = base.extend({
    publisher: async ({ desktop }, use) => {
        const publisher = new Publisher(desktop);
        await publisher.listen();
        await use(publisher);
        publisher.stop();
    },
});

export { expect };
