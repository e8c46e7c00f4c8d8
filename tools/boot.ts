import type { Plugin } from "vite";

export const FILE_SCRIPT = "assets/from-disk.js";

/**
 * Browsers block modules and `fetch` on `file:`, so the web page starts from a small classic script. It loads the
 * module and the real .wasm over HTTP, and a self-contained script from disk.
 */
export function boot(): Plugin {
    return {
        name: "boot",
        enforce: "post",
        generateBundle(_, bundle) {
            const files = Object.values(bundle);
            const page = bundle["index.html"];
            const entry = files.find((file) => file.type === "chunk" && file.isEntry);
            const wasm = files.find((file) => file.fileName.endsWith(".wasm"));
            if (page?.type !== "asset" || !entry || !wasm) throw new Error("the web build is incomplete");

            const source = `{
    const add = (tag, attributes) => document.head.append(Object.assign(document.createElement(tag), attributes));
    if (location.protocol === "file:") {
        add("script", { src: "${FILE_SCRIPT}" });
    } else {
        add("link", { rel: "preload", as: "fetch", crossOrigin: "", href: "${wasm.fileName}" });
        add("script", { type: "module", src: "${entry.fileName}" });
    }
}`;
            const script = this.getFileName(this.emitFile({ type: "asset", name: "boot.js", source }));
            page.source = String(page.source)
                .replace(/<script type="module"[^>]*>/, `<script defer src="./${script}">`)
                .replaceAll(" crossorigin", "");
        },
    };
}
