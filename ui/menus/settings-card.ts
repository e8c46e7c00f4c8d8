import type { Language } from "../bridge/types.ts";
import { find, findAll, onChange } from "../dom.ts";

export class SettingsCard {
    readonly root = find("#settings");
    private readonly volume = find<HTMLInputElement>("#volume");
    private readonly languages = findAll<HTMLButtonElement>("[data-language]");

    readonly update = onChange((volume: number, language: Language) => {
        this.volume.valueAsNumber = volume;
        this.volume.style.setProperty("--filled", `${volume}%`);
        for (const button of this.languages) {
            button.setAttribute("aria-pressed", String(button.dataset.language === language));
        }
    });

    onVolume(listener: (percent: number) => void): void {
        this.volume.addEventListener("input", () => listener(this.volume.valueAsNumber));
    }

    onLanguage(listener: (language: Language) => void): void {
        for (const button of this.languages) {
            button.addEventListener("click", () => listener(button.dataset.language as Language));
        }
    }
}
