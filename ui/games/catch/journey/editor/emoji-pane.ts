import { sprite } from "../../../../base/art/look.ts";
import type { CardView, EditorSheet, ItemMark, Paint, SlotView } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { say } from "../../../../base/text/text.ts";
import { slotBadge } from "../preview/card-thumb.ts";
import type { Key } from "./keys.ts";
import type { Pane, Tell } from "./pane.ts";

/** So many of the land's own emoji come before the marks, the spikes and the bonuses, which must not be far to seek. */
const FIRST_EMOJI = 8;

/** Which of a card's places the palette paints. With none chosen it paints them all. */
export interface Brush {
    slot: number | null;
    choose(slot: number | null): void;
}

/** A card's emoji as beads on a string, and under them all that they can be painted with. */
export function emojiPane(sheet: EditorSheet, card: CardView, brush: Brush, tell: Tell): Pane {
    const first = card.slots.find((slot) => slot && !slot.isSpike) ?? card.slots.find(Boolean);
    return {
        name: "emoji",
        tab: { face: () => [first ? sprite(first.emoji) : gap()], shows: first?.emoji },
        groups: [
            { layout: "line", keys: card.slots.map((slot, index) => beadKey(slot, index, brush)) },
            { layout: "set", keys: countKeys(sheet, card, brush, tell) },
            { layout: "heap", keys: paintKeys(sheet, card, brush, tell) },
        ],
    };
}

function gap(): HTMLElement {
    return create("i", "no-emoji");
}

function beadKey(slot: SlotView | null, index: number, brush: Brush): Key {
    const words = slot ? [slot.emoji, ...slot.marks.map((mark) => say(`paint-${mark}`))] : [say("paint-gap")];
    return {
        id: `slot-${index}`,
        name: say("slotNumber", String(index + 1), words.join(", ")),
        face: () => [slot ? slotBadge(slot) : gap()],
        shows: slot,
        className: brush.slot === null || brush.slot === index ? "key bead" : "key bead passed-over",
        isChosen: index === brush.slot,
        press: () => brush.choose(index === brush.slot ? null : index),
    };
}

function countKeys({ chosen }: EditorSheet, { slots }: CardView, brush: Brush, tell: Tell): Key[] {
    const removeSlot = brush.slot ?? slots.length - 1;
    return [
        {
            id: "fewer",
            name: say("removeSlot"),
            face: () => [create("b", "count-sign", "−")],
            hooks: { action: "remove-slot" },
            isAllowed: chosen.spareSlots.includes(removeSlot),
            press: () => tell({ edit: { removeSlot } }),
        },
        {
            id: "more",
            name: say("addSlot"),
            face: () => [create("b", "count-sign", "+")],
            hooks: { action: "add-slot" },
            isAllowed: chosen.canAddSlot,
            press: () => tell({ edit: "addSlot" }),
        },
    ];
}

function paintKeys({ palette, chosen }: EditorSheet, { slots }: CardView, { slot }: Brush, tell: Tell): Key[] {
    const painted = (slot === null ? slots : [slots[slot]]).flatMap((one) => one ?? []);
    const barred = chosen.barred.map((stroke) => JSON.stringify(stroke));
    const painting = (paint: Paint): Pick<Key, "isAllowed" | "press"> => ({
        isAllowed: !barred.includes(JSON.stringify({ slot, with: paint })),
        press: () => tell({ edit: { paint: { slot, with: paint } } }),
    });
    const emojiKeys = ({ land, emoji: all }: (typeof palette)[number]): Key[] =>
        all.map((emoji) => ({
            id: emoji,
            name: emoji,
            face: () => [sprite(emoji)],
            className: land ? `key paint land-${land}` : "key paint special",
            hooks: { pick: emoji },
            isChosen: painted.some((one) => one.emoji === emoji),
            ...painting({ emoji }),
        }));
    const sample = painted.find(({ isSpike }) => !isSpike)?.emoji ?? "🍓";
    const markKey = (mark: ItemMark): Key => ({
        id: mark,
        name: say(`paint-${mark}`),
        face: () => [slotBadge({ emoji: sample, marks: [mark], isSpike: false, isWanted: false })],
        shows: sample,
        className: "key paint special",
        hooks: { pick: mark },
        isChosen: painted.some(({ marks }) => marks.includes(mark)),
        ...painting({ mark }),
    });
    const gapKey: Key = {
        id: "gap",
        name: say("paint-gap"),
        face: () => [gap()],
        className: "key paint special",
        hooks: { pick: "gap" },
        ...painting("gap"),
    };
    const [ofLands, special] = [palette.filter(({ land }) => land), palette.filter(({ land }) => !land)];
    const keys = ofLands.flatMap(emojiKeys);
    keys.splice(
        FIRST_EMOJI,
        0,
        ...chosen.marks.map(markKey),
        ...special.flatMap(emojiKeys),
        ...(chosen.canGap ? [gapKey] : []),
    );
    return keys;
}
