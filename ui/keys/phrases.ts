const en = {
    up: "Up",
    left: "Left",
    down: "Down",
    right: "Right",
    action: "Action",
    face: "Face",
    brush: "Brush",
    pressAKey: "Press the new key, or Esc to keep the old one.",
    keyRefused: "{0} has a job already. Press another key, or Esc.",
    fixedKeys: "The arrows, Enter and Esc always work. So does a gamepad.",
    resetKeys: "Reset",
};

const ru: typeof en = {
    up: "Вверх",
    left: "Влево",
    down: "Вниз",
    right: "Вправо",
    action: "Действие",
    face: "Рожица",
    brush: "Кисть",
    pressAKey: "Нажми новую клавишу или Esc, чтобы оставить прежнюю.",
    keyRefused: "Клавиша {0} занята. Нажми другую или Esc.",
    fixedKeys: "Стрелки, Enter и Esc работают всегда. Геймпад тоже.",
    resetKeys: "Сбросить",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        keys: typeof en;
    }
}

export const PHRASES = { en, ru };
