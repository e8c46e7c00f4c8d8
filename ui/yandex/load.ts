import { create } from "../base/dom.ts";
import type { Stage, StageContext } from "../base/stage.ts";

/**
 * Looks for Yandex's SDK, and fetches the rest of this folder only if it is there. The game never waits for either.
 * `opened` resolves once the game can be played.
 */
export function loadPortal(context: StageContext, opened: Promise<void>, onConnected: (portal: Stage) => void): void {
    const tryAgainWhenOnline = (): void =>
        addEventListener("online", () => loadPortal(context, opened, onConnected), { once: true });
    const connect = (): void => {
        if (typeof YaGames === "undefined") return;
        import("./portal.ts").then(({ Portal }) => onConnected(new Portal(context, opened)), tryAgainWhenOnline);
    };

    if (typeof YaGames !== "undefined") connect();
    else
        document.head.append(
            Object.assign(create("script", ""), { src: "/sdk.js", onload: connect, onerror: tryAgainWhenOnline }),
        );
}
