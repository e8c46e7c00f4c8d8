import type { Look } from "../../../../base/art/look.ts";
import { create, onChange } from "../../../../base/dom.ts";
import type { Bearing } from "./bearing.ts";
import type { Character } from "./character.ts";
import { figure, shadow } from "./figure.ts";
import { AURAS, POINTER, SIGNS } from "./signs.ts";
import { TEXT_AURAS, TEXT_POINTER, TEXT_SIGNS, textFigure, textShadow } from "./text-art.ts";

/** One picture, in a box of the hit circle's size. It is inline, because an image would come a frame late. */
export class Cel {
    readonly root: HTMLElement;

    constructor(className: string) {
        this.root = create("i", `boss-cel ${className}`);
    }

    readonly show = onChange((drawing: string) => {
        const svg = `<svg viewBox='-100 -100 200 200' stroke-linejoin='round' stroke-linecap='round'>${drawing}</svg>`;
        this.root.innerHTML = drawing && svg;
    });
}

/** The elements that a boss is drawn with. One `em` is the radius of its hit circle. */
export class Puppet {
    private readonly aura = new Cel("boss-aura");
    private readonly figure = new Cel("boss-figure");
    private readonly sign = new Cel("boss-sign");
    private readonly hand = new Cel("boss-pointer");
    /** What a hit or an entrance moves. */
    readonly body = create("i", "boss-body", this.figure.root);
    readonly root = create("div", "boss-puppet", this.aura.root, this.body, this.sign.root);
    readonly pointer = this.hand.root;

    /** With no character, it is shown as its emoji. */
    show(who: Character | string, bearing: Bearing, isDark: boolean, look: Look): void {
        this.repaint(who, JSON.stringify(bearing), isDark, look);
    }

    private readonly repaint = onChange((who: Character | string, json: string, isDark: boolean, look: Look) => {
        const { pose, aura, sign }: Bearing = JSON.parse(json);
        const [isText, isHidden] = [look.name === "ascii", isDark && pose.expression !== "hit"];
        // At first the dark leaves its gold ring in sight. Later there are only its eyes to go by.
        const isRinged = !isHidden || pose.wear < 2;
        this.aura.show(aura && isRinged ? (isText ? TEXT_AURAS : AURAS)[aura] : "");
        this.sign.show(sign ? (isText ? TEXT_SIGNS : SIGNS)[sign] : "");
        this.hand.show(isText ? TEXT_POINTER : POINTER);
        Object.assign(this.root.dataset, { aura: aura ?? "", face: pose.expression, wear: pose.wear });

        if (typeof who === "string") this.figure.show(standIn(look.url(who)));
        else if (isText) this.figure.show(isHidden ? textShadow() : textFigure(who, pose));
        else this.figure.show(isHidden ? shadow(who, pose) : figure(who, pose));
    });
}

function standIn(url: string): string {
    return `<image x='-85' y='-85' width='170' height='170' href="${url}"/>`;
}
