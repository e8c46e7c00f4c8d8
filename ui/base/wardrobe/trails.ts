import { RAINBOW, type SHAPES } from "./svg.ts";

/** Stripes that follow the bird's path, from the top one down. */
export interface Ribbon {
    stripes: string[];
    /** In radii of the bird. */
    width: number;
    /** How far each point is thrown off the path, in radii. */
    zigzag?: number;
}

/** Pieces that are left along the bird's path. */
export interface Litter {
    shape: keyof typeof SHAPES;
    colours: string[];
    edge: string;
    /** How far they sink in their life, in radii. Less than 0 is up. */
    fall: number;
    /** How far they turn in their life, in radians. */
    spin: number;
}

export type Trail = Ribbon | Litter;

/** The first trail, puffs of air, is not here: the bird draws it. None is a gold star, which could be one to take. */
export const TRAILS: Record<string, Trail> = {
    "trail-hearts": { shape: "heart", colours: ["#ff5c93", "#ff9ec4"], edge: "#fff", fall: -0.8, spin: 0.5 },
    "trail-bubbles": { shape: "dot", colours: ["#8fe3ff88", "#e2c6ff88"], edge: "#fff", fall: -1.8, spin: 0 },
    "trail-leaves": { shape: "leaf", colours: ["#ff8a2a", "#e2492f", "#7bc043"], edge: "#7a3b12", fall: 1.6, spin: 4 },
    "trail-notes": { shape: "note", colours: ["#6a4cf0", "#e0409a", "#0c9bd8"], edge: "#fff", fall: -1, spin: 0.6 },
    "trail-snow": { shape: "flake", colours: ["#fff", "#d5f1ff"], edge: "#4f9fe0", fall: 1.2, spin: 2 },
    "trail-confetti": { shape: "strip", colours: RAINBOW, edge: "#fff", fall: 1.4, spin: 5 },
    "trail-lightning": { stripes: ["#4fd8ff", "#fff", "#4fd8ff"], width: 0.55, zigzag: 0.45 },
    "trail-fire": { stripes: ["#f8312f", "#ff9d2e", "#fff3b8", "#ff9d2e", "#f8312f"], width: 1.7, zigzag: 0.12 },
    "trail-rainbow": { stripes: RAINBOW, width: 1.7 },
};
