const en = {
    found: "Found",
};

const ru: typeof en = {
    found: "Найдено",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        album: typeof en;
    }
}

export const PHRASES = { en, ru };
