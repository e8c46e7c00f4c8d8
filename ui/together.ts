import type { View } from "./base/bridge/types.ts";
import type { Component, PageContext } from "./base/component.ts";
import { find, onChange } from "./base/dom.ts";
import { keepAwake } from "./base/input/awake.ts";
import { Buttons } from "./base/together/buttons.ts";
import { chipLayer, drawChips } from "./base/together/chips.ts";
import { prepareFigures } from "./base/together/figures.ts";
import { MatchControls } from "./base/together/match-controls.ts";
import { togetherButton } from "./screens/home/together-button.ts";
import { MatchPause } from "./screens/hud/match-pause.ts";
import { JoinControls } from "./screens/join/controls.ts";
import { JoinScreen } from "./screens/join/screen.ts";
import { MatchResult } from "./screens/result/match-result.ts";

export async function load(context: PageContext): Promise<Component> {
    await prepareFigures();
    return new Together(context);
}

/** All that the page has for several people at one device, besides each mode's own match. A player alone never fetches it. */
class Together implements Component {
    private readonly buttons: Buttons;
    private readonly join: JoinScreen;
    private readonly joinControls: JoinControls;
    private readonly matchControls: MatchControls;
    private readonly pause: MatchPause;
    private readonly result = new MatchResult();
    /** The part of the engine that the match is waiting for. */
    private awaited: string | undefined;
    private content: View["content"] | undefined;

    constructor(private readonly context: PageContext) {
        const { send, ui, games } = context;
        const toJoin = (): void => send({ go: "join" });
        this.buttons = new Buttons(send);
        this.join = new JoinScreen(send, games);
        this.joinControls = new JoinControls(send, this.join, this.buttons);
        this.matchControls = new MatchControls(context, this.buttons, () => {
            this.pause.askToLetGo();
            ui.result.askToLetGo();
        });
        this.pause = new MatchPause(togetherButton("players", "calm captioned", toJoin));
        ui.result.addButtons(togetherButton("players", "", toJoin));
        find("#hud").after(chipLayer);
    }

    draw(view: View): void {
        drawChips(view);
        // Most views of a match bring only its motion, and leave the rest as it was.
        if (view.content === this.content) return;
        this.content = view.content;
        const { table, screen, comfort } = view;
        const isJoining = screen === "join";
        keepAwake(table !== null);
        this.fetchMatch(table?.part);
        this.buttons.update(!table ? undefined : isJoining ? this.joinControls : this.matchControls, comfort);
        this.join.draw(view, !this.awaited && !this.context.ui.isLoading);
        this.joinControls.update(isJoining ? table : null);
        this.matchControls.update(view);
        this.pause.draw(view);
        this.result.draw(view);
    }

    private readonly fetchMatch = onChange((part: string | undefined) => {
        const coming = part ? this.context.loadMode(part) : undefined;
        this.awaited = coming && part;
        const finish = (input: "loaded" | "loadFailed"): void => {
            if (this.awaited !== part) return;
            this.awaited = undefined;
            this.context.send(input);
        };
        coming?.then(
            () => finish("loaded"),
            () => finish("loadFailed"),
        );
    });
}
