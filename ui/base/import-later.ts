import { create } from "./dom.ts";

const fetched = new Map<string, Promise<unknown>>();

/**
 * The web build sends every `import()` through this, with the files that it needs. A browser may remember for ever that
 * a module failed, so none is imported until all of them have come. If one does not, the next call fetches it again.
 */
export async function importLater<T>(importNow: () => Promise<T>, files: string[] = [], base?: string): Promise<T> {
    await Promise.all(files.map((file) => obtain(new URL(file, base).href)));
    return importNow();
}

function obtain(url: string): Promise<unknown> {
    const coming = fetched.get(url) ?? (url.endsWith(".css") ? addStyleSheet(url) : fetchWhole(url));
    fetched.set(url, coming);
    coming.catch(() => fetched.delete(url));
    return coming;
}

/** The import then finds it in the browser's cache. */
async function fetchWhole(url: string): Promise<void> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    await response.arrayBuffer();
}

async function addStyleSheet(href: string): Promise<void> {
    // The page's own is named too, and a second copy would overrule those that came after it.
    if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
    await new Promise((onload, reject) => {
        const onerror = (): void => {
            link.remove();
            reject(new Error(`${href} did not load`));
        };
        const link = Object.assign(create("link", ""), { rel: "stylesheet", href, onload, onerror });
        document.head.append(link);
    });
}
