const en = {
    recent: "Recent scores",
    last: "last:",
    nothingYet: "Play, and your scores will appear here.",
    watchBest: "Best",
    watchLatest: "Latest",
    openReplay: "Open a replay",
};

const ru: typeof en = {
    recent: "Результаты",
    last: "последний:",
    nothingYet: "Сыграй, и здесь появятся твои результаты.",
    watchBest: "Лучшая игра",
    watchLatest: "Последняя игра",
    openReplay: "Открыть запись",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        records: typeof en;
    }
}

export const PHRASES = { en, ru };
