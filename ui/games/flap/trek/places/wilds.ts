import { box, circle, cloud } from "../../strips.ts";
import { GROUND_WIDTH, ground, layer, type Place } from "./place.ts";
import {
    cap,
    crags,
    crystal,
    dash,
    each,
    facet,
    hills,
    lava,
    oval,
    peak,
    peakShade,
    peakSnow,
    pine,
    pineSnow,
    type Spot,
    stem,
    strew,
    tuft,
    volcano,
} from "./shapes.ts";

const stones = strew(8, GROUND_WIDTH, 54, 126, oval, 26);

const BLUE_CRYSTALS: Spot[] = [
    [120, -26, 96],
    [560, -24, 64],
];
const PINK_CRYSTALS: Spot[] = [
    [330, -22, 60],
    [700, -28, 104],
];

export const CAVE: Place = {
    sky: { day: ["#3a2a72", "#6a4cae", "#a884dc"], night: ["#120c30", "#281c5c", "#4a3690"] },
    overhead: "nothing",
    layers: [
        layer(
            0.08,
            960,
            [-460, 0],
            ["#8565c4", crags(960, [200, 230, 450, 220, 190, 330, 210, 240, 400, 230, 180, 290])],
        ),
        layer(
            0.25,
            900,
            [-1400, -520],
            ["#4c388c", crags(900, [740, 720, 540, 730, 750, 640, 730, 700, 580, 720, 760, 660], -1400)],
            ["#33256a", crags(900, [800, 690, 810, 790, 830, 800, 660, 790, 820, 740, 810, 830, 790, 720, 820], -1400)],
            ["#9ff3ff", strew(12, 900, -1000, -830, circle, 4), "glows"],
        ),
        layer(0.25, 900, [-260, 0], ["#5c449e", crags(900, [90, 250, 100, 70, 150, 80, 100, 210, 90, 60, 130, 80])]),
        layer(
            0.6,
            840,
            [-140, 0],
            ["#62dcf5", each(crystal, ...BLUE_CRYSTALS), "glows"],
            ["#f58ae0", each(crystal, ...PINK_CRYSTALS), "glows"],
            ["#ffffff66", each(facet, ...BLUE_CRYSTALS, ...PINK_CRYSTALS), "glows"],
            ["#42307e", hills(840, [34, 46, 28, 44, 30])],
        ),
    ],
    ...ground(
        "#8a70cc",
        "#33256a",
        ["#ffffff14", stones],
        ["#62dcf5", strew(4, GROUND_WIDTH, 56, 124, circle, 4), "glows"],
    ),
    pipe: ["#e8a23a", "#5c2f14"],
};

export const MOON: Place = {
    sky: { day: ["#161452", "#35308c", "#7c62c4"], night: ["#05051c", "#12123f", "#322a74"] },
    overhead: "space",
    layers: [
        layer(0.06, 1100, [-280, 0], ["#8f88cc", crags(1100, [190, 250, 235, 180, 200, 270, 210, 170, 225, 215])]),
        layer(
            0.25,
            900,
            [-250, 0],
            ["#f4f2ff", "M596-150v-50q14-52 28 0v50z", "glows"],
            ["#f2685f", ["M596-178l-14 38 14-10zM624-178l14 38-14-10z", circle(610, -196, 7)], "glows"],
            ["#b3aee0", hills(900, [150, 118, 148])],
            ["#958fcc", strew(6, 900, -104, -76, oval, 52)],
        ),
        layer(
            0.6,
            760,
            [-80, 0],
            ["#d5d2f2", hills(760, [72, 52, 76, 56])],
            ["#b3aee0", strew(5, 760, -34, -18, oval, 44)],
        ),
    ],
    ...ground("#f0eeff", "#a6a1d4", ["#8580bd", stones]),
    pipe: ["#3fd18a", "#0c4a44"],
};

const TOADSTOOLS: Spot[] = [
    [110, -20, 74],
    [165, -18, 44],
    [500, -22, 60],
];

export const FOREST: Place = {
    sky: { day: ["#2c3a80", "#6a68b0", "#f0a898"], night: ["#070c28", "#14264c", "#2c5c6c"] },
    layers: [
        layer(0.08, 900, [-470, 0], ["#5f6fa8", [strew(13, 900, -190, -150, pine, 270), hills(900, [200, 185])]]),
        layer(0.25, 900, [-400, 0], ["#35608a", [strew(8, 900, -80, -60, pine, 310), hills(900, [95, 80, 100])]]),
        layer(
            0.6,
            720,
            [-100, 0],
            ["#e4f4e0", each(stem, ...TOADSTOOLS)],
            ["#5ff0d0", each(cap, ...TOADSTOOLS), "glows"],
            ["#1f4c60", [hills(720, [36, 24, 40]), strew(10, 720, -22, -16, tuft, 34)]],
        ),
    ],
    ...ground("#3a9a80", "#2c3454", ["#ffffff14", stones]),
    pipe: ["#c98a52", "#40220f"],
};

const CONES: Spot[] = [
    [330, -110, 300],
    [880, -110, 170],
];

export const VOLCANO: Place = {
    sky: { day: ["#6a3a78", "#e0706a", "#ffc77a"], night: ["#160a24", "#48163c", "#b8402c"] },
    layers: [
        layer(
            0.06,
            1150,
            [-680, 0],
            ["#8a5c7c88", each(cloud, [335, -450, 18], [375, -520, 28], [450, -610, 38], [900, -320, 14])],
            ["#94506c", [each(volcano, ...CONES), hills(1150, [130, 150, 120])]],
            ["#ff9a3c", each(lava, ...CONES), "glows"],
        ),
        layer(
            0.25,
            900,
            [-180, 0],
            ["#6c3858", crags(900, [110, 170, 120, 100, 150, 135, 95, 160, 105])],
            ["#ff7a30", hills(900, [66, 74, 62, 72]), "glows"],
            ["#ffd45c", strew(9, 900, -58, -36, dash, 50), "glows"],
        ),
        layer(0.6, 720, [-80, 0], ["#46263f", crags(720, [24, 70, 52, 18, 14, 44, 20, 16, 60, 30])]),
    ],
    ...ground("#7a4a62", "#38203a", ["#ff7a30", strew(7, GROUND_WIDTH, 54, 126, dash, 44), "glows"]),
    pipe: ["#7fb8dc", "#1c2f54"],
};

const PEAKS: Spot[] = [
    [560, -100, 300],
    [180, -100, 400],
    [900, -100, 350],
];
const FIRS: Spot[] = [
    [70, -84, 130],
    [140, -80, 90],
    [430, -90, 110],
    [640, -84, 140],
    [715, -84, 96],
];

export const SNOW: Place = {
    sky: { day: ["#5a94ec", "#b5d8ff", "#ffe9f0"], night: ["#08123a", "#16457a", "#3fae9e"] },
    layers: [
        layer(
            0.06,
            1100,
            [-505, 0],
            ["#a5b8ec", [each(peak, ...PEAKS), box(-1, -102, 1102, 104)]],
            ["#ffffff", each(peakSnow, ...PEAKS)],
            ["#5560c02a", each(peakShade, ...PEAKS)],
            ["#d0defa", hills(1100, [170, 130, 160, 125])],
        ),
        layer(
            0.25,
            860,
            [-230, 0],
            ["#4a94a0", each(pine, ...FIRS)],
            ["#ffffff", each(pineSnow, ...FIRS)],
            ["#e6efff", hills(860, [98, 84, 104, 90])],
        ),
        layer(
            0.6,
            900,
            [-120, 0],
            ["#c4d4f5", each(circle, [403, -58, 25], [403, -94, 17])],
            ["#ffffff", [each(circle, [400, -58, 24], [400, -94, 16]), hills(900, [52, 32, 44, 30])]],
            ["#33295c", each(circle, [394, -98, 2], [404, -98, 2], [398, -66, 2], [398, -56, 2])],
            ["#ff8a30", "M398-95v6l-18-2z"],
        ),
    ],
    ...ground("#ffffff", "#9cc8f0", ["#ffffff66", strew(7, GROUND_WIDTH, 54, 126, dash, 50)]),
    pipe: ["#a862e8", "#44207a"],
};
