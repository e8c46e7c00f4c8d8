import { LARGEST_FILE } from "../bridge/types.ts";
import { create } from "../dom.ts";
import type { Phrase } from "../text/text.ts";
import { button } from "../widgets/widgets.ts";

/** A button that asks for a file. At most one byte over the limit is read, which the engine then refuses. */
export function fileButton(emoji: string, name: Phrase, onBytes: (bytes: number[]) => void): Node[] {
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
