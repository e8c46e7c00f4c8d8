import { setPicture } from "../../../base/art/pictures.ts";
import type { Send } from "../../../base/bridge/bridge.ts";
import type { Control, Face, Motif } from "../../../base/bridge/types.ts";
import { create, find, onChange } from "../../../base/dom.ts";
import { pad } from "../../../base/input/pad.ts";
import type { Phrase } from "../../../base/text/text.ts";
import { eagerButton } from "../eager-button.ts";
import { FACES, MOTIFS } from "../emoji.ts";

const FACE_NAMES = Object.keys(FACES) as Face[];
const MOTIF_NAMES = Object.keys(MOTIFS) as Motif[];

const emptyTray = (): HTMLElement => Object.assign(create("div", "tray card"), { hidden: true });

/** The two buttons for faces and stamps, and the tray that each opens. */
export class Palettes {
    private readonly faces = emptyTray();
    private readonly motifs = emptyTray();
    private readonly faceButton = eagerButton("🙂", "faces", "calm", () => this.toggle(this.faces));
    private readonly brushButton = eagerButton("🖌️", "stamps", "calm", () =>
        this.brush ? this.send({ control: { brush: null } }) : this.toggle(this.motifs),
    );
    readonly root = create("div", "palettes", this.faceButton, this.faces, this.brushButton, this.motifs);
    private face: Face = "smile";
    private brush: Motif | null = null;
    private lastBrush: Motif = "blossom";

    constructor(
        private readonly send: Send,
        private readonly onOpen: () => void,
    ) {
        const isInUse = (key?: KeyboardEvent): boolean =>
            document.body.dataset.screen === "playing" && !!this.root.offsetParent && !key?.repeat;
        const after = <T>(all: T[], one: T): T => all[(all.indexOf(one) + 1) % all.length] ?? one;
        pad.onPress(({ command, key }) => {
            if (!isInUse(key)) return;
            if (command === "brush") send({ control: { brush: this.brush ? null : this.lastBrush } });
            if (command !== "face") return;
            // The next press may come before the engine has answered this one.
            if (this.brush) this.brush = after(MOTIF_NAMES, this.brush);
            else this.face = after(FACE_NAMES, this.face);
            send({ control: this.brush ? { brush: this.brush } : { face: this.face } });
        });
        addEventListener("keydown", (key) => {
            if (!isInUse(key) || key.defaultPrevented || key.ctrlKey || key.metaKey || key.altKey) return;
            const index = Number(/^Digit(\d)$/.exec(key.code)?.[1]) - 1;
            const [face, brush] = [FACE_NAMES[index], MOTIF_NAMES[index]];
            if (face && brush) send({ control: this.brush ? { brush } : { face } });
        });
    }

    readonly update = onChange((face: Face, brush: Motif | null) => {
        [this.face, this.brush, this.lastBrush] = [face, brush, brush ?? this.lastBrush];
        setPicture(find("img", this.faceButton), FACES[face]);
        setPicture(find("img", this.brushButton), brush ? MOTIFS[brush] : "🖌️");
        this.brushButton.setAttribute("aria-pressed", String(brush !== null));
    });

    close(): void {
        this.faces.hidden = this.motifs.hidden = true;
        this.root.classList.remove("open");
    }

    private toggle(tray: HTMLElement): void {
        const wasOpen = !tray.hidden;
        if (!tray.firstChild) this.fillTrays();
        this.close();
        tray.hidden = wasOpen;
        this.root.classList.toggle("open", !wasOpen);
        this.onOpen();
    }

    /** Their pictures would hold up the start of every run, so they wait until one is opened. */
    private fillTrays(): void {
        const option = (emoji: string, name: Phrase, control: Control): HTMLElement =>
            eagerButton(emoji, name, "", () => {
                this.close();
                this.send({ control });
            });
        this.faces.append(...FACE_NAMES.map((face) => option(FACES[face], face, { face })));
        this.motifs.append(...MOTIF_NAMES.map((brush) => option(MOTIFS[brush], brush, { brush })));
    }
}
