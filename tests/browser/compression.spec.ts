// What our own server sends to whom. These need a finished web build.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Arcade, expect, test } from "./arcade.ts";

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, identity: (bytes) => bytes };

/** Playwright's own client would decode the body. */
async function ask(url, accepted, headers = {}) {
    const request = get(url, { headers: { ...(accepted && { "accept-encoding": accepted }), ...headers } });
    const [response] = await once(request, "response");
    const { "content-encoding": encoding = "identity", "content-type": type, etag, vary } = response.headers;
    return { status: response.statusCode, encoding, type, etag, vary, body: await buffer(response) };
}

test("a browser gets the encoding that it prefers, and Brotli if it does not mind", async ({ server }) => {
    for (const [accepted, encoding] of [
        ["gzip, deflate, br, zstd", "br"],
        ["gzip, deflate, br", "br"],
        ["gzip, deflate", "gzip"],
        ["BR", "br"],
        ["gzip;q=0.5, br;q=0.8", "br"],
        ["gzip, br;q=0.8", "gzip"],
        ["gzip, br;q=0", "gzip"],
        ["gzip;q=0, br;q=0", "identity"],
        ["zstd", "identity"],
        [undefined, "identity"],
    ]) {
        expect(await ask(server.url, accepted), accepted).toMatchObject({ encoding, vary: "accept-encoding" });
    }
});

test("all code is the same in each encoding, which has an ETag of its own", async ({ server }) => {
    const assets = readdirSync("dist/web/assets").filter((name) => /(?<!from-disk)\.(css|js|wasm)$/.test(name));
    const sent = { br: 0, gzip: 0, identity: 0 };
    for (const path of ["", "worker.js", ...assets.map((name) => `assets/${name}`)]) {
        const url = server.url + path;
        const plain = await ask(url, undefined);
        const tags = ['"old"'];
        for (const [encoding, decode] of Object.entries(DECODERS)) {
            const { body, etag, ...answer } = await ask(url, encoding, { "if-none-match": tags.join(", ") });
            const again = await ask(url, encoding, { "if-none-match": etag });
            expect([answer, decode(body).equals(plain.body), again.status], path).toEqual([
                { status: 200, encoding, type: plain.type, vary: "accept-encoding" },
                true,
                304,
            ]);
            tags.push(etag);
            sent[encoding] += body.length;
        }
    }
    expect(sent.br).toBeLessThan(0.9 * sent.gzip);
});

test("Chromium plays the game from Brotli", async ({ page, server }) => {
    const encodings = new Set();
    page.on("response", (response) => {
        if (/\/$|\/assets\/.*\.(css|js|wasm)$/.test(response.url()))
            encodings.add(response.headers()["content-encoding"]);
    });
    const arcade = new Arcade(page, server.url);
    await arcade.start("");
    await arcade.scoreAtLeast(1);
    expect([...encodings]).toEqual(["br"]);
});
