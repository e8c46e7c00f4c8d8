import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { binary } from "./binaries.ts";

/** The real server, on a free loopback port. */
export async function startServer(...flags) {
    const anyPort = flags.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
    const process = spawn(binary("emoji-arcade-server"), [...anyPort, ...flags], { stdio: "pipe" });
    const [line] = await once(createInterface(process.stderr), "line");
    const { url } = JSON.parse(line);
    const exited = once(process, "exit");
    return { url, port: Number(new URL(url).port), stop: (signal) => process.kill(signal) && exited };
}

/** A loopback proxy that adds 150 ms to a round trip, with 40 ms of jitter. `listen` may give it TLS. */
export async function startProxy(port, listen = createServer) {
    const sockets = new Set();
    let stalledUntil = 0;
    const carry = (from, to) => {
        let queue = Promise.resolve();
        const later = (deliver) => {
            const due = Date.now() + 55 + Math.random() * 40;
            const wait = (until) => new Promise((resolve) => setTimeout(resolve, until - Date.now()));
            queue = queue
                .then(() => wait(due))
                .then(() => stalledUntil > Date.now() && wait(stalledUntil))
                .then(deliver);
        };
        sockets.add(from.setNoDelay());
        from.on("data", (bytes) => later(() => to.write(bytes)));
        from.on("close", () => later(() => to.end()));
        from.on("error", () => {});
    };
    const server = listen((near) => {
        const far = connect(port, "127.0.0.1");
        carry(near, far);
        carry(far, near);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const cut = () => {
        for (const socket of sockets) socket.destroy();
    };
    return {
        port: server.address().port,
        url: `http://127.0.0.1:${server.address().port}/`,
        stall(ms) {
            stalledUntil = Date.now() + ms;
        },
        cut,
        stop: () => server.close() && cut(),
    };
}
