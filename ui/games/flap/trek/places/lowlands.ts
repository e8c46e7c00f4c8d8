import { box, circle, cloud } from "../../strips.ts";
import { GROUND_WIDTH, ground, layer, type Place } from "./place.ts";
import {
    cactus,
    crown,
    dash,
    each,
    fern,
    fronds,
    hills,
    hull,
    mesa,
    mesaStripes,
    oval,
    palm,
    type Spot,
    sail,
    strew,
    tower,
    trunk,
    tuft,
    vanes,
} from "./shapes.ts";

const clouds = (colour: string) =>
    layer(0.08, 1300, [-760, -440], [colour, each(cloud, [170, -660, 34], [560, -490, 25], [1010, -600, 40])]);
const pebbles = strew(9, GROUND_WIDTH, 52, 128, oval, 20);

const ORCHARD: Spot[] = [
    [90, -112, 120],
    [190, -96, 84],
    [560, -118, 130],
    [660, -108, 90],
];

export const MEADOW: Place = {
    sky: { day: ["#3fb0f5", "#a5e4ff", "#fff6d2"], night: ["#0d1440", "#27367e", "#6f62ad"] },
    layers: [
        clouds("#ffffffcc"),
        layer(
            0.06,
            1100,
            [-330, 0],
            ["#b4e3dc", hills(1100, [250, 325, 230, 290])],
            ["#98dbb4", hills(1100, [225, 170, 235, 185, 210])],
        ),
        layer(
            0.25,
            900,
            [-260, 0],
            ["#9a7458", each(trunk, ...ORCHARD)],
            ["#4cb872", each(crown, ...ORCHARD)],
            ["#7fd67c", hills(900, [130, 92, 135, 104])],
        ),
        layer(
            0.6,
            700,
            [-90, 0],
            ["#58c266", hills(700, [70, 44, 78, 52])],
            ["#3da856", strew(9, 700, -24, 0, tuft, 20)],
            ["#ffffff", strew(12, 700, -42, -8, circle, 5)],
            ["#ffe56b", strew(9, 700, -38, -10, circle, 5), "glows"],
        ),
    ],
    ...ground("#86dd5e", "#b9835a", ["#ffffff26", pebbles]),
    pipe: ["#f56a62", "#8c2f45"],
};

const BOATS: Spot[] = [
    [180, -196, 76],
    [700, -222, 46],
];
const swell = (width: number, height: number, count: number): string =>
    `M0 2V${-height}${`q${width / count / 2} ${0.3 * (width / count)} ${width / count} 0`.repeat(count)}V2z`;

export const SEA: Place = {
    sky: { day: ["#12a9d9", "#8fe8ee", "#fffbe0"], night: ["#061a3d", "#124a7a", "#3f9aa8"] },
    layers: [
        clouds("#ffffffcc"),
        layer(
            0.06,
            1000,
            [-380, 0],
            ["#a98f6c", each(palm, [430, -275, 90], [475, -272, 62])],
            ["#4fc190", each(fronds, [430, -275, 90], [475, -272, 62])],
            ["#ffeab0", "M340-258q100-50 220 0z"],
            ["#48c6ea", box(-1, -260, 1002, 262)],
            ["#ffffff70", strew(12, 1000, -250, -150, dash, 56)],
            ["#ffffff", each(sail, ...BOATS)],
            ["#f2685f", each(hull, ...BOATS)],
        ),
        layer(0.3, 720, [-150, 0], ["#d9f8ff", swell(720, 142, 8)], ["#2eaee2", swell(720, 134, 8)]),
        layer(0.6, 720, [-90, 0], ["#eafcff", swell(720, 84, 6)], ["#1b92d4", swell(720, 73, 6)]),
    ],
    ...ground("#fff3cf", "#f2cf8c", ["#d9a85f66", pebbles], ["#ff9d8c", strew(3, GROUND_WIDTH, 60, 120, circle, 7)]),
    pipe: ["#ff9838", "#8a3d14"],
};

const FAR_MESAS: Spot[] = [
    [120, -130, 270],
    [520, -130, 190],
    [850, -130, 310],
];
const NEAR_MESAS: Spot[] = [
    [240, -50, 230],
    [760, -50, 150],
];

export const CANYON: Place = {
    sky: { day: ["#7f7fe6", "#e6a5d6", "#ffe0d6"], night: ["#1c1040", "#4c2470", "#c0607e"] },
    layers: [
        layer(
            0.06,
            1100,
            [-445, 0],
            ["#f7b48c", each(mesa, ...FAR_MESAS)],
            ["#ffd0a8", each(mesaStripes, ...FAR_MESAS)],
            ["#f7b48c", hills(1100, [150, 135])],
        ),
        layer(
            0.25,
            1000,
            [-285, 0],
            ["#e58560", each(mesa, ...NEAR_MESAS)],
            ["#f7ab7c", each(mesaStripes, ...NEAR_MESAS)],
            ["#efa56a", hills(1000, [90, 62, 100, 70])],
        ),
        layer(
            0.6,
            800,
            [-160, 0],
            ["#5c9c5c", each(cactus, [110, -34, 120], [420, -30, 70], [610, -30, 96])],
            ["#f8c57e", hills(800, [48, 30, 54, 34])],
        ),
    ],
    ...ground("#ffd993", "#cf7448", ["#ffffff22", hills(GROUND_WIDTH, [-62, -72, -58], 92)], ["#00000018", pebbles]),
    pipe: ["#23b8b0", "#0d545e"],
};

const MILLS: Spot[] = [
    [260, -205, 130],
    [800, -190, 90],
];
const RUSSET: Spot[] = [
    [60, -90, 130],
    [400, -84, 100],
    [690, -80, 140],
];
const GOLDEN: Spot[] = [
    [150, -80, 96],
    [490, -90, 126],
];

const FENCE = [box(-1, -42, 722, 6), ...Array.from({ length: 12 }, (_, at) => box(60 * at, -54, 8, 56))];

export const AUTUMN: Place = {
    sky: { day: ["#6fb4e8", "#d5e6ee", "#ffe6b3"], night: ["#151238", "#3a3070", "#a06a8c"] },
    layers: [
        layer(0.2, 1300, [-740, -440], ["#ffffffb0", strew(7, 1300, -700, -480, oval, 100)]),
        layer(
            0.06,
            1100,
            [-380, 0],
            ["#e8cfae", hills(1100, [290, 230, 310, 250])],
            ["#fff8ea", each(tower, ...MILLS)],
            ["#b9775f", each(vanes, ...MILLS)],
            ["#edc070", hills(1100, [170, 212, 165, 198])],
        ),
        layer(
            0.25,
            900,
            [-230, 0],
            ["#8a5c48", each(trunk, ...RUSSET, ...GOLDEN)],
            ["#e56b45", each(crown, ...RUSSET)],
            ["#f7a531", each(crown, ...GOLDEN)],
            ["#dba04c", hills(900, [100, 82, 104, 86])],
        ),
        layer(0.6, 720, [-70, 0], ["#c4843c", hills(720, [40, 26, 44])], ["#fff1d6", FENCE]),
    ],
    ...ground("#e8ad45", "#94603f", ["#e56b45aa", pebbles]),
    pipe: ["#5a7cf0", "#252e80"],
};

const PALMS: Spot[] = [
    [100, -70, 250],
    [330, -70, 170],
    [640, -70, 220],
];

export const JUNGLE: Place = {
    sky: { day: ["#5a8496", "#9cc4bc", "#dcf0cf"], night: ["#08182a", "#143a4c", "#35706c"] },
    overhead: "nothing",
    layers: [
        layer(
            0.1,
            900,
            [-1400, -640],
            ["#6b909f", [box(-1, -1400, 902, 650), strew(11, 900, -760, -730, circle, 86)]],
            ["#54788c", [box(-1, -1400, 902, 560), strew(9, 900, -860, -830, circle, 96)]],
        ),
        layer(
            0.06,
            1000,
            [-430, 0],
            ["#94c4b0", hills(1000, [280, 420, 300, 260, 380])],
            ["#e4f8f4", "M186-416h30l10 220h-50z"],
            ["#74b598", [box(-1, -200, 1002, 202), strew(16, 1000, -215, -180, circle, 64)]],
        ),
        layer(
            0.25,
            860,
            [-340, 0],
            ["#5c7c5c", each(palm, ...PALMS)],
            ["#38946a", each(fronds, ...PALMS)],
            ["#4aa578", [box(-1, -70, 862, 72), strew(15, 860, -84, -60, circle, 50)]],
        ),
        layer(
            0.6,
            700,
            [-115, 0],
            ["#1f7a58", strew(6, 700, 0, 0, fern, 105)],
            ["#ff7aa8", strew(5, 700, -50, -16, circle, 8), "glows"],
        ),
    ],
    ...ground("#43b56a", "#6b4c3c", ["#8fd0e055", pebbles]),
    pipe: ["#f065a8", "#7a1f58"],
};
