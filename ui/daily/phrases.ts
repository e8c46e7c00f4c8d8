const en = {
    today: "Today",
    streak: "Days in a row",
    slowBest: "Best, slowed",
    dailyNote: "The same run for everyone, and no continues.",
    friendsSeed: "A friend’s seed",
    playSeed: "Play seed",
};

const ru: typeof en = {
    today: "Сегодня",
    streak: "Дней подряд",
    slowBest: "Замедленно",
    dailyNote: "У всех одна и та же игра. Продолжить нельзя.",
    friendsSeed: "Код игры от друга",
    playSeed: "По коду",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        daily: typeof en;
    }
}

export const PHRASES = { en, ru };
