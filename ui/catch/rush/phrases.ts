const en = {
    slideThrough: "Slide",
    timeLeft: "Seconds left",
    combo: "Combo",
    lead: "Ahead by",
    go: "Go!",
    frenzy: "Frenzy!",
    finale: "Finale!",
    newGold: "New gold",
    grade: "Grade",
    longestCombo: "Longest combo",
    accuracy: "Accuracy",
    nextGrade: "Next grade",
    "lesson-slide": "Slide through the fruit!",
    "lesson-keys": "Hold {0} and move",
    "lesson-gold": "Gold is worth three",
    "lesson-avoid": "Steer round the spikes",
    "lesson-combo": "Keep catching to multiply",
};

const ru: typeof en = {
    slideThrough: "Проведи",
    timeLeft: "Осталось секунд",
    combo: "Комбо",
    lead: "Отрыв",
    go: "Вперёд!",
    frenzy: "Кураж!",
    finale: "Финал!",
    newGold: "Новое золото",
    grade: "Оценка",
    longestCombo: "Лучшее комбо",
    accuracy: "Точность",
    nextGrade: "Оценка выше",
    "lesson-slide": "Проведи по фруктам!",
    "lesson-keys": "Зажми «{0}» и веди",
    "lesson-gold": "Золотые стоят втрое больше",
    "lesson-avoid": "Обходи колючки",
    "lesson-combo": "Лови подряд — очки умножатся",
};

declare module "../../base/text/text.ts" {
    interface PhraseSets {
        rush: typeof en;
    }
}

export const PHRASES = { en, ru };
