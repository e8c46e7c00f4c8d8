// The service worker of a page that our own server has served. plugin.ts builds it.

declare const self: ServiceWorkerGlobalScope;
/** Every file of one build, and a hash of them. */
declare const BUILD: { name: string; files: string[] };

const PREFIX = "emoji-arcade-";
/** A line that is slower than this gets the stored page. The browser still looks for a newer worker. */
const PATIENCE_MS = 2000;
/** A time-out, and too many requests. */
const TRY_LATER = [408, 429];

/** A build is stored whole or not at all, so the stored page always has its files. */
async function store(): Promise<void> {
    const page = await ownPage();
    const cache = await caches.open(PREFIX + BUILD.name);
    try {
        await cache.addAll(BUILD.files);
        await cache.put("./", page);
    } catch (error) {
        if (!(await cache.match("./", { ignoreVary: true }))) await caches.delete(PREFIX + BUILD.name);
        throw error;
    }
    await self.skipWaiting();
}

/** During an upgrade, a server with another build may answer. The browser then tries again at the next visit. */
async function ownPage(): Promise<Response> {
    const page = await fetch("./", { cache: "no-cache" });
    const files = (await page.clone().text()).match(/assets\/[\w.-]+/g);
    if (page.ok && files?.every((file) => BUILD.files.includes(file))) return page;
    throw new Error("The page is not of this build");
}

/** The build before stays, for a page that is still open and has parts to fetch. */
async function dropOldBuilds(): Promise<void> {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.name);
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
    await self.clients.claim();
}

/** The server's comes first, so that nobody is stuck on an old version. */
async function page(request: Request): Promise<Response> {
    const fresh = fetch(request);
    const slow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const answer = await Promise.race([fresh.then(whole).catch(() => undefined), slow]);
    if (answer && answer.status < 500 && !TRY_LATER.includes(answer.status)) return answer;
    return (await stored("./", PREFIX + BUILD.name)) ?? fresh;
}

/** A line may stall or break after the headers. */
async function whole(response: Response): Promise<Response> {
    await response.clone().arrayBuffer();
    return response;
}

/** Its name has a hash of its contents. */
async function asset(request: Request): Promise<Response> {
    return (await stored(request)) ?? fetch(request);
}

/** Storage that fails counts as empty, so that it never keeps the player from the server. */
function stored(request: RequestInfo, cacheName?: string): Promise<Response | undefined> {
    return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** A browser that is short of room may drop what is stored and keep the worker. */
async function restock(): Promise<void> {
    if (!(await stored("./", PREFIX + BUILD.name))) await store().catch(console.debug);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener("fetch", (event) => {
    const path = event.request.url.replace(self.registration.scope, "").replace(/[?#].*/, "");
    const isPage = path === "" || path === "index.html";
    if (isPage) event.waitUntil(restock());
    if (isPage) event.respondWith(page(event.request));
    else if (path.startsWith("assets/")) event.respondWith(asset(event.request));
    // Our server has no portal's SDK, and the page need not wait to hear so.
    else if (path === "sdk.js") event.respondWith(new Response("", { headers: { "content-type": "text/javascript" } }));
});

export {};
