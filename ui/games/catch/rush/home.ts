import { diorama, type Piece } from "../../../base/art/diorama.ts";
import { picture } from "../../../base/art/pictures.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";

const ARC = [-3, -2, -1, 1, 2, 3];
const RADIUS = 78;

/** A formation over the mascot, with a slide on its way through. */
export function hero(): HTMLElement {
    const melons = ARC.map((place): Piece => {
        const angle = place * 0.44;
        return ["🍉", RADIUS * Math.sin(angle), 93 - RADIUS * Math.cos(angle), 26, "badge high"];
    });
    const pieces: Piece[] = [["", 0, 93, 2.1 * RADIUS, "swoosh"], ...melons, ["🍍", 0, 14, 29, "badge newest"]];
    return diorama([...pieces, ["👆", 88, 92, 26]], true);
}

export function legend(): HTMLElement {
    const badge = (style: string, emoji: string): Node => create("i", `badge ${style}`, picture(emoji));
    return create(
        "p",
        "pill legend",
        badge("high", "🍉"),
        phrase("slideThrough"),
        badge("bad", "💀"),
        phrase("catchBad"),
    );
}
