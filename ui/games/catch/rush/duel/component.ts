import { chosenLook } from "../../../../base/art/look.ts";
import type { Component, PageContext } from "../../../../base/component.ts";
import { find, onChange } from "../../../../base/dom.ts";
import { markPlayer } from "../../../../base/together/chips.ts";
import { setScheme } from "../../../../base/together/hands.ts";
import { Court, prepareCourt } from "./court.ts";

/** A duel as it is played. It is in the page only until its result. */
export async function load({ ui }: PageContext): Promise<Component> {
    await prepareCourt();
    const court = new Court(chosenLook);
    court.root.dataset.in = "rush";
    court.tug.clock.dataset.hud = "time";
    setScheme("rush", {
        thumb: "pointer",
        hasOwnChips: true,
        tap: (player, point) => court.halves[player]?.tap(point),
        slide: (player, from, to) => court.halves[player]?.slide(from, to),
        hold: (player, held) => court.halves[player]?.hold(held),
    });

    const mount = onChange((isDuel: boolean) => {
        document.body.classList.toggle("duelling", isDuel);
        court.reset();
        if (isDuel) find("#room").append(court.root);
        else court.root.remove();
        ui.showWhatApplies();
        ui.counters.redraw();
    });
    return {
        draw(view) {
            const scene = view.scene?.mode === "catch-duel" && view.screen !== "over" ? view.scene : undefined;
            mount(scene !== undefined);
            if (!scene) return;
            court.seat(view.table?.players.flatMap(({ zone }) => zone ?? []) ?? []);
            court.draw(scene, view);
            ui.counters.set("time", scene.halves[0].rush.secondsLeft);
            for (const [player, end] of court.tug.ends.entries()) markPlayer(end.root, player, view);
        },
    };
}
