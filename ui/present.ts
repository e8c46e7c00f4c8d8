import type { View } from "./base/bridge/types.ts";
import { modeOf } from "./base/component.ts";
import { GAMES } from "./games.ts";
import type { UIManager } from "./ui-manager.ts";

/** Shows the parts of a view that every game shares. */
export function present(ui: UIManager, view: View): void {
    ui.updateLanguage(view.language);
    ui.updateScreen(view.game, view.mode, view.screen);
    ui.updateSoundButton(view.sound);
    ui.updateMusicButton(view.comfort.music);
    ui.updateNightButton(view.night);
    ui.notice.update(view);
    ui.rival.update(view);
    ui.missionMark.update(view);
    if (view.records) ui.home.update(view.records, view);
    if (view.goals) {
        ui.counters.set("rank", view.goals.rank);
        ui.counters.set("stars", view.goals.stars);
        ui.home.updateGoals(view.goals, ui.counters);
    }
    ui.updateSpeed(view.speed, view.language);
    ui.updateCountdown(view.countdown);
    ui.settings.update(view.volume, view.language, view.online.setting);
    ui.counters.set("best", view.best);

    if (view.screen === "home") ui.showStartScreen();
    else ui.hideStartScreen();

    if (view.screen === "paused" && view.countdown === null) ui.showPauseMenu();
    else ui.hidePauseMenu();

    if (view.result) {
        ui.updateFinalScore(view.score);
        const mode = modeOf(GAMES, view);
        ui.result.showRoom(view.online, mode.again);
        ui.result.showBest(view);
        const kicker = view.result.outcome === "finished" ? mode.finished : undefined;
        ui.showGameOver(view.result, view.rival, kicker);
        ui.result.showHeading(mode.heading?.(view));
    } else {
        ui.updateScore(view.score);
        if (ui.isGameOverVisible()) ui.hideGameOver();
    }
}
