const en = {
    anyGame: "Any game",
    swap: "Swap",
    missionFinished: "Done",
    toNextRank: "to rank {0}",
    topRank: "You have the top rank!",
    newRank: "New rank!",
    newStickers: "New stickers",
    medalAt: "Daily medal at {0}",
    newItem: "New!",
    wear: "Wear it",
    wearing: "It’s on!",
    tryNext: "Try next",
    tryJourney: "Clear stages and win stars",
    tryDaily: "Win a medal in today’s challenge",
    "use-bird": "A bird for Flap",
    "use-trail": "A trail for Flap",
    "use-outfit": "An outfit for World",
    "use-stamp": "Stamps for World",
    "use-bubble": "Bubbles for Catch",
    "use-burst": "A burst for Catch",
};

const ru: typeof en = {
    anyGame: "Любая игра",
    swap: "Сменить",
    missionFinished: "Готово",
    toNextRank: "до ранга {0}",
    topRank: "У тебя высший ранг!",
    newRank: "Новый ранг!",
    newStickers: "Новые наклейки",
    medalAt: "Медаль дня — за {0}",
    newItem: "Обновка!",
    wear: "Надеть",
    wearing: "Надето!",
    tryNext: "Попробуй",
    tryJourney: "Проходи этапы, собирай звёзды",
    tryDaily: "Возьми медаль в вызове дня",
    "use-bird": "Птица в «Лети!»",
    "use-trail": "След в «Лети!»",
    "use-outfit": "Наряд на Поляне",
    "use-stamp": "Штампы на Поляне",
    "use-bubble": "Пузыри в «Лови!»",
    "use-burst": "Брызги в «Лови!»",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        missions: typeof en;
    }
}

export const PHRASES = { en, ru };
