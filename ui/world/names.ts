import type { Language, Name } from "../base/bridge/types.ts";

/** Sixteen of each. The Russian nouns are all masculine, so that every adjective agrees with every one. */
const WORDS: Record<Language, [adjectives: string, nouns: string]> = {
    en: [
        "Brave Jolly Swift Sly Fuzzy Lucky Mighty Dizzy Sunny Tiny Wild Cosy Bouncy Clever Noisy Shiny",
        "Pickle Muffin Otter Panda Noodle Badger Waffle Gecko Turnip Walrus Donut Puffin Bagel Koala Radish Yak",
    ],
    ru: [
        "Смелый Бодрый Шустрый Хитрый Мягкий Везучий Могучий Чудной Рыжий Юный Дикий Милый Ловкий Умный Шумный Яркий",
        "Огурец Кекс Бобр Енот Пончик Барсук Блин Геккон Укроп Морж Пряник Ёжик Бублик Хомяк Редис Як",
    ],
};

export function nameOf(name: Name, language: Language): string {
    const [adjectives, nouns] = WORDS[language].map((words) => words.split(" "));
    return `${adjectives?.[name >> 4]} ${nouns?.[name & 15]}`;
}
