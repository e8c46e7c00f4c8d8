import { create, find, findAll } from "./dom.ts";
import { download, unlessStalled } from "./download.ts";

const fetched = new Map<string, Promise<unknown>>();

/**
 * The web build sends every `import()` through this, with the files that it needs. A browser may remember for ever that
 * a module failed, so none is imported until all of them have come. If one does not, the next call fetches it again.
 */
export async function importLater<T>(importNow: () => Promise<T>, files: string[] = [], base?: string): Promise<T> {
    const urls = files.map((file) => new URL(file, base).href);
    await Promise.all(urls.map(obtain));
    // Or the browser would learn of each module only from the one before it.
    for (const href of urls.filter((url) => url.endsWith(".js") && !isLinked(url)))
        document.head.append(Object.assign(create("link", ""), { rel: "modulepreload", href }));
    return unlessStalled(importNow());
}

function obtain(url: string): Promise<unknown> {
    const coming = fetched.get(url) ?? (url.endsWith(".css") ? addStyleSheet(url) : fetchWhole(url));
    fetched.set(url, coming);
    coming.catch(() => fetched.delete(url));
    return coming;
}

/** The import then finds it in the browser's cache. */
async function fetchWhole(url: string): Promise<void> {
    if (!isLinked(url)) await (await download(url)).arrayBuffer();
}

async function addStyleSheet(href: string): Promise<void> {
    if (isLinked(href)) return;
    const link = Object.assign(create("link", ""), { rel: "stylesheet", href });
    // The rest of the base goes before every feature's sheet, whichever is asked for first.
    if (/\/rest-[^/]*$/.test(href)) find("link[rel=stylesheet]").after(link);
    else document.head.append(link);
    try {
        await unlessStalled(new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    } catch {
        link.remove();
        throw new Error(`${href} did not load`);
    }
}

/** Whether the page has it already. A second copy of its own style sheet would overrule the later ones. */
function isLinked(url: string): boolean {
    return findAll<HTMLLinkElement>("link").some(({ href }) => href === url);
}
