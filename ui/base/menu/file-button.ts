import { create } from "../dom.ts";
import type { Phrase } from "../text/text.ts";
import { button } from "../widgets/widgets.ts";

/** A button that asks for a file. */
export function fileButton(emoji: string, name: Phrase, onFile: (file: File) => Promise<void>): Node[] {
    const input = Object.assign(create("input", ""), { type: "file", hidden: true });
    input.addEventListener("change", async () => {
        const file = input.files?.[0];
        if (file) await onFile(file);
        input.value = "";
    });
    return [button(emoji, name, "plain worded", () => input.click()), input];
}
