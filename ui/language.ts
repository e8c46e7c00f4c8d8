import { LANGUAGES, type Language, type View } from "./base/bridge/types.ts";
import type { StageContext } from "./base/stage.ts";
import { fetchLanguage } from "./base/text/text.ts";

/** Keeps the page in the language that it has, until the one that the engine names has come. */
export class LanguageLoader {
    private shown: Language = LANGUAGES.find((code) => code === navigator.language.slice(0, 2)) ?? "en";
    private wanted: Language | undefined;
    private coming: Promise<unknown> | undefined;
    /** Most often the engine will ask for the browser's, so that comes while the engine does. No view is drawn before. */
    readonly first = fetchLanguage(this.shown)?.catch(() => {
        this.shown = "en";
        return fetchLanguage("en");
    });

    constructor(private readonly send: StageContext["send"]) {}

    /** The same view, in a language that is here. */
    adapt(view: View): View {
        if (view.language !== this.wanted) this.fetch(view);
        return view.language === this.shown ? view : { ...view, language: this.shown };
    }

    /** Resolves once the language that is now wanted has come, or has failed to. */
    async settled(): Promise<void> {
        await this.coming;
    }

    private fetch({ language, screen }: View): void {
        const show = (): void => {
            if (this.wanted === language) this.shown = language;
        };
        const onLoaded = (): void => {
            show();
            this.send("loaded");
        };
        // Only someone who has just asked for it is told. Anyone else can play in the language that there is.
        const onFailed = (): void => void (screen === "settings" && this.send("loadFailed"));
        this.wanted = language;
        this.coming = fetchLanguage(language)?.then(onLoaded, onFailed);
        if (!this.coming) show();
    }
}
