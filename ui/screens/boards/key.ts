import type { Send } from "../../base/bridge/bridge.ts";
import type { KeyOutcome, KeyView } from "../../base/bridge/types.ts";
import { create, find, onChange, show } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";
import { button, copy, entry, spoken } from "../../base/widgets/widgets.ts";

const SIGNS = "0123456789abcdefghijklmnopqrstuvwxyz@:/.-";
const OUTCOMES: Record<KeyOutcome, Phrase> = { taken: "keyTaken", notAKey: "notAKey", otherServer: "keyElsewhere" };

/** Makes two devices one player: it shows this one's key, and takes another's. */
export class KeyPanel {
    readonly root: HTMLElement;
    private readonly opener = button("🔑", "showKey", "plain worded", () =>
        this.send({ boards: { showKey: this.panel.hidden === true } }),
    );
    private readonly key = create("code", "");
    private readonly copier: HTMLButtonElement = button("📋", "copy", "calm captioned", () => {
        void copy(this.key.textContent, this.copier);
    });
    private readonly own = create("div", "entry", this.key, this.copier);
    private readonly form = entry("otherKey", SIGNS, button("✅", "useKey", "calm captioned"), (key) =>
        this.send({ boards: { key } }),
    );
    private readonly outcome = spoken(create("p", "key-outcome"));
    private readonly warning = phrase("keyLeavesEntries", "small-print");
    private readonly panel = create(
        "div",
        "key",
        phrase("keyNote", "small-print"),
        this.own,
        this.warning,
        this.form,
        this.outcome,
    );

    constructor(private readonly send: Send) {
        this.root = create("div", "moving", this.opener, this.panel);
    }

    draw(view: KeyView | null): void {
        this.show(view !== null, view?.own ?? "", view?.outcome ?? null);
    }

    private readonly show = onChange((isOpen: boolean, own: string, outcome: KeyOutcome | null) => {
        this.opener.setAttribute("aria-expanded", String(isOpen));
        show(this.panel, isOpen);
        show(this.own, own !== "");
        show(this.warning, own !== "" && outcome !== "taken");
        this.key.textContent = own;
        this.outcome.replaceChildren(...(outcome ? [phrase(OUTCOMES[outcome])] : []));
        if (!isOpen || outcome === "taken") find<HTMLInputElement>("input", this.form).value = "";
        if (isOpen) this.panel.scrollIntoView({ block: "nearest" });
    });
}
