/** A wing's outline, in tenths of the hit circle's radius. It turns about 0, 0 and points left. */
export const WINGS = {
    round: "M1.5 0a8.5 4.8 0 1 0-17 0a8.5 4.8 0 1 0 17 0",
    feathers: "M1 0Q-4-8-17-6q0 4 4 4.5-1 3.5 3.5 3.5 0 3.5 4.5 3Q0 5 1 0",
    leather: "M1 0Q-5-10-18-5q4 1 4.5 5.5Q-10-1-8 4q3-3 7 0z",
};

export interface Wing {
    shape: keyof typeof WINGS;
    fill: string;
    edge: string;
    /** Its hinge, from the bird's centre, in the wing's units. */
    at: [x: number, y: number];
    /** A bird that faces us has two, behind it. Otherwise it has one, on its side. */
    isPair?: boolean;
}

/** Only plump emoji will do, or the hit circle would stick out. `poses.ts` says which face left. */
export interface Bird {
    emoji: string;
    wing?: Wing;
}

const WHITE = { fill: "#fff", edge: "#9db8e0" };

/** The first bird. Its emoji comes with Flap, and the others' with the wardrobe. */
export const CHICK: Required<Bird> = {
    emoji: "🐤",
    wing: { shape: "round", fill: "#fff3b8", edge: "#f0a92e", at: [0.5, 0.5] },
};

export const BIRDS: Record<string, Bird> = {
    "bird-penguin": {
        emoji: "🐧",
        wing: { shape: "round", fill: "#533566", edge: "#fff", at: [-7, 1], isPair: true },
    },
    "bird-pig": { emoji: "🐷", wing: { shape: "feathers", ...WHITE, at: [-10, 1], isPair: true } },
    "bird-bee": { emoji: "🐝", wing: { shape: "round", ...WHITE, fill: "#e6f7ffdd", at: [2, -6] } },
    "bird-owl": {
        emoji: "🦉",
        wing: { shape: "feathers", fill: "#d3883e", edge: "#6d4534", at: [-8, 3], isPair: true },
    },
    "bird-doughnut": {
        emoji: "🍩",
        wing: { shape: "feathers", fill: "#ffc2e2", edge: "#e0559c", at: [-10, 0], isPair: true },
    },
    "bird-whale": { emoji: "🐳", wing: { shape: "feathers", ...WHITE, at: [-1, 6] } },
    "bird-fox": {
        emoji: "🦊",
        wing: { shape: "leather", fill: "#a678ff", edge: "#533566", at: [-9, 2], isPair: true },
    },
    "bird-saucer": { emoji: "🛸" },
    "bird-unicorn": {
        emoji: "🦄",
        wing: { shape: "feathers", fill: "#fff", edge: "#c06bf0", at: [-5, 7] },
    },
    "bird-dragon": {
        emoji: "🐲",
        wing: { shape: "leather", fill: "#ffb02e", edge: "#c2410c", at: [-6, 6] },
    },
};
