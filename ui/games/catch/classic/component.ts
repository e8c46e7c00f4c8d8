import { diorama, type Piece } from "../../../base/art/diorama.ts";
import { chosenLook, sprite } from "../../../base/art/look.ts";
import { latePicture } from "../../../base/art/pictures.ts";
import type { CatchClassicScene, Lesson, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../../base/component.ts";
import { create, find } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { pad } from "../../../base/input/pad.ts";
import { phrase } from "../../../base/text/text.ts";
import { badgeName } from "../badge-name.ts";
import { BONUSES } from "../bonuses.ts";
import { type CatchComponent, catchComponent } from "../component.ts";
import type { Advice } from "../hints.ts";
import { caughtList } from "../tally.ts";
import { announceLevel } from "./banner.ts";
import { rank } from "./ranking.ts";
import { Tour } from "./tour.ts";

const HERO: Piece[] = [
    ["🍓", -58, 26, 42, "badge newest"],
    ["🍌", 54, 20, 34, "badge high"],
    ["🍇", 82, 54, 28, "badge high"],
    ["🥝", -84, 66, 26, "badge high"],
    ["🚀", -52, 86, 23, "badge bonus"],
    ["🍉", 56, 84, 27, "badge high"],
];
const ICONS: Record<Lesson, string> = { tap: "👆", avoid: "🚫", fillBar: "☝️", newest: "⭐" };

/** All that Classic draws over Catch's sky. */
export class ClassicComponent implements Component {
    private readonly tour = new Tour();
    private readonly game: CatchComponent;
    private readonly ui: SharedUi;

    constructor(context: PageContext) {
        this.ui = context.ui;
        this.game = catchComponent(context);
        this.game.advise = lesson;
        const [hero, legend] = [diorama(HERO), bonusLegend()];
        for (const part of [hero, legend]) Object.assign(part.dataset, { for: "catch", in: "classic" });
        find("#home .hero").prepend(hero);
        find("#pause").append(legend);
        find("#next-emoji").append(badgeName("upNext"));
    }

    draw(view: View): void {
        const scene = view.scene?.mode === "catch-classic" ? view.scene : undefined;
        this.tour.follow(view, scene);
        if (!scene) return;
        this.ui.updateProgressBar(scene.bar.whole, scene.level, scene.lastLevel);
        this.ui.updateLevelEmojis(scene.emoji, scene.nextEmoji, chosenLook());
        this.ui.progressBar.move(scene.bar, view.now, view.pace);
        if (view.content.result) this.conclude(scene, view.content.result.ending.outcome === "won");
        else this.react(scene);
    }

    private conclude(scene: CatchClassicScene, hasWon: boolean): void {
        this.ui.result.tell({ reason: hasWon ? "everyLevel" : "barEmpty" });
        this.ui.result.fillDetails(() => [reached(scene), caughtList(scene.caught)]);
    }

    private react(scene: CatchClassicScene): void {
        rank(scene, this.game.playfield.flights);
        for (const { type } of scene.sky.events) {
            if (type === "caught") this.ui.progressBar.pulse();
            if (type === "stung") this.ui.progressBar.shake();
        }
        if (!scene.hasLevelledUp) return;
        announceLevel(scene, !this.game.playfield.flights.arePacked, this.tour.news(scene.sky.land));
        this.game.playfield.pip.react("joy");
    }
}

function lesson({ scene }: View): Advice | undefined {
    if (scene?.mode !== "catch-classic" || !scene.hint) return undefined;
    const { lesson, target } = scene.hint;
    return lesson === "tap" && pad.isInUse
        ? { icon: "🎯", words: "aim", key: controlName("action"), target }
        : { icon: ICONS[lesson], words: lesson, key: "", target };
}

/** For the pause screen. */
function bonusLegend(): HTMLElement {
    const rows = Object.entries(BONUSES).map(([emoji, words]) =>
        create("li", "", create("i", "badge bonus", latePicture(emoji)), phrase(words)),
    );
    return create("ul", "card bonuses spare", ...rows);
}

function reached({ emoji, level, lastLevel }: CatchClassicScene): HTMLElement {
    return create("p", "reached", sprite(emoji), phrase("level"), `${level} / ${lastLevel}`);
}
