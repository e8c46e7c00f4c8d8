import type { Corner } from "../../../base/bridge/types.ts";
import type { Component } from "../../../base/component.ts";
import { markPlayer } from "../../../base/together/chips.ts";
import { prepareFigures } from "../../../base/together/figures.ts";
import { setScheme } from "../../../base/together/hands.ts";
import type { Chip } from "./chip.ts";
import "./together.css";

const CORNERS: Corner[] = ["bottomLeft", "topLeft", "topRight", "bottomRight"];

/** What Party needs only when several people share the device: their controls, and a corner for each seat's chip. */
export async function load(chips: Chip[]): Promise<Component> {
    await prepareFigures();
    setScheme("party", {
        thumb: "stick",
        press: () => "primary",
        hold: (_, { direction }) => ({ steer: { walk: direction, aim: "assisted", trigger: "released" } }),
        hasOwnChips: true,
        hasOwnResult: true,
    });
    return {
        draw(view) {
            const people = view.table?.players ?? [];
            const botsCorners = CORNERS.filter((corner) => view.table && people.every((one) => one.corner !== corner));
            for (const [seat, chip] of chips.entries()) {
                markPlayer(chip.points, seat, view);
                chip.seatAt(people[seat]?.corner ?? botsCorners.shift(), people[seat]?.zone?.isTurned ?? false);
            }
        },
    };
}
