import type { Plugin } from "vite";

/** Names the room server in the page, if EMOJI_ARCADE_SERVER gives one. A server that serves the page overrides it. */
export function server(): Plugin {
    const content = process.env.EMOJI_ARCADE_SERVER;
    if (content && !/^wss?:\/\/[^\s"]+$/.test(content)) {
        throw new Error("EMOJI_ARCADE_SERVER must look like wss://example.org/ws");
    }
    return {
        name: "server",
        transformIndexHtml: () =>
            content ? [{ tag: "meta", attrs: { name: "server", content }, injectTo: "head" }] : [],
    };
}
