import type { Send } from "./base/bridge/bridge.ts";
import type { Screen, View } from "./base/bridge/types.ts";
import { find, onChange, show } from "./base/dom.ts";
import { setWaiting } from "./base/waiting.ts";
import { FIRST_LEVELS } from "./first-levels.ts";

/** What the page and the engine can show as they come. */
const FIRST_SCREENS: Screen[] = ["home", "playing", "paused"];
/** The wait before each try doubles, from the first of these to the second. */
const [SOONEST_RETRY_MS, LATEST_RETRY_MS] = [1000, 30_000];

/**
 * Fetches the rest of the page and of the engine, and goes on trying until it has them. Meanwhile a stand-in takes the
 * place of any screen that needs them, and says so if they have failed.
 */
export class RestLoader {
    private readonly standIn = find("#stand-in");
    private readonly message = find(".card", this.standIn);
    private coming: Promise<void> | undefined;
    private isHere = false;
    private retryMs = SOONEST_RETRY_MS;
    private timer = 0;

    /** `fetch` puts them in place too. */
    constructor(
        private readonly fetch: () => Promise<void>,
        private readonly send: Send,
    ) {
        find("[data-action=try-again]", this.standIn).addEventListener("click", this.request);
        addEventListener("online", this.request);
    }

    /** Nothing is returned once they are here. */
    readonly load = (): Promise<void> | undefined => {
        if (this.isHere) return undefined;
        clearTimeout(this.timer);
        this.coming ??= this.fetch().then(this.onLoaded, this.onFailed);
        this.showWaiting();
        return this.coming;
    };

    /** For a caller that does not wait. */
    readonly request = (): void => void this.load()?.catch(console.debug);

    /** The same view, less what cannot be drawn yet. */
    adapt(view: View): View {
        if (this.isHere) return view;
        const isFirstScreen = FIRST_SCREENS.includes(view.screen);
        // The HUD shows the next level's emoji too.
        const lacksPictures = view.scene?.mode === "catch-classic" && view.scene.level + 1 >= FIRST_LEVELS;
        if (lacksPictures && view.screen === "playing") this.send({ action: "pause" });
        this.need(!isFirstScreen || lacksPictures);
        return isFirstScreen ? view : { ...view, content: {} };
    }

    private readonly need = onChange((isNeeded: boolean) => {
        show(this.standIn, isNeeded);
        if (isNeeded) this.request();
        this.showWaiting();
    });

    private showWaiting(): void {
        setWaiting("rest", !this.standIn.hidden && this.coming !== undefined);
    }

    private readonly onLoaded = (): void => {
        [this.isHere, this.coming] = [true, undefined];
        this.standIn.remove();
        this.showWaiting();
        this.send("loaded");
    };

    private readonly onFailed = (error: unknown): never => {
        this.coming = undefined;
        show(this.message, true);
        this.showWaiting();
        this.timer = setTimeout(this.request, this.retryMs);
        this.retryMs = Math.min(2 * this.retryMs, LATEST_RETRY_MS);
        throw error;
    };
}
