import type { GameId, View } from "./bridge/types.ts";
import { GAMES } from "./games.ts";
import type { Stage, StageContext } from "./stage.ts";

/** Loads each game's stage when it is first wanted, and hands it the views. */
export class Stages {
    private readonly stages = new Map<GameId, Stage | "loading">();
    private current: GameId = "catch";

    constructor(private readonly context: StageContext) {
        this.load("catch");
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.stages.get(this.current) !== "loading";
    }

    draw(view: View): void {
        this.current = view.game;
        if (!this.stages.has(view.game)) this.load(view.game);
        const stage = this.stages.get(view.game);
        this.context.ui.updateLoading(stage === "loading");
        if (stage !== "loading") stage?.draw(view);
    }

    private load(game: GameId): void {
        const stage = GAMES[game].load(this.context);
        this.stages.set(game, stage instanceof Promise ? "loading" : stage);
        if (!(stage instanceof Promise)) return;
        const adopt = (loaded: Stage): void => {
            this.stages.set(game, loaded);
            this.context.send("loaded");
        };
        stage.then(adopt, (error: unknown) => {
            console.debug(error);
            this.stages.delete(game);
            this.context.send("loadFailed");
        });
    }
}
