import type { Send } from "../bridge/bridge.ts";
import { LARGEST_FILE, type View } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { button } from "../menus/widgets.ts";
import type { Phrase } from "../text/text.ts";

export type Draw = (view: View) => void;

/** The row at the foot of a card, which starts with the way back. */
export function footer(send: Send, ...others: Node[]): HTMLElement {
    return create(
        "div",
        "choices",
        button("⬅️", "back", "calm", () => send({ action: "back" })),
        ...others,
    );
}

/** A button that asks for a file. A large one is read only as far as it takes the engine to refuse it. */
export function opener(emoji: string, name: Phrase, onBytes: (bytes: number[]) => void): Node[] {
    const input = Object.assign(create("input", ""), { type: "file", hidden: true });
    input.addEventListener("change", async () => {
        const file = input.files?.[0];
        const bytes = await file
            ?.slice(0, LARGEST_FILE + 1)
            .arrayBuffer()
            .catch(() => new ArrayBuffer(0));
        input.value = "";
        if (bytes) onBytes([...new Uint8Array(bytes)]);
    });
    return [button(emoji, name, "plain worded", () => input.click()), input];
}

/** 1:05, or 1:02:03. */
export function clock(ms: number): string {
    return new Date(ms)
        .toISOString()
        .slice(ms < 3_600_000 ? 14 : 12, 19)
        .replace(/^0/, "");
}
