import { picture } from "../../base/art/pictures.ts";
import type { Corner, Device, KeyboardHalf, TableView } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { pad } from "../../base/input/pad.ts";
import { phrase } from "../../base/text/text.ts";
import { playerWith } from "../../base/together/devices.ts";
import { type Half, keyCap, MOVES } from "../../base/together/halves.ts";

/** Something with which one more person could join. */
export type Invitation = KeyboardHalf | "finger" | "pad" | "mouse" | "anyKey";

const PICTURES = { finger: "👆", pad: "🎮", mouse: "🖱️" };
const HAS_MOUSE = matchMedia("(any-pointer: fine)");
const HAS_TOUCH = matchMedia("(any-pointer: coarse)");

/** Deals all that can still join out among the empty places, each near where it would sit. A finger can take any. */
export function invite(table: TableView, empty: Corner[]): Invitation[][] {
    const isFree = (device: Device): boolean => playerWith(table, device) === undefined;
    const hasKeys = HAS_MOUSE.matches || !HAS_TOUCH.matches || table.players.some(({ kind }) => kind === "keys");
    const dealt = empty.map((): Invitation[] => (HAS_TOUCH.matches ? ["finger"] : []));
    const deal = (invitation: Invitation, isWanted: boolean, side = ""): void => {
        const cost = (at: number): number => 2 * (dealt[at]?.length ?? 0) + Number(!empty[at]?.endsWith(side));
        const [emptiest] = [...dealt.keys()].sort((a, b) => cost(a) - cost(b));
        if (isWanted && emptiest !== undefined) dealt[emptiest]?.push(invitation);
    };
    deal("left", hasKeys && isFree({ keys: "left" }), "Left");
    deal("right", hasKeys && isFree({ keys: "right" }), "Right");
    deal("pad", hasKeys || pad.isGamepad || table.players.some(({ kind }) => kind === "pad"), "Left");
    deal("mouse", table.takesMouse && HAS_MOUSE.matches && isFree("mouse"), "Right");
    deal("anyKey", hasKeys && table.takesAnyKey);
    return dealt.map((invitations) => (invitations.length > 0 ? invitations : ["pad"]));
}

export function pictureOf(invitation: Invitation, halves: Record<KeyboardHalf, Half>): HTMLElement {
    if (invitation === "anyKey") return create("kbd", "cap", phrase("anyKey"));
    if (invitation !== "left" && invitation !== "right") return picture(PICTURES[invitation]);
    return create("span", "key-cluster", ...MOVES.map((move) => keyCap(halves[invitation][move])));
}
