import pictures from "virtual:art/base/wardrobe";
import { figure as mascot } from "../art/mascot.ts";
import { poseOf } from "../art/poses.ts";
import type { Slot } from "../bridge/types.ts";
import { BIRDS, type Bird, CHICK, WINGS } from "./birds.ts";
import { BUBBLE_REACH, BUBBLES, ball, whole } from "./bubbles.ts";
import { BURST_REACH, BURSTS, spray } from "./bursts.ts";
import { hatOf } from "./hats.ts";
import { OUTFITS, type Outfit } from "./outfits.ts";
import { STAMP_REACH, STAMPS } from "./stamps.ts";
import { boxed, circle, cycle, line, lookUp, paired, path, placed, SHAPES } from "./svg.ts";
import { TRAILS, type Trail } from "./trails.ts";

const SOAP = { behind: "", ball: ball("#f1faff", "#fff") };
const JUICE = spray(SHAPES.dot, ["#f8312f", "#7be37f", "#f8312f", "#ffe14d"], "none");

/** An item by itself, as the inside of an emoji's SVG. An unknown id gives the slot's first item. */
export const DRAWINGS: Record<Slot, (id: string) => string> = {
    bird: (id) => boxed(bird(lookUp(BIRDS, id) ?? CHICK), 27.5),
    trail: (id) => boxed(trail(lookUp(TRAILS, id)), 16),
    outfit: (id) => boxed(figure(lookUp(OUTFITS, id)), 23),
    stamp: (id) => boxed(placed((lookUp(STAMPS, id) ?? "") + emoji("🌸", 0, 0, 18), 0, 0, 1, -8), STAMP_REACH + 2),
    bubble: (id) => boxed(whole(lookUp(BUBBLES, id) ?? SOAP), BUBBLE_REACH),
    burst: (id) => boxed(lookUp(BURSTS, id) ?? JUICE, BURST_REACH),
    hat: (id) => placed(mascot("happy", hatOf(id)), 0, 0, 32 / 120),
};

/** The same, with what it needs beside it to be understood. A burst is seen from close up. */
const PORTRAITS: typeof DRAWINGS = {
    ...DRAWINGS,
    hat: (id) => centred(DRAWINGS.hat(id), 16, 20, 37),
    trail: (id) => DRAWINGS.trail(id) + centred(DRAWINGS.bird(""), 24, 11, 22),
    bubble: (id) => centred(DRAWINGS.bubble(id), 16, 16, 30) + emoji("🍓", 16, 16, 13.6),
    burst: (id) => centred(DRAWINGS.burst(id), 8.5, 23.5, 47, 22) + emoji("🍓", 8.5, 23.5, 13.5, 22),
};

export function portrait(slot: string, id: string): string {
    return lookUp(PORTRAITS, slot)?.(id) ?? emoji("🎁", 16, 16, 24);
}

function centred(body: string, x: number, y: number, size: number, degrees = 0): string {
    return placed(placed(body, -16, -16), x, y, size / 32, degrees);
}

function emoji(character: string, x: number, y: number, size: number, degrees = 0): string {
    return centred(pictures[character] ?? "", x, y, size, degrees);
}

function bird({ emoji: character, wing }: Bird): string {
    const { centre, facesLeft } = poseOf(character);
    const picture = emoji(character, (0.5 - centre[0]) * 35, (0.5 - centre[1]) * 35, 35);
    const body = `<g transform='scale(${facesLeft ? -1 : 1} 1)'>${picture}</g>`;
    if (!wing) return body;
    const raised = placed(path(WINGS[wing.shape], wing.fill, wing.edge, 1.2), ...wing.at, 1, 25);
    return wing.isPair ? paired(raised) + body : body + raised;
}

function trail(chosen: Trail | undefined): string {
    if (!chosen) return circle(-1, 3, 3, "#fff") + circle(-7, 7, 3.6, "#fffb") + circle(-12, 6, 1.8, "#fff8");
    if ("stripes" in chosen) {
        const course = (chosen.zigzag ?? 0) > 0.3 ? "M-13 11l3-6 4 3 2-7 4 2 2-6 5-1" : "M-13 9C-4 10-4-3 6-4";
        const width = (chosen.width * 5) / chosen.stripes.length;
        const stripe = (colour: string, index: number): string =>
            placed(line(course, colour, width * 1.1), 0, (index - (chosen.stripes.length - 1) / 2) * width);
        return chosen.stripes.map(stripe).join("");
    }
    const spots = [
        [-2, 1, 0.75],
        [-10, -3, 0.6],
        [-8, 9, 0.85],
        [3, 10, 0.55],
    ];
    const piece = ([x = 0, y = 0, scale]: number[], index: number): string =>
        placed(
            path(SHAPES[chosen.shape], cycle(chosen.colours, index), chosen.edge),
            x,
            y,
            scale,
            index * chosen.spin * 9,
        );
    return spots.map(piece).join("");
}

/** Laid out as World's figure is, at 20 units to a tile. */
function figure(outfit: Outfit | undefined): string {
    const shoe = (x: number): string => (outfit ? centred(outfit.shoe, x, 18.5, 8) : emoji("👟", x, 18.5, 8, -40));
    return (
        centred(outfit?.legs ?? pictures["👖"] ?? "", 0, 13, 11.2) +
        shoe(-2) +
        shoe(3.6) +
        centred(outfit?.top ?? pictures["👕"] ?? "", 0, 5.4, 14) +
        emoji("🙂", 0.4, -5.4, 15.6) +
        (outfit ? centred(outfit.hat, 0.4, -14.6, 16) : emoji("🧢", -0.6, -13, 13.6))
    );
}
