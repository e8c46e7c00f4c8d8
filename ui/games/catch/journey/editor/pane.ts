import type { Dial, DialView, Edit, EditorInput, Offer } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { say } from "../../../../base/text/text.ts";
import { dialPicture } from "../preview/pictograms.ts";
import type { Key } from "./keys.ts";

export type Tell = (input: EditorInput) => void;

/** One tab of the tray, with what it opens. */
export interface Pane {
    name: "emoji" | "shape" | "path" | "trick" | "dish" | "pace" | "tools" | StagePane;
    /** Its tab pictures what is chosen in it. */
    tab: Pick<Key, "face" | "shows">;
    groups: Group[];
}

type StagePane = "land" | "goal" | "weather" | "clock" | "name";

export interface Group {
    /** A `set` stays together, a `line` is one row that scrolls, and a `heap` takes all the rows that are left. */
    layout: "set" | "line" | "heap";
    keys: Key[];
}

/** How to show, name and choose each of some offers. */
interface Choice<T> {
    face(value: T): Node;
    name(value: T): string;
    edit(value: T): Edit;
}

export function offerKeys<T extends string>(offers: Offer<T>[], { face, name, edit }: Choice<T>, tell: Tell): Key[] {
    return offers.map(({ value, isChosen, isAllowed }) => ({
        id: value,
        name: name(value),
        face: () => [face(value)],
        hooks: { pick: value },
        isChosen,
        isAllowed,
        press: () => tell({ edit: edit(value) }),
    }));
}

/** These are named by their values, where 0 is off. The others are named by their steps, from 1. */
const COUNTED: Dial[] = ["wind", "night", "quicken", "times"];

export function dialKeys({ dial, offers }: DialView, tell: Tell): Key[] {
    return offers.map(({ value, isChosen, isAllowed }, index) => {
        const name =
            dial === "length"
                ? say("secondsCount", String(value))
                : say(`dial-${dial}`, String(COUNTED.includes(dial) ? value : index + 1));
        return {
            id: `${dial}-${value}`,
            name,
            face: () => [
                dialPicture(dial, index, offers.length),
                ...(dial === "length" ? [create("b", "dial-value", String(value))] : []),
            ],
            hooks: { pick: `${dial}-${value}` },
            isChosen,
            isAllowed,
            press: () => tell({ edit: { turn: { dial, to: value } } }),
        };
    });
}

export function dialSets(dials: DialView[], tell: Tell): Group[] {
    return dials.map((dial) => ({ layout: "set", keys: dialKeys(dial, tell) }));
}

/** A pane whose tab has the face of the first key that is chosen in it. */
export function choicePane(name: Pane["name"], groups: Group[]): Pane {
    const keys = groups.flatMap((group) => group.keys);
    const shown = keys.find(({ isChosen }) => isChosen) ?? keys[0];
    return { name, tab: { face: () => shown?.face() ?? [], shows: shown?.id }, groups };
}
