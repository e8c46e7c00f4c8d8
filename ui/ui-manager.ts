import type { Look } from "./base/art/look.ts";
import { Mascot, onDressed, portrait } from "./base/art/mascot.ts";
import { bump, shake } from "./base/art/motion.ts";
import { fillPictures, setPicture } from "./base/art/pictures.ts";
import type { Send } from "./base/bridge/bridge.ts";
import type { Action, GameId, Language, ResultView, Screen, View } from "./base/bridge/types.ts";
import type { SharedUi } from "./base/component.ts";
import { find, findAll, isTyping, onChange, show } from "./base/dom.ts";
import { formatPercent, setLanguage } from "./base/text/text.ts";
import { Counters } from "./base/widgets/counters.ts";
import { ProgressBar } from "./base/widgets/progress-bar.ts";
import { hook } from "./base/widgets/widgets.ts";
import { GAMES } from "./games.ts";
import { poster } from "./poster-frame.ts";
import { HomeScreen } from "./screens/home/home-screen.ts";
import { MissionMark } from "./screens/hud/mission-mark.ts";
import { RivalPill } from "./screens/hud/rival.ts";
import { NoticeBar } from "./screens/notice/notice.ts";
import type { ResultCard } from "./screens/result/result-card.ts";
import type { SettingsCard } from "./screens/settings/settings-card.ts";
import { DRAWN_BY } from "./screens.ts";

type Listener = () => void;

/** What comes with the rest of the page. */
export interface Cards {
    result: ResultCard;
    settings: SettingsCard;
    /** The home's way to a match. */
    together: HTMLElement;
}

/** Every other screen is a menu. A run is left with 🏠. */
const SCREENS_WITHOUT_BACK: Screen[] = ["home", "ready", "playing", "paused", "over"];

/** Owns the static elements of index.html. It shows what it is told, and decides nothing. */
export class UIManager implements SharedUi {
    isLoading = false;
    cards: Cards | undefined;
    readonly counters = new Counters();
    readonly progressBar = new ProgressBar();
    readonly home: HomeScreen;
    readonly notice = new NoticeBar();
    readonly poster = poster;
    readonly rival = new RivalPill();
    readonly missionMark = new MissionMark();
    private readonly pauseMenu = find("#pause");
    private readonly scorePill = find("#score");

    constructor(send: Send) {
        this.home = new HomeScreen(GAMES, poster, send);
        find(".main", this.pauseMenu).prepend(new Mascot("asleep").root);
        onDressed(() => find("main").style.setProperty("--mascot", `url("${portrait("happy")}")`));
    }

    get result(): ResultCard {
        if (!this.cards) throw new Error("the rest of the page has not come");
        return this.cards.result;
    }

    /** Their words and pictures have come with them. */
    addCards(cards: Cards): void {
        this.cards = cards;
        setLanguage();
        fillPictures(".screen:not([hidden])", Promise.resolve());
    }

    readonly updateLoading = (isLoading: boolean, view: View): void => {
        this.isLoading = isLoading;
        this.home.play.update(isLoading, view);
    };

    readonly updateScreen = onChange((game: GameId, mode: string, screen: Screen) => {
        Object.assign(document.body.dataset, { game, mode, screen: hook(screen) });
        this.showWhatApplies();
        show(find("#back"), !SCREENS_WITHOUT_BACK.includes(screen));
    });

    readonly updateLanguage = onChange((language: Language) => {
        setLanguage(language);
        this.counters.redraw();
    });

    readonly updateSoundButton = onChange((isEnabled: boolean) => {
        this.updateToggle("sound", isEnabled, isEnabled ? "🔊" : "🔈");
    });

    readonly updateMusicButton = onChange((isOn: boolean) => this.updateToggle("music", isOn, "🎵"));

    readonly updateNightButton = onChange((isNight: boolean) => {
        document.documentElement.classList.toggle("night", isNight);
        this.updateToggle("night", isNight, isNight ? "🌙" : "☀️");
    });

    readonly updateSpeed = onChange((percent: number, _language: Language) => {
        for (const mark of findAll(".slowed")) {
            mark.hidden = percent === 100;
            if (percent < 100) find("b", mark).textContent = formatPercent(percent);
        }
    });

    readonly updateCountdown = onChange((count: number | null) => {
        const countdown = find("#countdown");
        countdown.hidden = count === null;
        countdown.textContent = String(count ?? "");
        if (count !== null) bump(countdown, 1.6);
    });

    readonly updateLevelEmojis = onChange((current: string, next: string | null, look: Look) => {
        find<HTMLImageElement>("#level-emoji img").src = look.url(current);
        find<HTMLImageElement>("#next-emoji img").src = look.url(next ?? "\u{1f3c1}");
        bump(find("#level-emoji"), 1.5);
    });

    showWhatApplies(): void {
        const { game = "", mode = "", screen = "" } = document.body.dataset;
        const excludes = (list: string | undefined, name: string): boolean => list?.split(" ").includes(name) === false;
        for (const element of findAll("[data-for], [data-in], [data-on]")) {
            const { dataset } = element;
            show(element, !excludes(dataset.for, game) && !excludes(dataset.in, mode) && !excludes(dataset.on, screen));
        }
    }

    updateScore(score: number): void {
        const change = this.counters.set("score", score);
        if (change > 0) bump(this.scorePill, 1.12);
        if (change < 0 && score > 0) shake(this.scorePill);
    }

    updateFinalScore(score: number): void {
        this.counters.set("score", score);
    }

    updateProgressBar(value: number, level: number, maxLevel: number): void {
        this.counters.set("level", level);
        this.progressBar.label(value, level === maxLevel);
    }

    showStartScreen(): void {
        this.home.show(true);
    }

    hideStartScreen(): void {
        this.home.show(false);
    }

    showGameOver(result: ResultView): void {
        this.result.show(result);
    }

    hideGameOver(): void {
        this.result.hide();
    }

    isGameOverVisible(): boolean {
        return this.cards?.result.root.hidden === false;
    }

    showPauseMenu(canRestart: boolean): void {
        show(find("[data-action=restart]", this.pauseMenu), canRestart);
        show(this.pauseMenu, true);
    }

    hidePauseMenu(): void {
        show(this.pauseMenu, false);
    }

    isPauseMenuVisible(): boolean {
        return !this.pauseMenu.hidden;
    }

    onButtonClick(action: Action | "music", listener: Listener): void {
        for (const button of findAll(`button[data-action=${action}]`)) button.addEventListener("click", listener);
    }

    /** A button that has a screen's name opens that screen. Home is an action, since it also ends a run. */
    onScreenChosen(listener: (screen: Screen) => void): void {
        for (const screen of (Object.keys(DRAWN_BY) as Screen[]).filter((screen) => screen !== "home")) {
            for (const button of findAll(`button[data-action=${hook(screen)}]`))
                button.addEventListener("click", () => listener(screen));
        }
    }

    onStartButtonClick(listener: Listener): void {
        this.home.play.onPress = listener;
    }

    onRestartButtonClick(listener: Listener): void {
        this.onButtonClick("restart", listener);
    }

    /** The button that continues a lost run. */
    onRestartAdButtonClick(listener: Listener): void {
        this.onButtonClick("continue", listener);
    }

    onSoundButtonClick(listener: Listener): void {
        this.onButtonClick("sound", listener);
    }

    onPauseButtonClick(listener: Listener): void {
        this.onButtonClick("pause", listener);
    }

    onResumeButtonClick(listener: Listener): void {
        this.onButtonClick("resume", listener);
    }

    setupWindowEvents(onPause: Listener, onResume: Listener): void {
        for (const type of ["blur", "pagehide"]) addEventListener(type, onPause);
        addEventListener("focus", onResume);
        for (const type of ["blur", "focus"]) {
            addEventListener(type, () => document.body.classList.toggle("unfocused", type === "blur"));
        }
        document.addEventListener("visibilitychange", () => (document.hidden ? onPause() : onResume()));

        for (const type of ["contextmenu", "dragstart", "selectstart", "gesturestart"]) {
            document.addEventListener(type, (event) => isTyping(event) || event.preventDefault());
        }
        addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
        // A clicked button lets go of the focus, or the next Space would press it again instead of starting a run.
        addEventListener("click", (event) => {
            if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
        });
    }

    private updateToggle(action: Action | "music", isOn: boolean, emoji: string): void {
        for (const button of findAll(`button[data-action=${action}]`)) {
            button.setAttribute("aria-pressed", String(isOn));
            setPicture(find("img", button), emoji);
        }
    }
}
