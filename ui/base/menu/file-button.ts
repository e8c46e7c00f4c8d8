import { create } from "../dom.ts";
import type { Phrase } from "../text/text.ts";
import { button } from "../widgets/widgets.ts";

/**
 * With no list, iOS offers the camera, and ends an app that has not said why it needs one. Phones know no extension of
 * ours, and take a replay for plain bytes.
 */
const ACCEPTED = "application/octet-stream,application/json,.emojireplay,.json";

/** A button that asks for a file. */
export function fileButton(emoji: string, name: Phrase, onFile: (file: File) => Promise<void>): Node[] {
    const input = Object.assign(create("input", ""), { type: "file", accept: ACCEPTED, hidden: true });
    input.addEventListener("change", async () => {
        const file = input.files?.[0];
        if (file) await onFile(file);
        input.value = "";
    });
    return [button(emoji, name, "plain worded", () => input.click()), input];
}
