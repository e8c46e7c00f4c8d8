import { LANGUAGES, type Language, type Screen, type View } from "./base/bridge/types.ts";
import type { PageContext } from "./base/component.ts";
import { fetchFirstWords, fetchLanguage } from "./base/text/text.ts";
import { setWaiting } from "./base/waiting.ts";

/** One that takes longer is shown whenever it comes. */
const LONGEST_WAIT_MS = 4000;

/** Keeps the page in the language that it has, until the one that the engine names has come. */
export class LanguageLoader {
    private shown: Language =
        navigator.languages.flatMap((locale) => LANGUAGES.filter((code) => code === locale.split("-")[0]))[0] ?? "en";
    private wanted: Language | undefined;
    private screen: Screen = "home";
    private coming: Promise<unknown> | undefined;
    /** Most often the engine will ask for the browser's, so that comes while the engine does. No view is drawn before. */
    readonly first = fetchFirstWords(this.shown)
        .catch(() => this.fetchWhole())
        .catch(() => {
            this.shown = "en";
            return this.fetchWhole();
        });

    constructor(private readonly send: PageContext["send"]) {}

    /** The same view, in a language that is here. */
    adapt(view: View): View {
        this.screen = view.screen;
        if (view.language !== this.wanted) this.fetch(view.language);
        return view.language === this.shown ? view : { ...view, language: this.shown };
    }

    /** Resolves once the language that is now wanted has come, has failed to, or is taking too long. */
    async settled(): Promise<void> {
        if (this.coming)
            await Promise.race([this.coming, new Promise((giveUp) => setTimeout(giveUp, LONGEST_WAIT_MS))]);
    }

    /** At first the page has only a few words of its language. */
    fetchWhole(): Promise<unknown> | undefined {
        return fetchLanguage(this.shown);
    }

    private fetch(language: Language): void {
        const show = (): void => {
            if (this.wanted === language) this.shown = language;
        };
        const onLoaded = (): void => {
            show();
            this.send("loaded");
        };
        // Only someone who has just asked for it is told. Anyone else can play in the language that there is.
        const onFailed = (): void => {
            if (this.wanted === language && this.screen === "settings") this.send("loadFailed");
        };
        this.wanted = language;
        this.coming = language === this.shown ? undefined : fetchLanguage(language)?.then(onLoaded, onFailed);
        if (!this.coming) show();
        setWaiting("language", this.coming !== undefined && this.screen === "settings");
        void this.coming?.then(() => this.wanted === language && setWaiting("language", false));
    }
}
