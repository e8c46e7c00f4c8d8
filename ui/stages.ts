import type { GameId, Screen, View } from "./base/bridge/types.ts";
import type { Stage, StageContext } from "./base/stage.ts";

type Name = GameId | "menus";

const MENU_SCREENS: Screen[] = ["looks", "comfort", "keys", "data", "records", "album", "daily", "replay"];

/** Loads each stage when it is first wanted, and hands it the views. */
export class Stages {
    private readonly stages = new Map<Name, Stage | "loading">();
    private current: GameId = "catch";

    constructor(
        private readonly context: StageContext,
        private readonly showLoading: (isLoading: boolean) => void,
    ) {
        this.stage("catch");
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.stages.get(this.current) !== "loading";
    }

    draw(view: View): void {
        this.current = view.game;
        const stage = this.stage(view.game);
        this.showLoading(!stage);
        // A replay's scene is for the viewer's renderers.
        stage?.draw(view.viewer ? { ...view, scene: null } : view);
        if (MENU_SCREENS.includes(view.screen) || this.stages.has("menus")) this.stage("menus")?.draw(view);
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
        const adopt = (loaded: Stage): void => {
            this.stages.set(name, loaded);
            context.send("loaded");
        };
        stage.then(adopt, (error: unknown) => {
            console.debug(error);
            this.stages.delete(name);
            context.send("loadFailed");
        });
    }
}
