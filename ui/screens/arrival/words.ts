import type { ArrivalTrouble, GameId, Matter, Subject } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { mistakePhrase } from "../../base/text/mistakes.ts";
import { formatNumber, type Phrase, phrase } from "../../base/text/text.ts";

export type Question = Extract<Matter, { question: unknown }>["question"];

/** What the card says. */
export interface Words {
    heading: Phrase;
    /** The thing that has arrived: its picture, its name, and any detail. */
    thing?: [emoji: string, name: Node | string, ...details: (Node | string)[]];
    lines: Node[];
}

export function wordsOfQuestion({ subject, stake, stranger }: Question, games: Games): Words {
    const server = stranger ? [phrase("strangeServer"), create("bdi", "arrived-from", stranger)] : [];
    return {
        heading: subject.kind === "room" ? "joinItNow" : "openItNow",
        thing: describe(subject, games),
        lines: [...server, ...(stake ? [phrase(`stake-${stake}`)] : [])],
    };
}

export function wordsOfTrouble(trouble: ArrivalTrouble): Words {
    if (trouble.kind === "mistaken") return { heading: "linkFailed", lines: [mistakePhrase(trouble.mistake)] };
    if (!("name" in trouble)) return { heading: "linkFailed", lines: [phrase(`link-${trouble.kind}`)] };
    return {
        heading: "fileFailed",
        ...(trouble.name && { thing: ["📄", create("bdi", "", trouble.name)] }),
        lines: [phrase(trouble.kind === "unread" ? `file-${trouble.why}` : trouble.why)],
    };
}

function describe(subject: Subject, games: Games): NonNullable<Words["thing"]> {
    const where = (choice: { game: GameId; mode: string }): Node =>
        create("span", "", phrase(choice.game), " · ", phrase(modeOf(games, choice).name));
    const scored = (name: Phrase, score: number | null): Node[] =>
        score === null ? [] : [create("span", "", phrase(name), ` ${formatNumber(score)}`)];
    switch (subject.kind) {
        case "mode":
            return ["🎮", where(subject)];
        case "challenge": {
            const name = phrase(subject.score === null ? "friendsRun" : "challenge");
            return ["🎯", name, where(subject), ...scored("toBeat", subject.score)];
        }
        case "stage":
            return ["🗺️", phrase("stageNumber", "", String(subject.number))];
        case "made":
            return ["🛠️", phrase("aMadeStage"), ...scored("toBeat", subject.score)];
        case "room":
            return ["💌", create("span", "", phrase("room"), ` ${subject.code}`)];
        case "replay":
            return ["🎬", phrase("replay"), where(subject), ...scored("score", subject.score)];
    }
}
