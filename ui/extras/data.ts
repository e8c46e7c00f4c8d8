import { create } from "../dom.ts";
import { button, cardScreen } from "../menus/widgets.ts";
import type { StageContext } from "../stage.ts";
import { phrase } from "../text/text.ts";
import { type Draw, footer, opener } from "./parts.ts";

export function data({ send }: StageContext): Draw {
    const save = button("📤", "export", "plain worded", () => send({ action: "export" }));
    const load = opener("📥", "import", (bytes) => send({ import: bytes }));
    cardScreen("data", create("p", "prose", phrase("dataTerms")), save, ...load, footer(send));
    return () => undefined;
}
