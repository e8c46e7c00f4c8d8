import { isHighContrast, isMotionReduced, play } from "../../base/art/motion.ts";
import type { Beat } from "./pip.ts";
import type { Playfield } from "./playfield.ts";
import { ribbon } from "./ribbon.ts";

export const PEAK_MS = 1400;

const LEAPS: Beat[] = [
    [0, "amazed", "scale(1.25,.75)"],
    [330, "joy", "translateY(-85%) rotate(-12deg) scale(1.1,1.2)"],
    [480, "joy", "translateY(-90%) rotate(10deg) scale(1.15)"],
    [720, "joy", "scale(1.25,.78)"],
    [950, "joy", "translateY(-40%) rotate(-8deg)"],
    [1170, "joy", "scale(1.15,.88)"],
    [PEAK_MS, "joy"],
];

/** Pip leaps under a rainbow, in a fountain of what has been caught. With less motion the rainbow only appears. */
export function celebrate({ pip, meals, behind, scale }: Playfield): void {
    const { x, y } = pip.mouth;
    const reach = Math.min(x, y) * 0.92;
    pip.perform(LEAPS);
    if (!isHighContrast()) {
        const course = Array.from({ length: 11 }, (_, index) => {
            const angle = (index / 10) * 3.8 - 1.9;
            return { x: x + reach * Math.sin(angle), y: y - 500 - 1.25 * reach * Math.cos(angle) };
        });
        const arch = behind.add(ribbon(course, 520, scale));
        arch.style.transformOrigin = `${x * scale}px ${y * scale}px`;
        const keyframes = [
            { opacity: 0, transform: `scale(${isMotionReduced() ? 1 : 0.2})`, easing: "cubic-bezier(.2,1.4,.5,1)" },
            { opacity: 1, transform: "scale(1)", offset: 0.25 },
            { opacity: 1, transform: "scale(1)", offset: 0.85 },
            { opacity: 0, transform: "scale(1)" },
        ];
        behind.keep(arch, play(arch, keyframes, PEAK_MS * 1.4));
    }
    for (const [index, emoji] of meals.eaten.entries()) {
        const landing = { x: x * ((3 * (index + 0.5)) / meals.eaten.length - 0.5), y: y + 700 };
        const [lift, duration] = [y * (0.45 + 0.11 * ((index * 3) % 5)), PEAK_MS - 90 * (index % 4)];
        meals.toss(emoji, 270, pip.mouth, landing, lift, duration)?.classList.add("spouted");
    }
}
