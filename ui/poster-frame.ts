import { whenShown } from "./base/art/pictures.ts";
import type { GameId } from "./base/bridge/types.ts";
import { modeOf } from "./base/component.ts";
import { create } from "./base/dom.ts";
import { GAMES } from "./games.ts";

/** A picture of a mode's play, which fills its parent. It has only its sky until it has been on screen. */
export function poster(game: GameId, mode: string): HTMLElement {
    const frame = create("span", "poster");
    frame.style.background = modeOf(GAMES, { game, mode }).backdrop;
    const fill = async (): Promise<void> => {
        const { posterUrl } = await import("./posters.ts");
        frame.append(Object.assign(new Image(), { alt: "", src: posterUrl(game, mode) }));
    };
    whenShown(frame, () => fill().catch(console.debug));
    return frame;
}
