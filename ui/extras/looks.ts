import { LOOKS, loadLook, sprite } from "../art/look.ts";
import type { Comfort } from "../bridge/types.ts";
import { create, onChange } from "../dom.ts";
import { cardScreen } from "../menus/widgets.ts";
import type { StageContext } from "../stage.ts";
import { phrase } from "../text/text.ts";
import { type Draw, footer } from "./parts.ts";

const SAMPLES = ["🍓", "🍇", "💀"];

export function looks({ send }: StageContext): Draw {
    let current: Comfort | undefined;
    const options = LOOKS.map((look) => {
        const samples = create("span", "samples");
        const option = create("button", "plain", samples, phrase(look));
        option.dataset.look = look;
        option.addEventListener("click", () => current && send({ comfort: { ...current, look } }));
        return { look, option, samples };
    });
    const credit = create("p", "small-print", phrase("creditArt"), phrase("creditTwemoji"), phrase("creditFont"));
    cardScreen("looks", create("div", "options", ...options.map(({ option }) => option)), credit, footer(send));

    const showSamples = onChange(() => {
        for (const { look, samples } of options) {
            void loadLook(look).then((loaded) =>
                samples.replaceChildren(...SAMPLES.map((emoji) => sprite(emoji, loaded))),
            );
        }
    });
    return ({ comfort }) => {
        current = comfort;
        showSamples();
        for (const { look, option } of options) option.setAttribute("aria-pressed", String(look === comfort.look));
    };
}
