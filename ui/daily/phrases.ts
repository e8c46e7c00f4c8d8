const en = {
    today: "Today",
    streak: "Days in a row",
    slowBest: "Best, slowed",
    dailyNote: "The same run for everyone, and no continues.",
    friendsSeed: "A friend’s seed",
    playSeed: "Play this seed",
    badSeed: "A seed is a whole number, like 123456.",
    otherMode: "That result is from another mode. Go back and choose that one first.",
};

const ru: typeof en = {
    today: "Сегодня",
    streak: "Дней подряд",
    slowBest: "Медленно",
    dailyNote: "Одна игра для всех, и никаких продолжений.",
    friendsSeed: "Код игры друга",
    playSeed: "Играть по этому коду",
    badSeed: "Код игры — это число, например 123456.",
    otherMode: "Этот результат из другого режима. Вернись и сначала выбери его.",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        daily: typeof en;
    }
}

export const PHRASES = { en, ru };
