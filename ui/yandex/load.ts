import type { Send } from "../bridge/bridge.ts";
import { create } from "../dom.ts";
import type { Stage } from "../stage.ts";

/**
 * Looks for Yandex's SDK, and fetches the rest of this folder only if it is there. The game never waits for either.
 * `opened` resolves once the game can be played.
 */
export function loadPortal(send: Send, opened: Promise<void>, adopt: (portal: Stage) => void): void {
    const tryAgainWhenOnline = (): void =>
        addEventListener("online", () => loadPortal(send, opened, adopt), { once: true });
    const connect = (): void => {
        if (typeof YaGames === "undefined") return;
        import("./portal.ts").then(({ Portal }) => adopt(new Portal(send, opened)), tryAgainWhenOnline);
    };

    if (typeof YaGames !== "undefined") connect();
    else
        document.head.append(
            Object.assign(create("script", ""), { src: "/sdk.js", onload: connect, onerror: tryAgainWhenOnline }),
        );
}
