import pictures from "virtual:art/rest";
import { addPictures } from "./base/art/pictures.ts";
import type { View } from "./base/bridge/types.ts";
import type { PageContext } from "./base/component.ts";
import { find, show } from "./base/dom.ts";
import { togetherButton } from "./screens/home/together-button.ts";
import { messageOf } from "./screens/notice/messages.ts";
import { ResultCard } from "./screens/result/result-card.ts";
import { shareResult } from "./screens/result/share.ts";
import { SettingsCard } from "./screens/settings/settings-card.ts";
import type { UIManager } from "./ui-manager.ts";
import "./rest.css";

/**
 * The rest of the page: what it needs only after the home and the first levels of Classic. Its pictures include the last
 * level's 🏁 and 🎉, and a rival's 👻, which the first download names only by their codes.
 */
export function load(
    ui: UIManager,
    { send, games }: PageContext,
    latest: () => View | undefined,
    openJoin: () => void,
): void {
    addPictures(pictures);
    const share = find<HTMLButtonElement>("#over [data-action=share]");
    share.addEventListener("click", () => {
        const view = latest();
        if (view) void shareResult(view, games, share);
    });
    // Until now the engine could not read what it sends.
    show(find("#pause [data-action=music]"), true);
    ui.notice.compose = (notice, cause) => messageOf(notice, cause, send);
    const together = find("#home .launch").appendChild(togetherButton("together", "captioned beside", openJoin));
    ui.addCards({ result: new ResultCard(), settings: new SettingsCard(send), together });
    useWholeFont().catch(console.debug);
}

/** Its letters look the same as the first ones, but are kerned with all the others. */
async function useWholeFont(): Promise<void> {
    await document.fonts.load("800 1em Nunito", document.body.textContent ?? undefined);
    document.documentElement.classList.remove("first-letters");
}
