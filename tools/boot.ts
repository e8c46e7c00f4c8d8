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
            const wasm = files.find((file) => /engine_bg.*\.wasm$/.test(file.fileName));
            const font = files.find((file) => file.fileName.includes("latin"));
            if (page?.type !== "asset" || !entry || !wasm || !font) throw new Error("the web build is incomplete");

            const emit = (name: string, body: string): string => {
                const add =
                    "const add = (tag, all) => document.head.append(Object.assign(document.createElement(tag), all));";
                const source = `{\n${add}\nconst isOnDisk = location.protocol === "file:";\n${body}\n}`;
                return this.getFileName(this.emitFile({ type: "asset", name, source }));
            };
            // This one runs as soon as it arrives, so that the downloads do not wait for the style sheet, and the
            // engine is compiled as it comes in.
            const preload = emit(
                "preload.js",
                `if (!isOnDisk) {
    add("link", { rel: "modulepreload", href: "${entry.fileName}" });
    window.compiledEngine = WebAssembly.compileStreaming(fetch("${wasm.fileName}")).catch(() => undefined);
    add("link", { rel: "preload", as: "font", crossOrigin: "", href: "${font.fileName}" });
}`,
            );
            // Without its style sheet the page would be black shapes, so only the failure is left in it.
            const start = emit(
                "boot.js",
                `const failure = document.getElementById("failure");
failure.hidden = true;
const onerror = () => Object.assign(failure, { hidden: false, className: "certain" });
const script = isOnDisk ? { src: "${FILE_SCRIPT}" } : { type: "module", src: "${entry.fileName}" };
if (getComputedStyle(failure).position === "absolute") add("script", { onerror, ...script });
else document.body.replaceChildren(onerror());`,
            );
            const scripts = `<script async src="./${preload}"></script><script defer src="./${start}">`;
            page.source = String(page.source)
                .replace(/<script type="module"[^>]*>/, scripts)
                .replaceAll(" crossorigin", "");
        },
    };
}
