import { type Look, sprite } from "../../../../base/art/look.ts";
import { isMotionReduced } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { DuelGift, Field, Sky, View } from "../../../../base/bridge/types.ts";
import { boxOf } from "../../../../base/fit.ts";
import type { Playfield } from "../../playfield.ts";
import { brief, translation } from "../../transforms.ts";
import { type Actor, SURPRISES } from "./surprises.ts";

/** Each way is cut into this many straight legs. */
const LEGS = 64;
/** The side of a picture before it is scaled, in CSS pixels, and that of a gift in mid-air, in field units. */
const [SIDE, GIFT_SIZE] = [32, 1150];

/** It is on the sky's clock, so that it stops and slows with the game. */
interface Prop {
    animation: Animation;
    begins: number;
    remove(): void;
}

/** A gift flies from one Pip to the other, and opens into a surprise. All of it stays behind the emoji. */
export class Gift {
    private props: Prop[] = [];
    /** What the props were made for, and the pace at which they run. */
    private made = "";
    private pace: number | undefined;

    constructor(
        private readonly airspace: HTMLElement,
        private readonly sender: Playfield,
        private readonly receiver: Playfield,
        private readonly look: () => Look,
    ) {}

    draw(gift: DuelGift | null, { field, travel }: Sky, { now, pace }: View): void {
        const wanted = gift ? `${gift.sent} ${field.width} ${this.receiver.scale}` : "";
        if (wanted !== this.made) {
            this.clear();
            this.made = wanted;
            if (gift) this.props = SURPRISES[gift.surprise].map((actor) => this.cast(actor, gift, field));
            if (gift && !isMotionReduced()) this.props.push(this.throw(gift));
        }
        if (pace === this.pace) return;
        this.pace = pace;
        for (const { animation, begins } of this.props) {
            animation.playbackRate = pace;
            if (pace === 0) animation.currentTime = travel - begins;
            else animation.startTime = now - (travel - begins) / pace;
        }
    }

    clear(): void {
        for (const { animation, remove } of this.props.splice(0)) {
            animation.cancel();
            remove();
        }
        [this.made, this.pace] = ["", undefined];
    }

    /** It tumbles along a curve, largest in the middle. */
    private throw({ sent, opens, ends }: DuelGift): Prop {
        const [air, from, to] = [boxOf(this.airspace), boxOf(this.sender.pip.root), boxOf(this.receiver.pip.root)];
        const [x, y] = [from.left + from.width / 2 - air.left, from.top + from.height / 2 - air.top];
        const [across, down] = [to.left + to.width / 2 - air.left - x, to.top + to.height / 2 - air.top - y];
        const element = this.airspace.appendChild(picture("🎁"));
        const pose = (share: number): string => {
            const arc = 4 * share * (1 - share);
            const place = translation(
                x + across * share + 0.2 * down * arc,
                y + down * share - 0.4 * Math.abs(across) * arc,
                1,
            );
            const size = (GIFT_SIZE * this.receiver.scale * (0.6 + 0.4 * arc)) / SIDE;
            return `${place} rotate(${brief(720 * share)}deg) scale(${brief(size)})`;
        };
        return {
            animation: act(element, pose, opens - sent, ends - sent),
            begins: sent,
            remove: () => element.remove(),
        };
    }

    /** With less motion it stands as it would half way through. */
    private cast({ emoji, pose }: Actor, { opens, ends }: DuelGift, field: Field): Prop {
        const { behind, scale } = this.receiver;
        const element = behind.add(sprite(emoji, this.look()));
        element.classList.add("morsel");
        const transform = (share: number): string => {
            const { x, height, size, tilt = 0 } = pose(isMotionReduced() ? 0.5 : share);
            const place = translation(x * field.width, field.height - height - size / 2, scale);
            return `${place} rotate(${brief(tilt)}deg) scale(${brief((size * scale) / SIDE)})`;
        };
        const animation = act(element, transform, ends - opens, ends - opens);
        return { animation, begins: opens, remove: () => behind.drop(element) };
    }
}

/** It is shown only for the first `shownMs`. Its animation outlasts the gift, because one that ends costs a frame. */
function act(element: Element, pose: (share: number) => string, shownMs: number, giftMs: number): Animation {
    const duration = 2 * giftMs;
    const shares = Array.from({ length: LEGS + 1 }, (_, leg) => leg / LEGS);
    const [before, after] = [`${pose(0)} scale(0)`, `${pose(1)} scale(0)`];
    const offsets = shares.map((share) => (1 + share * shownMs) / duration);
    const transform = [before, ...shares.map((share) => `${pose(share)} scale(1)`), after, after];
    return element.animate(
        { transform, offset: [0, ...offsets, (2 + shownMs) / duration, 1] },
        { duration, fill: "both" },
    );
}
