import pictures from "virtual:art/screens/looks";
import { chosenLook, sprite } from "../../base/art/look.ts";
import type { Look } from "../../base/bridge/types.ts";
import { changeComfort } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onScreenChange } from "../../base/dom.ts";
import { chooseLook, LOOKS, loadLook } from "../../base/looks/loader.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { menuCard } from "../../base/menu/card.ts";
import { phrase } from "../../base/text/text.ts";
import { setWaiting } from "../../base/waiting.ts";
import "./looks.css";

const SAMPLES = ["🍓", "🍇", "💀"];

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    const options = LOOKS.map((look) => {
        const samples = create("span", "samples");
        const option = create("button", "plain", samples, phrase(look));
        option.dataset.look = look;
        option.addEventListener("click", () => choose(look));
        return { look, option, samples };
    });
    const credit = create("p", "small-print", phrase("creditArt"), phrase("creditTwemoji"), phrase("creditFont"));
    menuCard("looks", create("div", "options", ...options.map(({ option }) => option)), credit);

    let asked: Look | undefined;
    const choose = async (look: Look): Promise<void> => {
        asked = look;
        setWaiting("look", true);
        const { name } = await loadLook(look);
        if (asked !== look) return;
        setWaiting("look", false);
        if (name !== look) return send("loadFailed");
        changeComfort(send, { look });
        // It may be the one that was saved, and had failed.
        await chooseLook(look);
        show();
    };
    onScreenChange(() => {
        asked = undefined;
        setWaiting("look", false);
    });
    /** A look that has not come has no samples, and is not the one in use. */
    const show = (): void => {
        for (const { look, option, samples } of options) {
            option.setAttribute("aria-pressed", String(look === chosenLook().name));
            if (samples.hasChildNodes()) continue;
            void loadLook(look).then((loaded) => {
                if (loaded.name === look) samples.replaceChildren(...SAMPLES.map((emoji) => sprite(emoji, loaded)));
            });
        }
    };
    return {
        draw({ comfort }) {
            show();
            void chooseLook(comfort.look).then(show);
        },
    };
}
