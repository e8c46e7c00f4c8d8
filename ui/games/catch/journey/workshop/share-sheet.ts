import type { StageShare, View } from "../../../../base/bridge/types.ts";
import { create, onNewValue, show } from "../../../../base/dom.ts";
import { appLinkTo, linkTo, share } from "../../../../base/share.ts";
import { phrase, say, setLabel } from "../../../../base/text/text.ts";
import { qrCode } from "../../../../base/widgets/qr-code.ts";
import { button, closeButton, copy } from "../../../../base/widgets/widgets.ts";
import { nameOf } from "./names.ts";
import "./share-sheet.css";

/** A stage on its way to a friend: a link with its QR code, or the plain code where there can be no link. */
export class ShareSheet {
    readonly root = create("div", "card share-sheet");

    /** It takes the place of `card`. */
    constructor(
        private readonly card: HTMLElement,
        private readonly onClose: () => void,
    ) {
        this.root.setAttribute("role", "dialog");
        setLabel(this.root, "share");
    }

    draw(view: View): void {
        const { made } = view.content;
        const parcel = made?.isSharing ? made.share : null;
        show(this.root, parcel !== null);
        show(this.card, parcel === null);
        if (made && parcel) this.fill(parcel, nameOf(made.tile.name, view.language), linkTo(view, parcel.query));
    }

    private readonly fill = onNewValue(({ code, query, score }: StageShare, name: string, link: string | undefined) => {
        const bare = link ?? (score === null ? code : `${code} beat=${score}`);
        const message = [
            `\u{1f6e0}\u{fe0f} ${say("arcade")}: ${name}`,
            say(score === null ? "tryThisStage" : "beatMyScore"),
            link ? "" : `${say("pasteInWorkshop")}:`,
            link ?? appLinkTo(query) ?? code,
            score === null ? "" : `\u{1f3af} ${score}`,
        ];
        const text = Object.assign(create("textarea", "typed", bare), { readOnly: true, spellcheck: false });
        setLabel(text, "codeShort");
        text.addEventListener("focus", () => text.select());
        const copier = button("📋", "copy", "calm captioned", () => void copy(bare, copier));
        const sender = button("💌", "send", "go worded", () => void share(message.filter(Boolean).join("\n"), sender));
        this.root.classList.toggle("linked", link !== undefined);
        this.root.replaceChildren(
            create("h2", "", name),
            ...(link ? [qrCode(link)] : []),
            phrase(link ? "scanToPlay" : "pasteInWorkshop", "how-to"),
            text,
            create("div", "choices", closeButton(this.onClose), copier, sender),
        );
    });
}
