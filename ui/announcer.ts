import type { View } from "./base/bridge/types.ts";
import { find, findAll } from "./base/dom.ts";
import { controlName } from "./base/input/key-names.ts";
import { formatNumber, formatPercent, say } from "./base/text/text.ts";

/** Tells a screen reader where the player is. */
export class Announcer {
    private readonly region = find("#spoken");
    private place = "";

    update(view: View): void {
        const { play, result } = view.content;
        const level = view.scene?.mode === "catch-classic" && view.screen === "playing" ? view.scene.level : undefined;
        const heading = view.scene && !view.content.viewer ? undefined : this.heading();
        const place = [view.game, view.screen, !play?.countdown, result?.isArmed, level, heading].join();
        if (place === this.place) return;
        this.place = place;

        const message = this.describe(view) ?? (level ? `${say("level")} ${level}` : (heading ?? say(view.game)));
        if (message !== this.region.textContent) this.region.textContent = message;
    }

    private describe({ game, screen, content: { result }, score, best, speed, table }: View): string | undefined {
        if (screen === "ready" && game === "flap")
            return `${say("getReady")} ${say("flapHint", controlName("action"))}`;
        if (screen === "paused") return say("paused");
        if (!result) return undefined;
        const record = result.ending.isNewBest ? say("newBest") : `${say("best")} ${formatNumber(best)}`;
        const slowed = speed < 100 ? `${say("speed")} ${formatPercent(speed)}. ` : "";
        const told = findAll("#over :is(h2, .reason)").map((line) => line.textContent);
        if (table) return told.join(" ");
        return `${told.join(" ")}. ${say("score")} ${formatNumber(score)}. ${slowed}${record}`;
    }

    private heading(): string | undefined {
        return findAll(".screen:not([hidden]) :is(h1, h2)")[0]?.textContent ?? undefined;
    }
}
