import type { LoadMode } from "./base/bridge/bridge.ts";
import type { Screen, View } from "./base/bridge/types.ts";
import { modeOf, type Stage, type StageContext } from "./base/stage.ts";

/** A piece of the page that has a stage: a game, a mode, the menus, the missions or the boards. */
interface Part {
    load(context: StageContext): Stage | Promise<Stage>;
}

const fetchMenus = (): Promise<Part> => import("./menus.ts");
const MENUS: Part = { load: async (context) => (await fetchMenus()).load(context) };
const MISSIONS: Part = { load: async (context) => (await import("./missions/missions.ts")).load(context) };
/** For a mode that its game's stage draws. */
const NO_STAGE: Stage = { draw() {} };
/** From these the menus are fetched ahead, so that they open later with no network. */
const RESTFUL_SCREENS: Screen[] = ["settings", "over", "leaders"];
/** From these the missions are fetched ahead. Nothing waits for them there, and a result does without them. */
const BEFORE_MISSIONS: Screen[] = ["ready", "playing", ...RESTFUL_SCREENS];
/** The screens that menus.ts draws. */
const MENU_SCREENS: Screen[] = ["looks", "comfort", "keys", "data", "records", "album", "daily", "replay", "wardrobe"];

/** Loads each stage when it is first wanted, and hands it the views. */
export class Stages {
    private readonly stages = new Map<Part, Stage | "loading" | "failed">();
    /** Games by their names, and modes as `game-mode`. */
    private readonly parts = new Map<string, Part>();
    private readonly leaders: Part = {
        load: (context) =>
            Promise.all([import("./leaders/stage.ts"), this.loadMode("boards")]).then(([{ load }]) => load(context)),
    };
    private latest: View | undefined;

    constructor(
        private readonly context: StageContext,
        private readonly loadMode: LoadMode,
        private readonly showLoading: (isLoading: boolean) => void,
    ) {
        this.stage(this.part("catch", context.games.catch));
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.latest !== undefined && this.partsOfPlay().every((part) => this.stages.get(part) !== "loading");
    }

    draw(view: View): void {
        // A part that failed is fetched again when it is next wanted, but not at every view of one screen.
        const hasMoved = (["game", "mode", "screen"] as const).some((key) => view[key] !== this.latest?.[key]);
        if (hasMoved) for (const [part, stage] of this.stages) if (stage === "failed") this.stages.delete(part);
        const isRestful = RESTFUL_SCREENS.includes(view.screen) && navigator.onLine && !view.notice;
        if (hasMoved && isRestful) fetchMenus().catch(console.debug);
        this.latest = view;
        const stages = this.partsOfPlay().map((part) => this.stage(part));
        this.showLoading(stages.includes(undefined));
        // A replay's scene is drawn by the viewer, not by the game's stage.
        for (const stage of stages) stage?.draw(view.viewer ? { ...view, scene: null } : view);
        if (this.isWanted(MENUS) || this.stages.has(MENUS)) this.stage(MENUS)?.draw(view);
        const areMissionsNear = BEFORE_MISSIONS.includes(view.screen) && navigator.onLine;
        if (areMissionsNear || this.isWanted(MISSIONS) || this.stages.has(MISSIONS)) this.stage(MISSIONS)?.draw(view);
        const { leaders } = this;
        const isDaily = view.screen === "daily" || view.result?.daily != null;
        const areLeadersNear = view.sendsEntries || (view.leaders !== null && isDaily);
        if (areLeadersNear || this.isWanted(leaders) || this.stages.has(leaders)) this.stage(leaders)?.draw(view);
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

    /** The engine's code comes first, so that a stage never shows a button that the engine cannot answer. */
    private part(key: string, page: Partial<Part>): Part {
        const loadStage = () => page.load?.(this.context) ?? NO_STAGE;
        const part = this.parts.get(key) ?? { load: () => this.loadMode(key)?.then(loadStage) ?? loadStage() };
        this.parts.set(key, part);
        return part;
    }

    /** Whether the latest view needs this part. */
    private isWanted(part: Part): boolean {
        if (part === MISSIONS) return this.latest?.screen === "missions";
        if (part === this.leaders) return this.latest?.screen === "leaders" && !this.latest.hasPortal;
        return part === MENUS
            ? MENU_SCREENS.some((screen) => screen === this.latest?.screen)
            : this.partsOfPlay().includes(part);
    }

    private stage(part: Part): Stage | undefined {
        if (!this.stages.has(part)) this.load(part);
        const stage = this.stages.get(part);
        return typeof stage === "string" ? undefined : stage;
    }

    private load(part: Part): void {
        const { context } = this;
        const stage = part.load(context);
        this.stages.set(part, stage instanceof Promise ? "loading" : stage);
        if (!(stage instanceof Promise)) return;
        const onLoaded = (loaded: Stage): void => {
            this.stages.set(part, loaded);
            // The engine answers by sending the whole scene again, which a run in play has no need of.
            const canWait = part === MISSIONS || (part === this.leaders && !this.latest?.sendsEntries);
            if (!canWait || this.isWanted(part)) context.send("loaded");
            else if (this.latest) loaded.draw(this.latest);
        };
        stage.then(onLoaded, (error: unknown) => {
            console.debug(error);
            this.stages.set(part, "failed");
            // The engine answers by going home, which must not happen to a player who has moved on to something else.
            if (this.isWanted(part)) context.send("loadFailed");
        });
    }
}
