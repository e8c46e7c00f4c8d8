const en = {
    speedNote: "Slower runs have their own best, and stay off the leaderboards. Online is always at full speed.",
    calm: "Less motion",
    contrast: "High contrast",
    vibration: "Vibration",
};

const ru: typeof en = {
    speedNote: "У замедленных игр свой рекорд, и в таблицу лидеров они не идут. По сети скорость всегда полная.",
    calm: "Меньше движения",
    contrast: "Высокий контраст",
    vibration: "Вибрация",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        comfort: typeof en;
    }
}

export const PHRASES = { en, ru };
