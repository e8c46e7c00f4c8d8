const en = {
    wardrobe: "Wardrobe",
    itemsOwned: "Yours: {0} / {1}",
    isNewItem: "New",

    bubbleShelf: "Bubbles",
    burstShelf: "Bursts",
    birdShelf: "Birds",
    trailShelf: "Trails",
    outfitShelf: "Outfits",
    stampShelf: "Stamps",

    byRank: "Rank {0}",
    byBoss: "Boss of stage {0}",
    byBronze: "Bronze in Flap",
    bySilver: "Silver in Flap",
    byGold: "Gold in Flap",
    byPlatinum: "Platinum in Flap",
    byDays: "Dailies on {0} days",
    byGoldDailies: "Gold in a daily ×{0}",
    byAlbum: "A full album",
};

const ru: typeof en = {
    wardrobe: "Гардероб",
    itemsOwned: "Собрано {0} / {1}",
    isNewItem: "Новое",

    bubbleShelf: "Пузыри",
    burstShelf: "Брызги",
    birdShelf: "Птицы",
    trailShelf: "Следы",
    outfitShelf: "Наряды",
    stampShelf: "Штампы",

    byRank: "Ранг {0}",
    byBoss: "Босс этапа {0}",
    byBronze: "Бронза в «Лети!»",
    bySilver: "Серебро в «Лети!»",
    byGold: "Золото в «Лети!»",
    byPlatinum: "Платина в «Лети!»",
    byDays: "Вызов дня: {0} дн.",
    byGoldDailies: "Золото дня ×{0}",
    byAlbum: "Полный альбом",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        wardrobe: typeof en;
    }
}

export const PHRASES = { en, ru };
