import { isMotionReduced } from "../../base/art/motion.ts";
import { create } from "../../base/dom.ts";

const PIECES = 28;

export function throwConfetti(layer: HTMLElement): void {
    if (isMotionReduced()) return;
    const fall = layer.offsetHeight * 1.1;
    for (let index = 0; index < PIECES; index++) {
        const piece = layer.appendChild(create("i", ""));
        piece.style.left = `${(100 * (index + Math.random())) / PIECES}%`;
        piece.style.background = `hsl(${index * 47}, 95%, 62%)`;
        const landed = `translate(${Math.random() * 6 - 3}rem, ${fall}px) rotate(${360 + Math.random() * 720}deg)`;
        const timing = { duration: 1600 + Math.random() * 1200, delay: Math.random() * 600, easing: "ease-in" };
        piece.animate({ transform: ["translate(0, 0) rotate(0)", landed] }, timing).onfinish = () => piece.remove();
    }
}
