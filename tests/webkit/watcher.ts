// WebDriver tells nothing of a page's errors, so a script of ours runs ahead of the game's and reports them.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

/** Runs in the page. Reports each complaint, and each part of the engine once it has been instantiated. */
function watch() {
    const report = (kind, what) => navigator.sendBeacon("/heard", JSON.stringify([kind, String(what)]));
    const complain = (what) => report("complaints", what);
    // Leaving the page cuts its downloads short, and WebKit calls each of those an error.
    let isLeaving = false;
    addEventListener("beforeunload", () => {
        isLeaving = true;
    });
    const onError = ({ message, target }) => {
        if (message || !isLeaving) complain(message ?? target.outerHTML.slice(0, 200));
    };
    addEventListener("error", onError, true);
    addEventListener("unhandledrejection", ({ reason }) => complain(reason));
    addEventListener("securitypolicyviolation", (event) => complain(`${event.violatedDirective} ${event.blockedURI}`));
    for (const level of ["error", "warn"]) console[level] = (...words) => complain(words.join(" "));

    const [{ compileStreaming, instantiate }, files] = [WebAssembly, new WeakMap()];
    WebAssembly.compileStreaming = async (source) => {
        const module = await compileStreaming(source);
        files.set(module, (await source).url);
        return module;
    };
    WebAssembly.instantiate = async (module, imports) => {
        const instance = await instantiate(module, imports);
        report("parts", files.get(module)?.replace(/.*\/|-.{8}\.wasm$/g, ""));
        return instance;
    };
}

/** Stands in front of the server on this loopback port, and changes only the page, which gains that script. */
export async function startWatcher(port) {
    const heard = { complaints: [], parts: [] };
    /** Scripts by their paths. They take the place of the server's. */
    const scripts = new Map([["/watch.js", watch]]);
    const front = createServer(async (asked, response) => {
        const { url: path, method } = asked;
        if (path === "/heard") {
            const [kind, what] = JSON.parse(await text(asked).catch(() => "[]"));
            heard[kind]?.push(what);
            return response.writeHead(204).end();
        }
        if (scripts.has(path)) {
            return response.writeHead(200, { "content-type": "text/javascript" }).end(`(${scripts.get(path)})()`);
        }
        const headers = { ...asked.headers, "accept-encoding": "identity" };
        const passed = request({ host: "127.0.0.1", port, path, method, headers }, async (answer) => {
            const { statusCode, headers } = answer;
            if (!headers["content-type"]?.includes("html")) return answer.pipe(response.writeHead(statusCode, headers));
            const page = (await text(answer)).replace("<script", '<script src="/watch.js"></script>$&');
            response.writeHead(statusCode, { ...headers, "content-length": Buffer.byteLength(page) }).end(page);
        });
        asked.pipe(passed).on("error", () => response.destroy());
    });
    front.on("upgrade", ({ url, headers }, near) => {
        const far = connect(port, "127.0.0.1");
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
        far.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
        near.on("error", () => far.destroy()).pipe(far);
        far.on("error", () => near.destroy()).pipe(near);
    });
    await once(front.listen(0, "127.0.0.1"), "listening");
    const stop = () => front.close().closeAllConnections();
    return { url: `http://127.0.0.1:${front.address().port}/`, ...heard, scripts, stop };
}

/** A proxy that leads nowhere, and tells `hear` of each address that it is asked for. */
export async function startDeadEnd(hear) {
    const proxy = createServer();
    for (const event of ["request", "connect"]) {
        proxy.on(event, ({ url, socket }) => {
            hear(url);
            socket.destroy();
        });
    }
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    return { address: `127.0.0.1:${proxy.address().port}`, stop: () => proxy.close().closeAllConnections() };
}
