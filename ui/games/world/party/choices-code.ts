import type { Send } from "../../../base/bridge/bridge.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Component } from "../../../base/component.ts";

/** Fetches the choices when they are first offered. If that fails a match can still start, and the next offer tries again. */
export class ChoicesCode implements Component {
    private choices: Component | "loading" | "failed" | undefined;

    constructor(
        private readonly send: Send,
        private readonly lobby: HTMLElement,
    ) {}

    draw(view: View): void {
        if (typeof this.choices === "object") this.choices.draw(view);
        else if (!view.choices && this.choices === "failed") this.choices = undefined;
        else if (view.choices && !this.choices) void this.fetch();
    }

    private async fetch(): Promise<void> {
        this.choices = "loading";
        try {
            this.choices = new (await import("./choices/choices.ts")).Choices(this.send, this.lobby);
            this.send("loaded");
        } catch (error) {
            console.debug(error);
            this.choices = "failed";
        }
    }
}
