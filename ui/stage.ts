import type { Send } from "./bridge/bridge.ts";
import type { View } from "./bridge/types.ts";
import type { UIManager } from "./menus/ui-manager.ts";

/** The part of the page that draws one game and reports its controls. */
export interface Stage {
    /** Called with every view while its game is the chosen one, even on screens with no scene. */
    draw(view: View): void;
}

export interface StageContext {
    send: Send;
    /** Like `send`, for a stream of inputs such as a moving mouse: they wait for the next frame. */
    post: Send;
    ui: UIManager;
}

/** Draws a game's scenes and takes no input. The replay viewer shows one, or four. */
export interface Monitor {
    root: HTMLElement;
    draw(view: View): void;
    /** The next scene does not follow on from the last. */
    forget(): void;
}
