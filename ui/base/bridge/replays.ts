import { prefersHeld } from "#engine/engine.js";

type Kept = [name: string, replay: Uint8Array];

const STORE = "replays";
/** IndexedDB drops a write that is under way when the page goes, so until it is done a copy waits in `localStorage`. */
const WAITING = "emoji-arcade.replay.";
const LARGEST_WAITING = 300_000;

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

/** While the database is shut, a copy waits under a key of this visit's own, as it may be worse than an earlier one's. */
let visit = `#${Date.now()}`;
let allow: () => void;
const database = new Promise<void>((resolve) => {
    allow = resolve;
}).then(open);
database.catch(console.debug);

/** For when the engine has the part that reads a replay. Until then, whatever is kept only waits. */
export function openReplays(): void {
    visit = "";
    allow();
}

/** Where storage is blocked or full, replays last only as long as the visit. The profile's own notice says so. */
async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
        return await work();
    } catch (error) {
        console.debug(error);
        return undefined;
    }
}

/** One character for each byte. */
function toText(bytes: Uint8Array): string {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

async function write([name, replay]: Kept): Promise<void> {
    const transaction = (await database).transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const held = await settled<Kept | undefined>(store.get(name));
    if (!held || !prefersHeld(name, held[1], replay)) store.put([name, replay], name);
    await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    for (const key of waitingKeys()) {
        if (nameAt(key) === name && localStorage.getItem(key) === toText(replay)) localStorage.removeItem(key);
    }
}

/** Those of one name are in the order of their visits. */
function waitingKeys(): string[] {
    return Object.keys(localStorage)
        .filter((key) => key.startsWith(WAITING))
        .sort();
}

function nameAt(key: string): string {
    return key.slice(WAITING.length).replace(/#\d+$/, "");
}

function waiting(): Kept[] {
    const bytes = (key: string) => Uint8Array.from(localStorage.getItem(key) ?? "", (byte) => byte.charCodeAt(0));
    return waitingKeys().map((key) => [nameAt(key), bytes(key)]);
}

export function keep(name: string, replay: Uint8Array): void {
    void attempt(() => {
        if (replay.length <= LARGEST_WAITING) localStorage.setItem(WAITING + name + visit, toText(replay));
        else localStorage.removeItem(WAITING + name + visit);
    });
    void attempt(() => write([name, replay]));
}

export function forget(name: string): void {
    void attempt(async () => (await database).transaction(STORE, "readwrite").objectStore(STORE).delete(name));
}

/** First finishes the writes that an earlier page left waiting. Each mode's best comes before its latest. */
export async function keptReplays(): Promise<Kept[]> {
    const left = (await attempt(waiting)) ?? [];
    for (const kept of left) await attempt(() => write(kept));
    const stored = await attempt(async () => settled((await database).transaction(STORE).objectStore(STORE).getAll()));
    return [...(stored ?? []), ...left];
}

/** Calls the listener when another tab has stored a replay. */
export function onKeptElsewhere(listener: () => void): void {
    addEventListener("storage", ({ key, newValue }) => key?.startsWith(WAITING) && newValue === null && listener());
}
