import type { Player, Scene } from "../players.ts";

const PEOPLE = [
    { x: 0.2, y: 0.8 },
    { x: 0.8, y: 0.8 },
    { x: 0.2, y: 0.2 },
    { x: 0.8, y: 0.2 },
];
/** In CSS pixels, and in radians for each move. */
const [DRAG, SWERVE] = [50, 0.55];

/** Four thumbs set off towards the middle, and then weave about, each at its own rate. */
const thumbs: Player = (page, clock) => {
    const session = page.context().newCDPSession(page);
    const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
    let step = 0;
    const touch = async (type: "touchStart" | "touchMove", drag: number): Promise<unknown> => {
        const touchPoints = PEOPLE.map(({ x, y }, id) => {
            const inward = Math.atan2((0.5 - y) * height, (0.5 - x) * width);
            const angle = inward + SWERVE * Math.max(0, step - 12) * (1 + id / 5);
            return { id, x: x * width + drag * Math.cos(angle), y: y * height + drag * Math.sin(angle) };
        });
        return (await session).send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    return async () => {
        if (step++ === 0) await touch("touchStart", 0);
        await touch("touchMove", DRAG);
        await clock.pass(400);
    };
};

export const SCENE: Scene = {
    name: "party",
    query: "game=world&mode=party&seed=4",
    people: PEOPLE,
    player: thumbs,
    moment: 12,
};
