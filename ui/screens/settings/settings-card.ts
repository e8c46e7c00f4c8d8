import type { Send } from "../../base/bridge/bridge.ts";
import type { Language } from "../../base/bridge/types.ts";
import { find, findAll, onChange, onScreenChange } from "../../base/dom.ts";
import { typedText } from "../../base/widgets/widgets.ts";

export class SettingsCard {
    private readonly volume = find<HTMLInputElement>("#volume");
    private readonly languages = findAll<HTMLButtonElement>("[data-language]");
    private readonly server = find<HTMLInputElement>("#server input");

    constructor(send: Send) {
        // A web page has the server that it came from, or none.
        find("#server").hidden = import.meta.env.MODE !== "app";
        this.volume.addEventListener("input", () => send({ settings: { volume: this.volume.valueAsNumber } }));
        this.server.addEventListener("change", () => send({ settings: { server: typedText(this.server) } }));
        // An address that was refused must not be taken for the one in use.
        onScreenChange(() => {
            this.server.value = this.server.defaultValue;
        });
        for (const button of this.languages) {
            const language = button.dataset.language as Language;
            button.addEventListener("click", () => send({ settings: { language } }));
        }
    }

    readonly update = onChange((volume: number, language: Language, server: string) => {
        this.server.value = this.server.defaultValue = server;
        this.volume.valueAsNumber = volume;
        this.volume.style.setProperty("--filled", `${volume}%`);
        for (const button of this.languages) {
            button.setAttribute("aria-pressed", String(button.dataset.language === language));
        }
    });
}
