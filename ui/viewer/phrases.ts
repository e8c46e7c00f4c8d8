const en = {
    replay: "Replay",
    position: "Position",
    allLooks: "All four looks",
};

const ru: typeof en = {
    replay: "Запись",
    position: "Позиция",
    allLooks: "Все четыре стиля",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        viewer: typeof en;
    }
}

export const PHRASES = { en, ru };
