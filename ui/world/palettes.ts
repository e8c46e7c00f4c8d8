import { setPicture } from "../art/pictures.ts";
import type { Send } from "../bridge/bridge.ts";
import type { Face, Motif } from "../bridge/types.ts";
import { create, find, onChange } from "../dom.ts";
import { button } from "../menus/widgets.ts";
import type { Phrase } from "../text/text.ts";
import { FACES, MOTIFS } from "./emoji.ts";

const FACE_NAMES = Object.keys(FACES) as Face[];
const MOTIF_NAMES = Object.keys(MOTIFS) as Motif[];

function eagerButton(emoji: string, name: Phrase, className: string, onPress: () => void): HTMLButtonElement {
    const element = button(emoji, name, className);
    // A second finger makes no click while the first is on the stick.
    element.addEventListener("pointerdown", (event) => event.button === 0 && onPress());
    element.addEventListener("click", (event) => event.detail === 0 && onPress());
    return element;
}

/** The two buttons for faces and stamps, and the tray that each opens. */
export class Palettes {
    private readonly faces = this.tray(FACE_NAMES, FACES, (face) => this.send({ control: { face } }));
    private readonly motifs = this.tray(MOTIF_NAMES, MOTIFS, (brush) => this.send({ control: { brush } }));
    private readonly faceButton = eagerButton("🙂", "faces", "calm", () => this.toggle(this.faces));
    private readonly brushButton = eagerButton("🖌️", "stamps", "calm", () =>
        this.brush ? this.send({ control: { brush: null } }) : this.toggle(this.motifs),
    );
    readonly root = create("div", "palettes", this.faceButton, this.faces, this.brushButton, this.motifs);
    private face: Face = "smile";
    private brush: Motif | null = null;
    private lastBrush: Motif = "blossom";

    constructor(private readonly send: Send) {
        addEventListener("keydown", (event) => {
            if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !this.root.offsetParent) return;
            const index = event.code.startsWith("Digit") ? Number(event.code.slice(5)) - 1 : -1;
            const face =
                FACE_NAMES[event.code === "KeyE" ? (FACE_NAMES.indexOf(this.face) + 1) % FACE_NAMES.length : index];
            const motif = this.brush && MOTIF_NAMES[index];
            if (event.code === "KeyQ") send({ control: { brush: this.brush ? null : this.lastBrush } });
            else if (motif) send({ control: { brush: motif } });
            else if (face) send({ control: { face } });
        });
    }

    readonly update = onChange((face: Face, brush: Motif | null) => {
        [this.face, this.brush, this.lastBrush] = [face, brush, brush ?? this.lastBrush];
        setPicture(find("img", this.faceButton), FACES[face]);
        setPicture(find("img", this.brushButton), brush ? MOTIFS[brush] : "🖌️");
        this.brushButton.className = brush ? "gift" : "calm";
        this.brushButton.setAttribute("aria-pressed", String(brush !== null));
    });

    close(): void {
        this.faces.hidden = this.motifs.hidden = true;
    }

    private toggle(tray: HTMLElement): void {
        const wasOpen = !tray.hidden;
        this.close();
        tray.hidden = wasOpen;
    }

    private tray<N extends Phrase>(names: N[], emoji: Record<N, string>, choose: (name: N) => void): HTMLElement {
        const option = (name: N): HTMLElement =>
            eagerButton(emoji[name], name, "", () => {
                this.close();
                choose(name);
            });
        return Object.assign(create("div", "tray card", ...names.map(option)), { hidden: true });
    }
}
