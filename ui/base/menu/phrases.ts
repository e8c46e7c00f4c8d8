const en = {
    back: "Back",
    album: "Album",
    dailyMark: "daily",
    notVerifiable: "not verifiable",
    bundled: "Fluent",
    twemoji: "Twemoji",
    system: "System",
    ascii: "ASCII",
};

const ru: typeof en = {
    back: "Назад",
    album: "Альбом",
    dailyMark: "вызов дня",
    notVerifiable: "не проверить",
    bundled: "Fluent",
    twemoji: "Twemoji",
    system: "Системные",
    ascii: "ASCII",
};

declare module "../text/text.ts" {
    interface PhraseSets {
        menu: typeof en;
    }
}

export const PHRASES = { en, ru };
