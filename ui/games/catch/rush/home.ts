import { diorama, type Piece } from "../../../base/art/diorama.ts";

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
