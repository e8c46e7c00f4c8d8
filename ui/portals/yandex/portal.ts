import pictures from "virtual:art/portals/yandex";
import { addPictures } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { AdKind, AdSignal, CloudUpload, PageCommand, Prompt, Screen, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import type { AccountId, CloudData } from "./account.ts";
import { AdSign } from "./ad-sign.ts";
import { Board, boardOf } from "./board.ts";
import type { Opening } from "./opening.ts";
import { Chore } from "./pacing.ts";
import { SDKManager } from "./sdk-manager.ts";

/** A sync reads once, and one that writes makes two more calls. Of those, 100 are allowed in five minutes. */
const SYNC_GAP_MS = 6500;
/** Of a damaged save, this many characters are kept aside, if there is room. */
const LONGEST_DAMAGED = 10_000;
/** In bytes of JSON, of which a character takes six at most. */
const LARGEST_DATA = 200_000;
/** A run and its result have the whole screen, so that the banner does not come and go with each retry. */
const BANNER_FREE: Screen[] = ["connecting", "ready", "playing", "paused", "over", "replay"];

addPictures(pictures);

/** Runs the engine's commands on Yandex Games, and reports back what the platform does. */
export class Portal implements Component {
    private readonly send: Send;
    private readonly sdk: SDKManager;
    private readonly board: Board;
    private readonly syncing = new Chore("syncing the save", SYNC_GAP_MS, () =>
        this.sdk.reviseCloud((data) => this.merge(data)),
    );
    private readonly adSign = new AdSign();
    private isShown = false;
    private isPlaying = false;
    /** A result is showing, with no ad over it. */
    private isAtResult = false;
    private upload: CloudUpload | null = null;

    constructor(context: PageContext, opening: Opening) {
        const { send } = context;
        this.send = send;
        const onPlayerChanged = (): void => {
            this.syncing.request();
            this.board.refresh();
        };
        const onAccount = (account: AccountId): void =>
            send({ portal: account === undefined ? "accountUnknown" : { account } });
        const onReady = (language: string): void => send({ portal: { ready: { language } } });
        const onPaused = (portalPaused: boolean): void => send({ portalPaused });
        const onShown = (payload: string | null): void => {
            this.isShown = true;
            context.setClock(this.sdk.offers.now);
            if (payload) send({ portal: { payload } });
            void this.sdk.offers.getFlags().then((flags) => send({ portal: { flags } }));
        };
        this.sdk = new SDKManager({ onReady, onShown, onPaused, onPlayerChanged, onAccount }, opening);
        this.board = new Board(this.sdk, context);
        this.sdk.onScoreSubmitted = () => this.board.refresh();
        addEventListener("pointerdown", ({ isTrusted }) => isTrusted && this.reportPress(), { capture: true });
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) return;
            this.sdk.doubtPlayer();
            this.syncing.request();
        });
    }

    draw(view: View): void {
        if (!view.hasPortal) return;
        this.isPlaying = view.screen === "playing";
        if (this.isPlaying) this.sdk.startGameplay();
        else this.sdk.stopGameplay();
        this.isAtResult = view.content.result?.isArmed === true;
        if (this.isShown) this.sdk.offers.setBanner(!BANNER_FREE.includes(view.screen));
        this.adSign.draw(view);
        this.board.draw(view);
    }

    run(command: Exclude<PageCommand, { type: "vibrate" | "markMissions" }>): void {
        if (command.type === "showAd") this.showAd(command.id, command.kind);
        else if (command.type === "submitScore") this.sdk.submitScore(boardOf(command.board), command.score);
        else if (command.type === "prompt") void this.prompt(command.choices);
        else if (command.type === "readCloud") this.syncing.request();
        else this.upload = command.upload;
    }

    private async prompt(choices: Prompt[]): Promise<void> {
        const prompted = await this.sdk.offers.prompt(choices, () => this.isAtResult);
        if (prompted) this.send({ portal: { prompted } });
    }

    /** The SDK does not always say that an ad or a pause has ended. During play, neither is holding anything up. */
    private reportPress(): void {
        if (!this.isPlaying) this.send({ portal: "pressed" });
    }

    private showAd(id: number, kind: AdKind): void {
        const report = (signal: AdSignal) => () => {
            this.adSign.show(false);
            this.send({ portal: { ad: { id, signal } } });
        };
        const callbacks = {
            onOpen: report("opened"),
            onRewarded: report("rewarded"),
            onClose: report("closed"),
            onError: report("failed"),
        };
        const show = kind === "rewarded" ? this.sdk.showRewardedVideo : this.sdk.showFullscreenAdv;
        this.adSign.show(true);
        if (!show.call(this.sdk, callbacks)) callbacks.onError();
    }

    /** The engine does the merging. The web engine has answered by the time that `send` returns. */
    private merge({ later, ...data }: CloudData): CloudData | undefined {
        const text = (value: unknown): string | null =>
            value == null ? null : typeof value === "string" ? value : JSON.stringify(value);
        this.send({ portal: { cloud: { profile: text(data.profile), later: text(later) } } });
        const { upload } = this;
        this.upload = null;
        if (!upload) return undefined;
        const written = { ...data, profile: upload.profile, damaged: "" };
        const room = Math.max(0, LARGEST_DATA - new Blob([JSON.stringify(written)]).size) / 6;
        const damaged = (upload.damaged ?? text(data.damaged))?.slice(0, Math.min(room, LONGEST_DAMAGED));
        return { ...written, damaged };
    }
}
