import type { BoardPlace, EntryState, Refusal, Removal, Trouble } from "../../base/bridge/types.ts";
import { formatNumber, formatPercent, type Phrase, say } from "../../base/text/text.ts";
import { formatDuration } from "../../base/text/time.ts";

const REFUSALS: Partial<Record<Refusal, Phrase>> = {
    copied: "entryCopied",
    notToday: "entryOffDate",
    noSuchBoard: "entryOffRules",
    otherSeed: "entryOffRules",
    otherRules: "entryOffRules",
    tooLarge: "entryTooLong",
    tooLong: "entryTooLong",
    tooSlowToVerify: "entryTooLong",
};

export const REMOVALS: Record<Removal, Phrase> = {
    underWay: "removalUnderWay",
    done: "removalDone",
    failed: "removalFailed",
};

export function placeText({ rank, total, topPercent }: BoardPlace): string {
    const place = say("yourPlace", formatNumber(rank), formatNumber(total));
    return topPercent < 100 ? `${place} · ${say("topShare", formatPercent(topPercent))}` : place;
}

export function entryText(entry: EntryState): string {
    switch (entry.state) {
        case "waiting":
            return say("entryWaiting", formatDuration(entry.detail * 1000));
        case "sending":
            return say("entrySending");
        case "delayed":
            return say("entryDelayed");
        case "refused":
            return say(REFUSALS[entry.detail] ?? "entryRefused");
        case "placed":
            return placeText(entry.detail);
    }
}

export function troubleText(trouble: Trouble): string {
    if (typeof trouble === "string") return say(trouble === "noBoards" ? trouble : "boardUnreachable");
    const known: Partial<Record<Refusal, Phrase>> = { noSuchEntry: "entryGone", noSuchBoard: "entryOffRules" };
    return say(known[trouble.refused] ?? "boardUnreachable");
}
