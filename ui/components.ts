import type { LoadMode } from "./base/bridge/bridge.ts";
import type { Screen, View } from "./base/bridge/types.ts";
import { type Component, modeOf, type PageContext } from "./base/component.ts";

/** A piece of the page that has a component: a game, a mode, the menus, the missions or the boards. */
interface Part {
    load(context: PageContext): Component | Promise<Component>;
}

const fetchMenus = (): Promise<Part> => import("./menus.ts");
const MENUS: Part = { load: async (context) => (await fetchMenus()).load(context) };
const MISSIONS: Part = { load: async (context) => (await import("./screens/missions/missions.ts")).load(context) };
/** For a mode that its game's component draws. */
const NO_COMPONENT: Component = { draw() {} };
/** From these the menus are fetched ahead, so that they open later with no network. */
const RESTFUL_SCREENS: Screen[] = ["settings", "over", "leaders"];
/** From these the missions are fetched ahead. Nothing waits for them there, and a result does without them. */
const BEFORE_MISSIONS: Screen[] = ["ready", "playing", ...RESTFUL_SCREENS];
/** The screens that menus.ts draws. */
const MENU_SCREENS: Screen[] = ["looks", "comfort", "keys", "data", "records", "album", "daily", "replay", "wardrobe"];

/** Loads each component when it is first wanted, and hands it the views. */
export class Components {
    private readonly components = new Map<Part, Component | "loading" | "failed">();
    /** Games by their names, and modes as `game-mode`. */
    private readonly parts = new Map<string, Part>();
    private readonly boards: Part = {
        load: (context) =>
            Promise.all([import("./screens/boards/component.ts"), this.loadMode("boards")]).then(([{ load }]) =>
                load(context),
            ),
    };
    private latest: View | undefined;

    constructor(
        private readonly context: PageContext,
        private readonly loadMode: LoadMode,
        private readonly showLoading: (isLoading: boolean) => void,
    ) {
        this.obtain(this.part("catch", context.games.catch));
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.latest !== undefined && this.partsOfPlay().every((part) => this.components.get(part) !== "loading");
    }

    draw(view: View): void {
        // A part that failed is fetched again when it is next wanted, but not at every view of one screen.
        const hasMoved = (["game", "mode", "screen"] as const).some((key) => view[key] !== this.latest?.[key]);
        if (hasMoved)
            for (const [part, component] of this.components) if (component === "failed") this.components.delete(part);
        const isRestful = RESTFUL_SCREENS.includes(view.screen) && navigator.onLine && !view.notice;
        if (hasMoved && isRestful) fetchMenus().catch(console.debug);
        this.latest = view;
        const components = this.partsOfPlay().map((part) => this.obtain(part));
        this.showLoading(components.includes(undefined));
        // A replay's scene is drawn by the viewer, not by the game's component.
        for (const component of components) component?.draw(view.viewer ? { ...view, scene: null } : view);
        if (this.isWanted(MENUS) || this.components.has(MENUS)) this.obtain(MENUS)?.draw(view);
        const areMissionsNear = BEFORE_MISSIONS.includes(view.screen) && navigator.onLine;
        if (areMissionsNear || this.isWanted(MISSIONS) || this.components.has(MISSIONS))
            this.obtain(MISSIONS)?.draw(view);
        const { boards } = this;
        const isDaily = view.screen === "daily" || view.result?.daily != null;
        const areBoardsNear = view.sendsEntries || (view.leaders !== null && isDaily);
        if (areBoardsNear || this.isWanted(boards) || this.components.has(boards)) this.obtain(boards)?.draw(view);
    }

    /** The chosen game, and its mode. */
    private partsOfPlay(): Part[] {
        if (!this.latest) return [];
        const [{ games }, { game, mode }] = [this.context, this.latest];
        const chosen = modeOf(games, this.latest);
        const isOriginal = chosen === Object.values(games[game].modes)[0];
        const own = isOriginal && !chosen.load ? [] : [this.part(`${game}-${mode}`, chosen)];
        return [this.part(game, games[game]), ...own];
    }

    /** The engine's code comes first, so that a component never shows a button that the engine cannot answer. */
    private part(key: string, page: Partial<Part>): Part {
        const loadComponent = () => page.load?.(this.context) ?? NO_COMPONENT;
        const part = this.parts.get(key) ?? { load: () => this.loadMode(key)?.then(loadComponent) ?? loadComponent() };
        this.parts.set(key, part);
        return part;
    }

    /** Whether the latest view needs this part. */
    private isWanted(part: Part): boolean {
        if (part === MISSIONS) return this.latest?.screen === "missions";
        if (part === this.boards) return this.latest?.screen === "leaders" && !this.latest.hasPortal;
        return part === MENUS
            ? MENU_SCREENS.some((screen) => screen === this.latest?.screen)
            : this.partsOfPlay().includes(part);
    }

    private obtain(part: Part): Component | undefined {
        if (!this.components.has(part)) this.load(part);
        const component = this.components.get(part);
        return typeof component === "string" ? undefined : component;
    }

    private load(part: Part): void {
        const { context } = this;
        const component = part.load(context);
        this.components.set(part, component instanceof Promise ? "loading" : component);
        if (!(component instanceof Promise)) return;
        const onLoaded = (loaded: Component): void => {
            this.components.set(part, loaded);
            // The engine answers by sending the whole scene again, which a run in play has no need of.
            const canWait = part === MISSIONS || (part === this.boards && !this.latest?.sendsEntries);
            if (!canWait || this.isWanted(part)) context.send("loaded");
            else if (this.latest) loaded.draw(this.latest);
        };
        component.then(onLoaded, (error: unknown) => {
            console.debug(error);
            this.components.set(part, "failed");
            // The engine answers by going home, which must not happen to a player who has moved on to something else.
            if (this.isWanted(part)) context.send("loadFailed");
        });
    }
}
