import { picture, svgImage } from "../../../../base/art/pictures.ts";
import type { CardAt, ChosenView, EditorInput } from "../../../../base/bridge/types.ts";
import { type Phrase, phrase, say } from "../../../../base/text/text.ts";
import { hook } from "../../../../base/widgets/widgets.ts";
import type { Key } from "./keys.ts";
import type { Pane, Tell } from "./pane.ts";

const card = (x: number, y: number, fill: string): string =>
    `<rect x='${x}' y='${y}' width='17' height='17' rx='4' fill='${fill}' stroke='#33295c' stroke-width='1.6'/>`;
const lane = (y: number, fill: string): string =>
    `<path d='M3 ${y}h17v-3l9 6-9 6v-3H3z' fill='${fill}' stroke='#33295c' stroke-width='1.4' stroke-linejoin='round'/>`;

/** No emoji says "copy" to a child. */
export function copyPicture(): HTMLElement {
    const plus = "<path d='M20.500 16v9M16 20.500h9' stroke='#168a43' stroke-width='3' stroke-linecap='round'/>";
    return svgImage(card(3, 3, "#8fd9ff") + card(12, 12, "#fff") + plus, 32);
}

function arrowPicture(way: 1 | -1): HTMLElement {
    const outline = "stroke='#33295c' stroke-width='1.6' stroke-linejoin='round'";
    return svgImage(
        `<path d='M${16 - 12 * way} 11h${11 * way}V4l${14 * way} 12 ${-14 * way} 12v-7h${-11 * way}z' fill='#ffcf3f' ${outline}/>`,
        32,
    );
}

export function lanesPicture(count: 1 | 2): HTMLElement {
    return svgImage(count === 1 ? lane(13, "#8fd9ff") : lane(6, "#8fd9ff") + lane(20, "#ffb0d4"), 32);
}

/** All that dragging a card does, and a test from it. */
export function toolsPane({ at, moves, canCopy, canRemove }: ChosenView, tell: Tell): Pane {
    const tool = (name: Phrase, face: () => Node, input: EditorInput, isAllowed: boolean): Key => ({
        id: name,
        name: say(name),
        face: () => [face(), phrase(name)],
        className: "key tool",
        hooks: { action: hook(name) },
        isAllowed,
        press: () => tell(input),
    });
    const mover = (name: Phrase, face: () => Node, to: CardAt | undefined): Key =>
        tool(name, face, { edit: { move: { from: at, to: to ?? at } } }, to !== undefined);
    const step = (by: number) => moves.find(({ row, index }) => row === at.row && index === at.index + by);
    const endOf = (row: CardAt["row"]) => moves.filter((to) => to.row === row && row !== at.row).pop();
    const toOtherRows = [
        mover("moveInLine", () => lanesPicture(1), endOf("waves")),
        mover("moveBeside", () => lanesPicture(2), endOf("also")),
        mover("card-finale", () => picture("🏁"), endOf("finale")),
    ];
    const keys = [
        tool("copyCard", copyPicture, { edit: "copy" }, canCopy),
        mover("moveEarlier", () => arrowPicture(-1), step(-1)),
        mover("moveLater", () => arrowPicture(1), step(1)),
        tool("removeCard", () => picture("🗑️"), { edit: "remove" }, canRemove),
        tool("testCard", () => picture("🎬"), "testCard", true),
        ...toOtherRows.filter(({ isAllowed }) => isAllowed),
    ];
    return { name: "tools", tab: { face: () => [picture("✂️")] }, groups: [{ layout: "set", keys }] };
}
