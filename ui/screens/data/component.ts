import pictures from "virtual:art/screens/data";
import type { Component, PageContext } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { menuCard } from "../../base/menu/card.ts";
import { fileButton } from "../../base/menu/file-button.ts";
import { phrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";

export function load({ send, sendFile }: PageContext): Component {
    addAssets(pictures);
    const save = button("📤", "export", "plain worded", () => send({ data: "export" }));
    const load = fileButton("📥", "import", (file) => sendFile("profile", file));
    menuCard("data", create("p", "prose spare", phrase("dataNote")), save, ...load);
    return { draw: () => undefined };
}
