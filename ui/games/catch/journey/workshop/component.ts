import pictures from "virtual:art/games/catch/journey/workshop";
import { addPictures } from "../../../../base/art/pictures.ts";
import type { Component, PageContext } from "../../../../base/component.ts";
import { MODE } from "../mode.ts";
import { loadPalette } from "../palette/palette.ts";
import { MadeCard } from "./card.ts";
import { WorkshopScreen } from "./screen.ts";

/** The workshop's shelves, and the card of a stage that is taken from them. */
export async function load(context: PageContext): Promise<Component> {
    addPictures(pictures);
    // A run may start from here in any mode, and must be seen from its first frame.
    await Promise.all([loadPalette(), MODE.code()]);
    const screens = [new WorkshopScreen(context.send), new MadeCard(context)];
    return {
        draw(view) {
            for (const screen of screens) screen.draw(view);
        },
    };
}
