const en = {
    today: "Today",
    streak: "Days in a row",
    slowBest: "Best, slowed",
    dailyNote: "The same run for everyone, and no continues.",
    medalWon: "Won",
    daysPlayed: "Days played: {0}",
    daysReward: "Play on any {1} days to win: {0}",
    friendsSeed: "A friend’s seed",
    playSeed: "Play seed",
};

const ru: typeof en = {
    today: "Сегодня",
    streak: "Дней подряд",
    slowBest: "Замедленно",
    dailyNote: "У всех одна и та же игра. Продолжить нельзя.",
    medalWon: "Получена",
    daysPlayed: "Сыграно дней: {0}",
    daysReward: "Награда за {1}-й день: {0}",
    friendsSeed: "Код игры от друга",
    playSeed: "По коду",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        daily: typeof en;
    }
}

export const PHRASES = { en, ru };
