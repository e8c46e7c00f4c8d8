import { create } from "./base/dom.ts";

/** So that storing the whole game does not compete with a first run's downloads. */
const DELAY_MS = 3000;

/** Makes the game installable, and playable with no network from the next visit on. Browsers allow it only over https. */
export function keepForOffline(): void {
    if (!("serviceWorker" in navigator)) return;
    document.head.append(Object.assign(create("link", ""), { rel: "manifest", href: "manifest.json" }));
    setTimeout(() => navigator.serviceWorker.register("worker.js").catch(console.debug), DELAY_MS);
}
