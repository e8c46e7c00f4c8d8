import { whenShown } from "./base/art/pictures.ts";
import type { GameId } from "./base/bridge/types.ts";
import { modeOf } from "./base/component.ts";
import { create, onScreenChange } from "./base/dom.ts";
import { GAMES } from "./games.ts";

/**
 * A picture of a mode's play, which fills its parent. It has only its sky until it has been on screen. `folder` is where
 * in the game its `poster.ts` is.
 */
export function poster(game: GameId, mode: string, folder = mode): HTMLElement {
    const frame = create("span", "poster");
    frame.style.background = modeOf(GAMES, { game, mode }).backdrop;
    let hasFailed = false;
    const fill = (): void => {
        hasFailed = false;
        import("./posters.ts").then(
            ({ posterUrl }) => frame.append(Object.assign(new Image(), { alt: "", src: posterUrl(game, folder) })),
            () => (hasFailed = true),
        );
    };
    whenShown(frame, fill);
    onScreenChange(() => hasFailed && fill());
    return frame;
}
