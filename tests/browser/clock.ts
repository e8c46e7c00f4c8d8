/** Runs in the page, before its clock is replaced. The compositor's time stays real, so start times are converted. */
function keepAnimationsInStep() {
    const realNow = performance.now.bind(performance);
    const real = Object.getOwnPropertyDescriptor(Animation.prototype, "startTime");
    const lead = () => performance.now() - realNow();
    const starts = new WeakMap();
    Object.defineProperty(Animation.prototype, "startTime", {
        get() {
            const time = real.get.call(this);
            return time === null ? null : time + lead();
        },
        set(time) {
            starts.set(this, time);
            real.set.call(this, time === null ? null : time - lead());
        },
    });
    window.catchUpAnimations = () => {
        const running = document.getAnimations().filter((one) => one.playState === "running" && starts.has(one));
        for (const animation of running) animation.startTime = starts.get(animation);
    };
}

/** Gives the page and its other tabs a clock that runs at the usual rate and that `skip` can wind on. Call it before the page opens. */
export async function installClock(page) {
    await page.context().addInitScript(keepAnimationsInStep);
    await page.clock.install();
}

/** Plays `ms` of Catch at once: every timer fires in turn, and the emoji then fly where the engine has them. */
export async function skip(page, ms) {
    await page.clock.runFor(ms);
    await page.evaluate(() => catchUpAnimations());
}

/** The engine drops the time of a frame that is more than 250 ms late. */
const LONGEST_FRAME_MS = 200;

/** Plays `ms` of a game that paints every frame, in as few frames as the engine allows. */
export async function skipFrames(page, ms) {
    for (let left = ms; left > 0; left -= LONGEST_FRAME_MS) {
        await page.clock.fastForward(Math.min(left, LONGEST_FRAME_MS));
    }
}
