import type { Files } from "#engine/engine.js";

const STORE = "replays";

function settled<T>(request: IDBRequest<T>): Promise<T> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open("emoji-arcade");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return settled(request);
}

/** Where storage is blocked or full, replays last only as long as the visit. The profile's own notice says so. */
const database = open().catch(() => undefined);

async function withStore<T>(
    mode: IDBTransactionMode,
    use: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
    try {
        const store = (await database)?.transaction(STORE, mode).objectStore(STORE);
        return store && (await settled(use(store)));
    } catch (error) {
        console.debug(error);
        return undefined;
    }
}

/** In order of name, which puts each game's best before its latest. */
export async function keptReplays(): Promise<[name: string, replay: Uint8Array][]> {
    return (await withStore("readonly", (store) => store.getAll())) ?? [];
}

export const FILES: Files = {
    keep(name, replay) {
        void withStore("readwrite", (store) => store.put([name, replay], name));
    },
    offer(name, file) {
        const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
};
