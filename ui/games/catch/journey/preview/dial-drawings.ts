// Signs for what can be less or more.
import { disc, emoji, shape, stroke } from "../../../../base/art/sketch.ts";
import type { Dial } from "../../../../base/bridge/types.ts";
import { around, circle, placed } from "../../../../base/wardrobe/svg.ts";
import { arrow, ball, brute, GOLD, heart, INK, RED, SKY, star, tile } from "./tiles.ts";

const PEACH = "#ffe6dc";
const RUNNERS = ["🐌", "🐢", "🐇", "🐆"];
const NIGHT_SKIES = ["#8fd9ff", "#7a74c8", "#3b3590", "#120e38"];

/** `draw` is given each index, and how far that is from the middle one. */
function repeat(count: number, draw: (index: number, offset: number) => string): string {
    return Array.from({ length: count }, (_, index) => draw(index, index - (count - 1) / 2)).join("");
}

/** Each draws its setting at `index`, which is that `share` of the way from its least to its most. */
const DIALS: Record<Dial, (index: number, share: number) => string> = {
    length(_, share) {
        const sector = `<g stroke-dasharray='${7 + 21 * share} 40'>${circle(0, 0, 4.5, "none", RED, 9)}</g>`;
        return tile(
            PEACH,
            stroke("M13 4h6", 3, INK),
            circle(16, 18, 11, "#fff", INK, 2),
            placed(sector, 16, 18, 1, -90),
        );
    },
    pace(_, share) {
        const level = Math.round(share * (RUNNERS.length - 1));
        const lines = repeat(level, (_, offset) => stroke(`M2.5 ${13 + 4.5 * offset}h4`, 1.6, INK));
        const pips = repeat(RUNNERS.length, (pip, offset) =>
            disc(16 + 5 * offset, 28, 1.7, pip > level ? "#0002" : RED),
        );
        return tile(PEACH, lines, emoji(RUNNERS[level] ?? "", 16 + level, 13, -22), pips);
    },
    wind(index) {
        const sock = shape("M0-3.5 15-2v4L0 3.5z", RED) + shape("M5-3l5 .5v5L5 3z", "#fff");
        const gust = (line: number): string =>
            stroke(`M13 ${28 - 5 * line}h${10 + 2 * line}q3-.5 1.5-2.5`, 1.7, "#2a7fd0");
        return tile(
            SKY,
            repeat(index, gust),
            placed(sock, 8.5, 7, 1, [68, 35, 15, 0][index]),
            stroke("M7 4v28", 2, INK),
        );
    },
    night(index) {
        const sky = NIGHT_SKIES[index] ?? INK;
        const rays = around(8, 11, () => stroke("M0-1v2", 2.4, GOLD));
        if (index === 0) return tile(sky, placed(rays + disc(0, 0, 7, "#ffe14d"), 16, 16));
        const stars = repeat(index, (at) => star(at === 1 ? 26.5 : 22, 7 + 9 * at, 0.55, "#fff"));
        return tile(sky, disc(13, 16, 9, "#fff3b8"), disc(22 - 2 * index, 13, 8, sky), stars);
    },
    quicken: (index) => tile(PEACH, arrow(`M6 24q13 0 19-${6 * index}`), ball(6, 24, 3.4)),
    size: (_, share) => tile(PEACH, brute(16, 22 - 3 * share, 0.55 + 0.55 * share)),
    rest(_, share) {
        const wave = (x: number): string => repeat(3, (_, offset) => ball(x, 16 + 7 * offset, 2.8));
        const reach = 4 + 7.5 * share;
        return tile(PEACH, stroke(`M${16 - reach} 16h${2 * reach}`, 1.4, INK), wave(16 - reach), wave(16 + reach));
    },
    times(index) {
        const wave = (y: number): string =>
            stroke(`M8 ${y}h16`, 7.5, "#fff") + repeat(3, (_, x) => ball(16 + 8 * x, y, 2.7));
        return tile(
            PEACH,
            repeat(index + 1, (_, offset) => wave(16 + 9 * offset)),
        );
    },
    health: (index) =>
        tile(
            PEACH,
            brute(16, 12, 0.62),
            repeat(index + 1, (_, offset) => heart(16 + 9.5 * offset, 25, 0.9)),
        ),
};

export function drawDial(dial: Dial, index: number, count: number): string {
    return DIALS[dial](index, index / Math.max(1, count - 1));
}
