const en = {
    trekStretch: "Stretch",
    trekPipes: "Pipes",
    trekStars: "Stars",
    trekNext: "Next",
    trekTwists: "Twists met",
    trekShieldHint: "Forgives one hit",
    "trek-calm": "Off we go!",
    "trek-calm-hint": "A star is worth {0} points",
    "trek-tide": "Tide",
    "trek-tide-hint": "The pipes rise and sink",
    "trek-squeeze": "Squeeze",
    "trek-squeeze-hint": "The gaps close in",
    "trek-wind": "Tailwind",
    "trek-wind-hint": "Everything comes faster",
    "trek-tunnels": "Tunnels",
    "trek-tunnels-hint": "Keep a steady beat",
    "trek-moon": "Moon",
    "trek-moon-hint": "You are light: flap less",
    "trek-dark": "Darkness",
    "trek-dark-hint": "Fly between the lamps",
    "trek-gusts": "Gusts",
    "trek-gusts-hint": "They blow you up and down",
    "trek-stairs": "Stairs",
    "trek-stairs-hint": "One step after another",
    "trek-rain": "Rain",
    "trek-rain-hint": "Wet wings: flap more",
};

const ru: typeof en = {
    trekStretch: "Участок",
    trekPipes: "Трубы",
    trekStars: "Звёзды",
    trekNext: "Дальше",
    trekTwists: "Найденные сюрпризы",
    trekShieldHint: "Простит один удар",
    "trek-calm": "В путь!",
    "trek-calm-hint": "Звезда — это +{0} к счёту",
    "trek-tide": "Прилив",
    "trek-tide-hint": "Трубы ходят вверх и вниз",
    "trek-squeeze": "Теснина",
    "trek-squeeze-hint": "Проходы сужаются",
    "trek-wind": "Ветер",
    "trek-wind-hint": "Полёт станет быстрее",
    "trek-tunnels": "Тоннели",
    "trek-tunnels-hint": "Держи ровный ритм",
    "trek-moon": "Луна",
    "trek-moon-hint": "Здесь легко: маши реже",
    "trek-dark": "Темнота",
    "trek-dark-hint": "Лети между огнями",
    "trek-gusts": "Вихри",
    "trek-gusts-hint": "Сносят вверх и вниз",
    "trek-stairs": "Ступени",
    "trek-stairs-hint": "Шаг за шагом",
    "trek-rain": "Ливень",
    "trek-rain-hint": "Крылья мокрые: маши чаще",
};

declare module "../../base/text/text.ts" {
    interface PhraseSets {
        trek: typeof en;
    }
}

export const PHRASES = { en, ru };
