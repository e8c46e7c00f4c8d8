import type { View } from "../bridge/types.ts";
import type { Component, PageContext } from "../component.ts";

/** Fetches a mode's match once people gather to play, and draws it. After a failure, the next gathering tries again. */
export class MatchCode implements Component {
    private match: Component | "loading" | "failed" | undefined;
    /** Once the people have left, a solo run neither waits for it nor hears that it failed. */
    private isWanted = false;

    constructor(
        private readonly send: PageContext["send"],
        private readonly load: () => Promise<Component>,
    ) {}

    get isLoading(): boolean {
        return this.isWanted && this.match === "loading";
    }

    draw(view: View): void {
        this.isWanted = view.table !== null;
        if (typeof this.match === "object") this.match.draw(view);
        else if (!this.isWanted && this.match === "failed") this.match = undefined;
        else if (this.isWanted && !this.match) void this.fetch();
    }

    private async fetch(): Promise<void> {
        this.match = "loading";
        try {
            this.match = await this.load();
        } catch (error) {
            console.debug(error);
            this.match = "failed";
        }
        if (this.isWanted) this.send(this.match === "failed" ? "loadFailed" : "loaded");
    }
}
