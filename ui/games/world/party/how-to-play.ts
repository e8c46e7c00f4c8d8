import { picture } from "../../../base/art/pictures.ts";
import type { View } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { halvesOf, keyCap } from "../../../base/together/halves.ts";

/** For a match's first card: a line for each half of the keyboard, one for the gamepads and one for the fingers. */
export function howToPlay({ table, comfort }: View): HTMLElement {
    const people = table?.players ?? [];
    const halves = people.flatMap(({ device, figure }) => {
        if (device === "mouse" || !("keys" in device)) return [];
        const { up, left, down, right, action } = halvesOf(comfort)[device.keys];
        return create("p", "", picture(figure), ...[up, left, down, right].map(keyCap), phrase("dash"), keyCap(action));
    });
    const has = (kind: string): boolean => people.some((person) => person.kind === kind);
    return create(
        "div",
        "hint how",
        ...halves,
        has("pad") ? phrase("moveAndDashByStick", "", "A") : "",
        has("touch") ? phrase("moveAndDashByTouch") : "",
    );
}
