import pictures from "virtual:art/games/flap";
import { diorama, type Piece } from "../../base/art/diorama.ts";
import { picture } from "../../base/art/pictures.ts";
import { preparePictures } from "../../base/art/tracing.ts";
import type { View } from "../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../base/component.ts";
import { create, find, onChange, show } from "../../base/dom.ts";
import { controlName } from "../../base/input/key-names.ts";
import { phrase, setPhrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";
import "./flap.css";

const HERO: Piece[] = [
    ["", 0, 92, 110, "cloud-bank"],
    ["🐤", -66, 44, 42, "mirrored"],
    ["🎈", 42, 22, 42],
    ["🎈", 72, 50, 28, "mirrored"],
];

let shared: FlapComponent | undefined;

/** There is one, and the chosen mode's component draws after it. */
export async function load(context: PageContext): Promise<FlapComponent> {
    await preparePictures(pictures);
    shared ??= new FlapComponent(context);
    return shared;
}

/** The controls and the home of every mode. */
export class FlapComponent implements Component {
    private readonly race: HTMLElement;
    private readonly hint = create("span", "");
    private readonly ready = create(
        "div",
        "ready",
        phrase("getReady", "outlined"),
        create("p", "pill", picture("👆"), this.hint),
    );
    /** It takes the presses, so a mode's stage goes in it or under it. */
    readonly root = create("section", "layer flap", this.ready);
    private readonly result: SharedUi["result"];

    constructor({ send, ui }: PageContext) {
        this.result = ui.result;
        this.race = button("👻", "ghost", "calm captioned beside", () => send({ home: "ghost" }));
        const hero = diorama(HERO, true);
        const controls = create("div", "flap-controls", this.race);
        for (const part of [this.root, hero, controls]) part.dataset.for = "flap";
        find("#hud").before(this.root);
        find("#home .hero").prepend(hero);
        find("#home .launch").append(controls);
        const { root } = this;
        // The zones of a match depend on the screen's shape.
        const measure = () => root.clientHeight && send({ resize: root.clientWidth / root.clientHeight });
        new ResizeObserver(measure).observe(root);
        this.root.addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: "primary" }, event.timeStamp);
        });
    }

    draw(view: View): void {
        show(this.race, view.content.home?.hasGhost === true);
        const flight = view.screen === "over" && view.scene && "flight" in view.scene ? view.scene.flight : undefined;
        if (flight) this.result.tell({ reason: flight.hasHitPipe ? "hitPipe" : "hitGround" });
        this.showReady(view.screen === "ready");
    }

    private readonly showReady = onChange((isReady: boolean) => {
        this.ready.hidden = !isReady;
        setPhrase(this.hint, "flapHint", controlName("action"));
    });
}
