import type { Language } from "../../base/bridge/types.ts";
import { find, findAll, onChange } from "../../base/dom.ts";
import { typedText } from "../../base/widgets/widgets.ts";

export class SettingsCard {
    readonly root = find("#settings");
    private readonly volume = find<HTMLInputElement>("#volume");
    private readonly languages = findAll<HTMLButtonElement>("[data-language]");
    private readonly server = find<HTMLInputElement>("#server input");

    constructor() {
        // A web page has the server that it came from, or none.
        find("#server").hidden = import.meta.env.MODE !== "app";
    }

    readonly update = onChange((volume: number, language: Language, server: string) => {
        this.server.value = server;
        this.volume.valueAsNumber = volume;
        this.volume.style.setProperty("--filled", `${volume}%`);
        for (const button of this.languages) {
            button.setAttribute("aria-pressed", String(button.dataset.language === language));
        }
    });

    onVolume(listener: (percent: number) => void): void {
        this.volume.addEventListener("input", () => listener(this.volume.valueAsNumber));
    }

    onServer(listener: (address: string) => void): void {
        this.server.addEventListener("change", () => listener(typedText(this.server)));
    }

    onLanguage(listener: (language: Language) => void): void {
        for (const button of this.languages) {
            button.addEventListener("click", () => listener(button.dataset.language as Language));
        }
    }
}
