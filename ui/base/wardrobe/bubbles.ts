import { circle, line, paired, path, placed, SHAPES } from "./svg.ts";

/** How far a bubble's drawing may reach. Its ball has a radius of 10. */
export const BUBBLE_REACH = 15;

/** In layers, because a gold emoji keeps its own ball and takes only the rest. */
export interface Bubble {
    behind: string;
    ball: string;
    front?: string;
}

export function ball(fill: string, rim: string, width = 1.2): string {
    return circle(0, 0, 10 - width / 2, fill, rim, width) + circle(-4.6, -5.6, 0.9, "#fff");
}

export function whole({ behind, ball, front = "" }: Bubble): string {
    return behind + ball + front;
}

const PINK = "#ffb3cd";

/**
 * What a good emoji may fly in. Each is round and pale inside. None is spiky and dark like a bad one, gold like the
 * newest, or square like a bonus.
 */
export const BUBBLES: Record<string, Bubble> = {
    "bubble-kitten": {
        behind: paired(path("M2.5-9l6.5-4 .3 9z", "#8d9bc4", "#8d9bc4", 1.2) + path("M5-9l3.2-2v4.5z", PINK)),
        ball: ball("#f7f9ff", "#8d9bc4"),
        front: paired(line("M8 1.5l4.8-1M7.8 3.5l4.6 1.2", "#5d6a96", 0.6)),
    },
    "bubble-frog": {
        behind: paired(path("M4 8q5 5.5 8 2.5Q10 9 9 5z", "#2fae55")),
        ball: ball("#e9ffe0", "#3fc463", 1.6),
        front: paired(circle(5, -9.3, 2.9, "#fff", "#3fc463", 1.2) + circle(4.8, -9.3, 1.3, "#22304a")),
    },
    "bubble-balloon": {
        behind: line("M0 11q-3 1.5 0 2.2t-1 1.4", "#fff", 0.6) + path("M0 9l2 3h-4z", "#2f8fff", "#2f8fff", 0.6),
        ball: ball("#d3ecff", "#2f8fff", 1.5),
        front: line("M2-7a7.3 7.3 0 0 1 5 5", "#fff", 1),
    },
    "bubble-bunny": {
        behind: paired(
            path("M1.5-8C0-17 9-17 7-7z", "#fff", "#c5b8e6", 0.8) +
                path("M3.3-9c-.5-5.5 3.5-5.5 2.2.5z", PINK) +
                circle(4.5, 9.3, 2.3, "#fff", "#c5b8e6", 0.8),
        ),
        ball: ball("#fff", "#c5b8e6", 0.9),
    },
    "bubble-fish": {
        behind: path("M-8 0l-6-5.5Q-12 0-14 5.5zM-5-8q2-6 9-3.5L5-8zM-3 9q1 4 6 3V9z", "#1f8fe8", "#1f8fe8", 0.8),
        ball: ball("#e0f6ff", "#38a9ff", 1.5),
        front:
            path("M9.5-1q3.5-1 1.5 1.5Q13 3 9.3 2.3z", "#ff7d92") +
            circle(7, -4.6, 1.9, "#fff", "#1f8fe8", 0.6) +
            circle(7.4, -4.6, 0.9, "#22304a"),
    },
    "bubble-panda": {
        behind: paired(circle(7.2, -7.6, 3.4, "#39405e", "#fff", 0.6)),
        ball: ball("#fff", "#c9cfe6", 0.9),
        front: paired(circle(6, 8, 2.5, "#39405e", "#fff", 0.6) + circle(6, 8.3, 1, PINK)),
    },
    "bubble-jelly": {
        behind: paired(line("M2 9q-2 2 0 3t0 2.2M6 7q0 3 1.7 3.6t.5 2.6", "#e39bff", 1.4)),
        ball:
            ball("#fbefff", "#e39bff") +
            line("M-7.5 6q1.9 3.5 3.8 1.7Q-2 11 0 8.5 2 11 3.8 7.7 5.6 9.5 7.5 6", "#c76bf0"),
    },
    "bubble-wings": {
        behind: paired(path("M8-3q2-5 6.5-5.5.6 3-1.2 4.3 1.2 2.5-.9 3.7Q13 3 9 3z", "#fff", "#7fb2ec", 0.7)),
        ball: ball("#f5fbff", "#7fb2ec", 0.9),
    },
    "bubble-planet": {
        behind:
            placed(line("M-9-2.7C-20 3-8 6.5 0 6.5S20 3 9-2.7", "#6a7dff", 1.6), 0, 0, 1, -20) +
            placed(path(SHAPES.sparkle, "#fff"), -10, -10, 0.45) +
            circle(10, 10, 1.4, "#a9b4ff"),
        ball: ball("#eef0ff", "#a9b4ff") + placed(line("M-13.3 2Q-11 6.5 0 6.5T13.3 2", "#6a7dff", 1.6), 0, 0, 1, -20),
    },
};
