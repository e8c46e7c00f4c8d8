/** How an emoji's picture sits in its square. */
export interface Pose {
    /** The point that it is held or turned by, from 0 to 1 across and down. */
    centre: [number, number];
    /** Whether it must be mirrored to face right. */
    facesLeft: boolean;
    /** Once it faces right, how far anticlockwise from level it points, in degrees. */
    rotation: number;
}

export const UPRIGHT: Pose = { centre: [0.5, 0.5], facesLeft: false, rotation: 0 };

export type Poses = Record<string, Partial<Pose>>;

/** Of the bundled pictures. Another look lists only where it differs. */
const POSES: Poses = {
    "🐤": { facesLeft: true, centre: [0.46, 0.48] },
    "🐝": { facesLeft: true, centre: [0.5, 0.55] },
    "🐳": { facesLeft: true, centre: [0.47, 0.6] },
    "🦄": { facesLeft: true, centre: [0.55, 0.56] },
    "🐲": { facesLeft: true, centre: [0.52, 0.55] },
    "🐓": { facesLeft: true },
    "🦆": { facesLeft: true },
    "🐖": { facesLeft: true },
    "🐿️": { facesLeft: true },
    "🐇": { facesLeft: true },

    "🔨": { facesLeft: true, centre: [0.8, 0.8], rotation: 45 },
    "🏹": { centre: [0.62, 0.38], rotation: 45 },
    "🔫": { facesLeft: true, centre: [0.72, 0.45] },
    "💧": { rotation: -90 },

    // A hat is placed by its brim, and a tree by its foot.
    "🧢": { facesLeft: true, centre: [0.58, 0.58] },
    "🎩": { centre: [0.5, 0.8] },
    "👑": { centre: [0.5, 0.8] },
    "👒": { centre: [0.5, 0.66] },
    "🎓": { centre: [0.5, 0.6] },
    "🎧": { centre: [0.5, 0.3] },
    "⛑️": { centre: [0.5, 0.66] },
    "🐥": { centre: [0.5, 0.84] },
    "🎀": { centre: [0.5, 0.55] },
    "👗": { centre: [0.5, 0.36] },
    "👟": { rotation: -40 },
    "🥾": { centre: [0.5, 0.62] },
    "👞": { centre: [0.5, 0.7] },
    "🌳": { centre: [0.5, 0.93] },
    "🌲": { centre: [0.5, 0.93] },
};

export function poseOf(emoji: string, differences?: Poses): Pose {
    return { ...UPRIGHT, ...POSES[emoji], ...differences?.[emoji] };
}
