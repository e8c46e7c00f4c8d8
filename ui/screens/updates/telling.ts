import type { Mood } from "../../base/art/mascot.ts";
import type { UpdateFailure, UpdateState, UpdatesView } from "../../base/bridge/types.ts";
import type { Phrase } from "../../base/text/text.ts";

export interface Telling {
    mood: Mood;
    /** Its `{0}` is the newer version. */
    heading: Phrase;
    line?: Phrase;
    /** The green button's caption. */
    proceed?: Phrase;
    /** The caption of the button that puts it off. */
    later?: Phrase;
}

const OFFER = { line: "updateKeeps", proceed: "updateNow", later: "updateLater" } as const;

const STATES: Record<Exclude<UpdateState["name"], "failed">, Telling> = {
    checking: { mood: "content", heading: "updateChecking" },
    newest: { mood: "happy", heading: "updateNone" },
    offered: { mood: "amazed", heading: "updateFound", ...OFFER },
    downloading: { mood: "munch", heading: "updateDownloading", line: "updateMeanwhile", later: "updateCancel" },
    downloaded: { mood: "happy", heading: "updateFound", ...OFFER },
    installing: { mood: "chew", heading: "updateInstalling", line: "updatePassword" },
    installed: { mood: "joy", heading: "updateInstalled", proceed: "updateRestart", later: "updateLater" },
    restarting: { mood: "joy", heading: "updateInstalled" },
};

const FAILURES: Record<UpdateFailure, Phrase> = {
    unanswered: "updateUnanswered",
    cut: "updateCut",
    untrusted: "updateUntrusted",
    refused: "updateRefused",
    notInstalled: "updateNotInstalled",
};

export function tellingOf({ state, awaitsSaving }: UpdatesView): Telling {
    const trouble = { mood: "sad", heading: "updateFailed", later: "updateLater" } as const;
    if (awaitsSaving) return { ...trouble, line: "updateUnsaved" };
    if (state.name === "failed") return { ...trouble, line: FAILURES[state.detail], proceed: "tryAgain" };
    return STATES[state.name];
}
