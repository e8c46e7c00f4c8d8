const en = {
    map: "Map",
    next: "Next",
    starCount: "Stars: {0}",
    stageNumber: "Stage {0}",
    secondsCount: "{0} s",
    secondsLeft: "Seconds left",
    heartsLeft: "Hearts",
    comboLength: "Combo",
    cleared: "Cleared!",
    theEnd: "Journey’s end!",
    outOfHearts: "Out of hearts",
    slowerTry: "Try it slower",
    slowerEarns: "It still earns stars",
    slowedStars: "Earned at a slower speed",
    thirdStarLost: "A continue costs the third star",
    "ask-collect": "Catch {0}",
    "ask-score": "Score {0}",
    "ask-survive": "Keep them safe for {0} s",
    "ask-combo": "Reach a combo of {0}",
    "ask-recipe": "Make {0}",
    "ask-boss": "Beat the boss",
    "ask-unhurt": "Lose no heart",
    "ask-spare": "Finish with {0} s left",
    "trick-crawl": "Pop it from the tail",
    "trick-throw": "Strike just after it throws",
    "trick-steal": "Get there before it does",
    "trick-hide": "Remember where it was flying",
    "trick-split": "Catch the pieces before they return",
    spoiled: "Start again",
};

const ru: typeof en = {
    map: "Карта",
    next: "Дальше",
    starCount: "Звёзд: {0}",
    stageNumber: "Этап {0}",
    secondsCount: "{0} с",
    secondsLeft: "Осталось секунд",
    heartsLeft: "Сердца",
    comboLength: "Комбо",
    cleared: "Пройдено!",
    theEnd: "Путь пройден!",
    outOfHearts: "Сердца кончились",
    slowerTry: "Сыграть помедленнее",
    slowerEarns: "Звёзды засчитаются",
    slowedStars: "Получено на замедлении",
    thirdStarLost: "Продолжение отнимает третью звезду",
    "ask-collect": "Поймай {0}",
    "ask-score": "Набери очков: {0}",
    "ask-survive": "Береги их {0} с",
    "ask-combo": "Собери комбо {0}",
    "ask-recipe": "Приготовь {0}",
    "ask-boss": "Одолей босса",
    "ask-unhurt": "Не теряй сердец",
    "ask-spare": "Оставь {0} с в запасе",
    "trick-crawl": "Лопай с хвоста",
    "trick-throw": "Бей сразу после броска",
    "trick-steal": "Успей раньше него",
    "trick-hide": "Запомни, куда он летел",
    "trick-split": "Лови осколки, пока не вернулись",
    spoiled: "Заново",
};

declare module "../../base/text/text.ts" {
    interface PhraseSets {
        journey: typeof en;
        /** These are in the stages' data. */
        stages: Record<`${"name" | "idea"}-${number}`, string>;
    }
}

export const PHRASES = { en, ru };
