const en = {
    creditArt: "Fluent Emoji © Microsoft, MIT licence",
    creditTwemoji: "Twemoji © Twitter and contributors, CC BY 4.0",
    creditFont: "Nunito © The Nunito Project Authors, OFL",
};

const ru: typeof en = {
    creditArt: "Fluent Emoji © Microsoft, лицензия MIT",
    creditTwemoji: "Twemoji © Twitter и соавторы, CC BY 4.0",
    creditFont: "Nunito © The Nunito Project Authors, OFL",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        looks: typeof en;
    }
}

export const PHRASES = { en, ru };
