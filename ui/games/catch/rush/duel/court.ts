import pictures from "virtual:art/games/catch/rush/duel";
import type { Look } from "../../../../base/art/look.ts";
import { addPictures } from "../../../../base/art/pictures.ts";
import type { DuelScene, PlayerZone, View } from "../../../../base/bridge/types.ts";
import { create, onNewValue } from "../../../../base/dom.ts";
import { PLAYER_COLOURS } from "../../../../base/together/colours.ts";
import { prepareFigures } from "../../../../base/together/figures.ts";
import { Gift } from "./gift.ts";
import { Half } from "./half.ts";
import { Tug } from "./tug.ts";
import "../hud.css";
import "../play.css";
import "./court.css";

export function prepareCourt(): Promise<void> {
    addPictures(pictures);
    return prepareFigures();
}

/** All of a duel: two halves, and the tug of war between them. Gifts fly over the ground, and under both skies. */
export class Court {
    readonly root = create("div", "layer duel");
    /** By player. */
    readonly halves: [Half, Half];
    readonly tug = new Tug();
    /** By the player who gets them. */
    private readonly gifts: Gift[];

    constructor(look: () => Look) {
        const [first, second] = [new Half(0, look), new Half(1, look)];
        const airspace = create("div", "layer airspace");
        this.halves = [first, second];
        this.gifts = [
            new Gift(airspace, second.playfield, first.playfield, look),
            new Gift(airspace, first.playfield, second.playfield, look),
        ];
        this.root.append(first.ground, second.ground, this.tug.root, airspace, first.root, second.root);
        for (const [player, half] of this.halves.entries()) {
            for (const element of [half.ground, half.root, this.tug.ends[player]?.root])
                element?.style.setProperty("--player", PLAYER_COLOURS[player] ?? "");
        }
    }

    /** The zones are by player. The near half is the left or the bottom one. */
    readonly seat = onNewValue((zones: PlayerZone[]) => {
        const [first, second] = zones;
        if (!first || !second) return;
        const near = first.x < second.x || first.y > second.y ? 0 : 1;
        this.root.classList.toggle("abreast", first.x !== second.x);
        for (const [player, half] of this.halves.entries()) {
            const isTurned = zones[player]?.isTurned ?? false;
            half.isTurned = isTurned;
            for (const element of [half.ground, half.root, this.tug.ends[player]?.root]) {
                element?.classList.toggle("across", player !== near);
                element?.classList.toggle("turned", isTurned);
            }
        }
        this.tug.seat(near, first.x !== second.x);
    });

    draw(scene: DuelScene, view: View): void {
        for (const half of this.halves) half.draw(scene, view);
        for (const [player, { gift, rush }] of scene.halves.entries()) this.gifts[player]?.draw(gift, rush.sky, view);
        this.tug.draw(scene);
    }

    /** Call it when the next scene does not follow on from the last. */
    reset(): void {
        for (const part of [...this.halves, ...this.gifts]) part.clear();
    }
}
