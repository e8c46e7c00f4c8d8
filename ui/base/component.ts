import type { Look } from "./art/look.ts";
import type { LoadMode, Send, SendFile } from "./bridge/bridge.ts";
import type { GameId, MissionView, Scene, View } from "./bridge/types.ts";
import type { Phrase } from "./text/text.ts";
import type { Counters } from "./widgets/counters.ts";
import type { ProgressBar } from "./widgets/progress-bar.ts";

/** The part of the page that draws one game or menu, and reports its controls. */
export interface Component {
    /** A game's component gets every view while that game is the chosen one, even on screens with no scene. */
    draw(view: View): void;
    /** Something more that the next run needs is on its way. The home's ▶️ waits for it. */
    readonly isLoading?: boolean;
}

/** The module of a feature. Its `load` is called once the engine, too, has the feature's code. */
export interface Code {
    load(context: PageContext): Component | Promise<Component>;
}

/** What a feature is given, in place of importing other features. */
export interface PageContext {
    send: Send;
    /** Like `send`, for a stream of inputs such as a moving mouse: they wait for the next frame. */
    post: Send;
    sendFile: SendFile;
    /** Fetches a part of the engine by its key. Nothing is returned if it is here. */
    loadMode: LoadMode;
    ui: SharedUi;
    games: Games;
    /** From now on the date follows this, which gives milliseconds since 1970. */
    setClock(now: () => number): void;
}

/** The part of the `UIManager` that a feature may use. */
export interface SharedUi {
    /** The chosen mode's code has yet to come, so no run may start. */
    readonly isLoading: boolean;
    readonly counters: Counters;
    readonly progressBar: ProgressBar;
    readonly result: {
        /** Fills the game's own part of the result card. It calls `make` only once for each result. */
        fillDetails(make: () => Node[]): void;
        /** Call it at each draw of a result. */
        tell(telling: Telling): void;
        /** Call it once. The card knows each by its `data-action`, and places, shows and wakes it. */
        addButtons(...buttons: HTMLElement[]): void;
        /** A stray press has done nothing, although the buttons are awake. */
        askToLetGo(): void;
    };
    /** The missions give it their words, once those have come. */
    readonly missionMark: { describe(mission: MissionView): string };
    /** A picture of a mode's play, which fills its parent. `folder` names another that is below the mode's own. */
    poster(game: GameId, mode: string, folder?: string): HTMLElement;
    updateProgressBar(value: number, level: number, maxLevel: number): void;
    updateLevelEmojis(current: string, next: string | null, look: Look): void;
    /**
     * Hides what is `data-for` another game, `data-in` another mode or `data-on` another screen. It is called for each
     * component that has loaded.
     */
    showWhatApplies(): void;
}

/** What a mode has to say about the end of a run. */
export interface Telling {
    /** In place of the one that compares its score with the best. */
    heading?: Phrase;
    /** Why the run ended. */
    reason: Phrase;
    values?: string[];
}

export type Games = Record<GameId, Game>;

/** What the rest of the page knows about a game. */
export interface Game {
    /** Catch comes with the page. The others' code and art are fetched when they are first chosen. */
    code(): Code | Promise<Code>;
    /** By the engine's names for them. */
    modes: Record<string, Mode>;
}

/** What the rest of the page knows about a mode. It is declared in the `mode.ts` of its own folder. */
export interface Mode {
    /** At the head of a shared result. The engine knows a pasted one by it. */
    icon: string;
    /** The CSS `background` behind the picture of its play, which its `poster.ts` draws. */
    backdrop: string;
    name: Phrase;
    tagline: Phrase;
    /** What a result's 🔄 says, if not "Play again". */
    again?: Phrase;
    /** What it draws besides its game's component. That is fetched when the mode is first chosen. */
    code(): Code | Promise<Code>;
    /** Fetches what a replay with such a scene needs, and returns a function that makes a renderer. */
    loadRenderer(scene: Scene["mode"]): Promise<(look: Look) => Renderer>;
    /** What a shared result says besides the score. Its emoji are text, and escaped so that no picture is bundled. */
    shareDetail(view: View): string;
}

export function modeOf(games: Games, { game, mode }: Pick<View, "game" | "mode">): Mode {
    const found = games[game].modes[mode];
    if (!found) throw new Error(`the page has no mode ${mode} of ${game}`);
    return found;
}

/** Draws a game's scenes and takes no input. The replay viewer shows one, or four. */
export interface Renderer {
    root: HTMLElement;
    draw(view: View): void;
    /** Drops what it kept from earlier scenes. Call it when the next scene does not follow on from the last. */
    reset(): void;
}
