/** Real touches, several at once. Each finger has a name, and stays down until it is lifted. */
export class Hand {
    private readonly fingers = new Map();

    private constructor(
        private readonly page,
        private readonly screen,
    ) {}

    static async on(page) {
        return new Hand(page, await page.context().newCDPSession(page));
    }

    put(name, { x, y }) {
        this.fingers.set(name, { id: this.freeId(), x, y });
        return this.send("touchStart", [...this.fingers.values()]);
    }

    move(name, { x, y }) {
        Object.assign(this.fingers.get(name), { x, y });
        return this.send("touchMove", [...this.fingers.values()]);
    }

    lift(name) {
        const finger = this.fingers.get(name);
        this.fingers.delete(name);
        return this.send("touchEnd", [finger]);
    }

    async tap(spot) {
        await this.put("tapping", spot);
        await this.lift("tapping");
    }

    /** The page times a double tap by an animation. That is held still, so that a slow machine cannot part the taps. */
    async doubleTap(spot) {
        await this.screen.send("Animation.setPlaybackRate", { playbackRate: 0 });
        await this.tap(spot);
        await this.tap(spot);
        await this.screen.send("Animation.setPlaybackRate", { playbackRate: 1 });
        await this.page.evaluate(() =>
            Promise.all(document.body.getAnimations().map((one) => one.finish() ?? one.finished)),
        );
    }

    private freeId() {
        return 1 + Math.max(0, ...[...this.fingers.values()].map(({ id }) => id));
    }

    private send(type, touchPoints) {
        return this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
}

/** Waits until the control can be pressed. */
export async function middleOf(control) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}
