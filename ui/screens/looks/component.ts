import pictures from "virtual:art/screens/looks";
import { sprite } from "../../base/art/look.ts";
import { changeComfort } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onChange } from "../../base/dom.ts";
import { LOOKS, loadLook } from "../../base/looks/loader.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { phrase } from "../../base/text/text.ts";
import "./looks.css";

const SAMPLES = ["🍓", "🍇", "💀"];

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    const options = LOOKS.map((look) => {
        const samples = create("span", "samples");
        const option = create("button", "plain", samples, phrase(look));
        option.dataset.look = look;
        option.addEventListener("click", () => changeComfort(send, { look }));
        return { look, option, samples };
    });
    const credit = create("p", "small-print", phrase("creditArt"), phrase("creditTwemoji"), phrase("creditFont"));
    menuCard("looks", create("div", "options", ...options.map(({ option }) => option)), credit, footer(send));

    const showSamples = onChange(() => {
        for (const { look, samples } of options) {
            void loadLook(look).then((loaded) =>
                samples.replaceChildren(...SAMPLES.map((emoji) => sprite(emoji, loaded))),
            );
        }
    });
    return {
        draw({ comfort }) {
            showSamples();
            for (const { look, option } of options) option.setAttribute("aria-pressed", String(look === comfort.look));
        },
    };
}
