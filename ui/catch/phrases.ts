const en = {
    orchard: "Orchard",
    beach: "Beach",
    kitchen: "Kitchen",
    forest: "Night forest",
    snow: "Snow",
    space: "Space",
    noScenery: "The new scenery hasn’t loaded yet",
};

const ru: typeof en = {
    orchard: "Сад",
    beach: "Пляж",
    kitchen: "Кухня",
    forest: "Ночной лес",
    snow: "Снега",
    space: "Космос",
    noScenery: "Новый фон пока не загрузился",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        catch: typeof en;
    }
}

export const PHRASES = { en, ru };
