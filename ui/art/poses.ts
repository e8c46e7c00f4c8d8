/** How an emoji's picture sits in its square. */
export interface Pose {
    /** The point that it is held or turned by, from 0 to 1 across and down. */
    centre: [number, number];
    /** Whether it must be mirrored to face right. */
    facesLeft: boolean;
    /** Once it faces right, how far anticlockwise from level it points, in degrees. */
    rotation: number;
}

const UPRIGHT: Pose = { centre: [0.5, 0.5], facesLeft: false, rotation: 0 };

const POSES: Record<string, Partial<Pose>> = {
    "🐤": { facesLeft: true, centre: [0.46, 0.48] },
};

export function poseOf(emoji: string): Pose {
    return { ...UPRIGHT, ...POSES[emoji] };
}
