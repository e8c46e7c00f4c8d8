import { bump, isMotionReduced, shake } from "../../../../base/art/motion.ts";
import { afterNextFrame, create } from "../../../../base/dom.ts";
import { boxOf } from "../../../../base/fit.ts";
import type { Guide } from "./guide.ts";
import type { Strip } from "./strip.ts";

const THROW_MS = 340;

/** A pressed key moves in the press's own frame. Whatever would hold up the preview begins just after that. */
export function answerPresses(screen: HTMLElement, strip: Strip, guide: Guide): void {
    const onPress = ({ target: button }: MouseEvent): void => {
        const face = button instanceof HTMLButtonElement && button.firstElementChild;
        if (!face) return;
        if (button.getAttribute("aria-disabled") === "true") {
            shake(face);
            return;
        }
        bump(face, 1.25);
        if (button.matches("[data-pick], [data-tab]")) void guide.name(button.title);
        else guide.hush();
        if (!button.matches("[data-pick]") || isMotionReduced()) return;
        void afterNextFrame().then(() => strip.chosen && face.isConnected && throwInto(strip.chosen, face, screen));
    };
    screen.addEventListener("click", onPress, true);
}

/** A copy of what was picked hops into the card that it changes. */
function throwInto(card: HTMLElement, face: Element, screen: HTMLElement): void {
    const [from, to] = [boxOf(face), boxOf(card)];
    const at = ({ x, y, width, height }: DOMRect, scale: number): string =>
        `translate(${x + width / 2}px, ${y + height / 2}px) scale(${scale})`;
    const peak = new DOMRect((from.x + to.x) / 2, Math.min(from.y, to.y) - to.height / 2, to.width, to.height / 2);
    const thrown = screen.appendChild(create("i", "thrown", face.cloneNode(true)));
    const flight = thrown.animate({ transform: [at(from, 1), at(peak, 1.3), at(to, 0.5)] }, THROW_MS);
    flight.onfinish = flight.oncancel = () => {
        thrown.remove();
        if (card.firstElementChild) bump(card.firstElementChild, 1.15);
    };
}
