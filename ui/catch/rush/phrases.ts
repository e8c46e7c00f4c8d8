const en = {
    slideThrough: "Slide",
    timeLeft: "Seconds left",
    combo: "Combo",
    lead: "Against your best",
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
    "twist-rain": "Rain: all falls from above",
    "twist-spin": "Spin: every shape turns",
    "twist-gold": "Gold rush: three in each shape",
    "twist-thorns": "Thorns: more spikes, at once",
    "twist-fever": "Fever: frenzies come sooner",
    "twist-breeze": "Breeze: the shapes swing",
    "twist-feast": "Feast: only the large shapes",
};

const ru: typeof en = {
    slideThrough: "Проведи",
    timeLeft: "Осталось секунд",
    combo: "Комбо",
    lead: "Отрыв от рекорда",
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
    "twist-rain": "Дождь: всё падает сверху",
    "twist-spin": "Карусель: фигуры кружатся",
    "twist-gold": "Клад: по три золотых в фигуре",
    "twist-thorns": "Шипы: колючки с самого начала",
    "twist-fever": "Азарт: кураж приходит раньше",
    "twist-breeze": "Ветер: фигуры качаются",
    "twist-feast": "Пир: только большие фигуры",
};

declare module "../../base/text/text.ts" {
    interface PhraseSets {
        rush: typeof en;
    }
}

export const PHRASES = { en, ru };
