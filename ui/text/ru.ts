import type { EN } from "./en.ts";

export const RU: typeof EN = {
    arcade: "Эмодзи-аркада",
    catch: "Лови!",
    catchGood: "Лови",
    catchBad: "Не трогай",

    start: "Играть",
    pause: "Пауза",
    resume: "Продолжить",
    restart: "Ещё раз",
    continue: "Продолжить",
    home: "В меню",
    sound: "Звук",
    night: "Ночной режим",
    settings: "Настройки",
    dismiss: "Закрыть",

    score: "Счёт",
    best: "Рекорд",
    newBest: "Новый рекорд!",
    lost: "Игра окончена",
    won: "Победа!",
    paused: "Пауза",
    continuesUsed: "Продолжений",
    free: "бесплатно",

    level: "Уровень",
    progress: "Шкала уровня",
    fast: "Двойная скорость!",
    slow: "Тише едешь…",
    victoryLap: "Круг почёта!",
    tap: "Нажимай на фрукты!",
    avoid: "Не трогай колючие",
    fillBar: "Заполни шкалу, пока она не опустела",
    newest: "Золотые — самые ценные",

    volume: "Громкость",
    language: "Язык",
    keys: "P пауза · M звук · N ночь",
    creditArt: "Fluent Emoji © Microsoft, лицензия MIT",
    creditFont: "Nunito © The Nunito Project Authors, OFL",

    restored: "Сохранение было повреждено. Восстановлена последняя целая копия.",
    reset: "Сохранение было повреждено, поэтому игра началась заново. Старое отложено отдельно.",
    newer: "Сохранение сделано в более новой версии. Обнови игру, а пока прогресс не сохраняется.",
    cannotSave: "Сейчас не получается сохранить прогресс. Играть всё равно можно.",
};
