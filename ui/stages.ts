import type { GameId, Screen, View } from "./base/bridge/types.ts";
import type { Stage, StageContext } from "./base/stage.ts";

type Name = GameId | "menus";

/** The screens that menus.ts draws. */
const MENU_SCREENS: Screen[] = ["looks", "comfort", "keys", "data", "records", "album", "daily", "replay"];

/** Loads each stage when it is first wanted, and hands it the views. */
export class Stages {
    private readonly stages = new Map<Name, Stage | "loading">();
    private latest: Pick<View, "game" | "screen"> = { game: "catch", screen: "home" };

    constructor(
        private readonly context: StageContext,
        private readonly showLoading: (isLoading: boolean) => void,
    ) {
        this.stage("catch");
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.stages.get(this.latest.game) !== "loading";
    }

    draw(view: View): void {
        this.latest = view;
        const stage = this.stage(view.game);
        this.showLoading(!stage);
        // A replay's scene is drawn by the viewer, not by the game's stage.
        stage?.draw(view.viewer ? { ...view, scene: null } : view);
        if (this.isWanted("menus") || this.stages.has("menus")) this.stage("menus")?.draw(view);
    }

    /** Whether the latest view needs this stage. */
    private isWanted(name: Name): boolean {
        return name === "menus" ? MENU_SCREENS.includes(this.latest.screen) : name === this.latest.game;
    }

    private stage(name: Name): Stage | undefined {
        if (!this.stages.has(name)) this.load(name);
        const stage = this.stages.get(name);
        return stage === "loading" ? undefined : stage;
    }

    private load(name: Name): void {
        const { context } = this;
        const stage =
            name === "menus"
                ? import("./menus.ts").then(({ load }) => load(context))
                : context.games[name].load(context);
        this.stages.set(name, stage instanceof Promise ? "loading" : stage);
        if (!(stage instanceof Promise)) return;
        const onLoaded = (loaded: Stage): void => {
            this.stages.set(name, loaded);
            context.send("loaded");
        };
        stage.then(onLoaded, (error: unknown) => {
            console.debug(error);
            // It is fetched again when it is next wanted.
            this.stages.delete(name);
            // The engine answers by going home, which must not happen to a player who has moved on to something else.
            if (this.isWanted(name)) context.send("loadFailed");
        });
    }
}
