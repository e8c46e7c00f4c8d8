import type { View } from "./base/bridge/types.ts";
import { modeOf } from "./base/component.ts";
import { show } from "./base/dom.ts";
import { exactLimit } from "./base/text/text.ts";
import { GAMES } from "./games.ts";
import type { UIManager } from "./ui-manager.ts";

/** Shows the parts of a view that every game shares. */
export function present(ui: UIManager, view: View): void {
    const { home, missions, settings, play, result } = view.content;
    ui.updateLanguage(view.language);
    ui.updateScreen(view.game, view.mode, view.screen);
    ui.updateSoundButton(view.sound);
    ui.updateMusicButton(view.comfort.music);
    ui.updateNightButton(view.night);
    ui.notice.update(view);
    ui.rival.update(view);
    ui.missionMark.update(view);
    const rank = (home ?? missions ?? result?.rewards)?.rank;
    if (rank) {
        ui.counters.set("rank", rank.rank);
        ui.counters.set("stars", rank.stars);
    }
    if (home) ui.home.update(home, view, ui.counters);
    if (home && ui.cards) show(ui.cards.together, home.hasTogether);
    if (settings) ui.cards?.settings.update(settings.volume, view.language, settings.server);
    ui.updateSpeed(view.speed, view.language);
    ui.updateCountdown(play?.countdown ?? null);
    ui.counters.set("best", view.best);
    const longestExact = result && exactLimit([view.score, view.best, result.ending.rival?.score ?? 0]);
    ui.counters.shortenPast(longestExact);

    if (view.screen === "home") ui.showStartScreen();
    else ui.hideStartScreen();

    if (view.screen === "paused" && play?.countdown === null) ui.showPauseMenu(play.canRestart);
    else ui.hidePauseMenu();

    if (result) {
        ui.updateFinalScore(view.score);
        ui.result.showRoom(view.online, view.table ? "rematch" : modeOf(GAMES, view).again);
        ui.result.showBest(view, result.ending);
        ui.result.showRival(result.ending.rival, longestExact);
        ui.showGameOver(result);
    } else {
        ui.updateScore(view.score);
        if (ui.isGameOverVisible()) ui.hideGameOver();
    }
}

/** The same, for a view of a run in which nothing else has changed. */
export function presentMotion(ui: UIManager, view: View): void {
    ui.rival.update(view);
    ui.updateScore(view.score);
}
