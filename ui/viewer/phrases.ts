const en = {
    replay: "Replay",
    position: "Position",
    allLooks: "4 looks",
};

const ru: typeof en = {
    replay: "Запись",
    position: "Позиция",
    allLooks: "4 стиля",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        viewer: typeof en;
    }
}

export const PHRASES = { en, ru };
