import { around, circle, cycle, line, path, placed, SHAPES } from "./svg.ts";

/** How far a stamp's drawing may reach. The motif that lies on it reaches 8. */
export const STAMP_REACH = 16;

/** What a stamp's motif may lie on. None is a plain white disc with a rim, which is something to pick up. */
export const STAMPS: Record<string, string> = {
    "stamp-postage":
        path("M-12-12h24v24h-24z", "#fff") +
        around(4, 12, () => [-12, -7.2, -2.4, 2.4, 7.2].map((x) => circle(x, 0, 1.8, "#fff")).join("")) +
        path("M-10-10h20v20h-20z", "#9ad6ff") +
        line("M4 8q2-2 4 0t4 0 3 0M4 11q2-2 4 0t4 0 3 0", "#3a48b8", 0.8),
    "stamp-cookie":
        path("M6-12.6A14 14 0 1 0 13.7-3 4 4 0 0 1 9.5-7.5 4 4 0 0 1 6-12.6", "#e8b068", "#b5763a", 1.2) +
        around(7, 10.5, (index) => (index === 1 ? "" : circle(0, 0, 1.5, "#6d4534"))),
    "stamp-wreath":
        around(12, 12, () => placed(path(SHAPES.leaf, "#1f8f4a"), 0, 0, 0.6, 60), 0.5) +
        around(6, 12, (index) =>
            placed(path(SHAPES.flower, cycle(["#fff", "#ff9ad5"], index)) + circle(0, 0, 1.7, "#ffb61c"), 0, 0, 0.7),
        ),
    "stamp-pond":
        path("M-14 0C-15-12-2-14 5-12S17-4 14 4 6 14-2 13-13 9-14 0", "#4fc3f7", "#d9f6ff", 1.4) +
        line("M-10-3q1-5 6-6M10 4q-1 4-5 5.5", "#fff", 1) +
        path("M-9 9l4-1.5A4 4 0 1 0-5 11z", "#1f8f4a"),
    "stamp-seal":
        path("M-3 4l-8 9 4 .3L-6 16l7-9zM3 4l8 9-4 .3L6 16l-7-9z", "#3a48b8") +
        around(9, 9.5, () => circle(0, 0, 4, "#c2264a")) +
        circle(0, 0, 10, "#e0456a", "#9c1638", 1),
    "stamp-neon":
        path("M0-14l12 7V7L0 14l-12-7V-7z", "#1b144a", "#ff4fd866", 3.6) +
        line("M-12 7V-7L0-14l12 7", "#ff8ae8", 1.4) +
        line("M12-7V7L0 14l-12-7", "#6ff4ff", 1.4),
};
