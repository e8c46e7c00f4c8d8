// Plays a tape in the page. It costs the page a few comparisons in a frame, and the same in every build.
import { expect, startWith } from "../browser/arcade.ts";
import { PROFILE, sleep } from "./bench.ts";

/**
 * Runs in the page, before it opens. Gives it `deck`, with a clock that can be held and wound on, and a count of the
 * frames that the page has asked for and been given.
 */
export function installDeck() {
    /** The engine drops time if it is left alone for 250 ms. */
    const LONGEST_GAP = 200;
    const [realNow, request] = [performance.now.bind(performance), requestAnimationFrame];
    let [held, lead, lastFrame] = [undefined, 0, 0];
    /** The touches to come, last first; the run's start on the page's clock; and how far the run has been played. */
    let [touches, began, reached] = [[], undefined, 0];

    performance.now = () => held ?? realNow() + lead;
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() {
            return held ?? stamp.get.call(this) + lead;
        },
    });
    // The compositor's time stays real.
    const [start, starts] = [Object.getOwnPropertyDescriptor(Animation.prototype, "startTime"), new Map()];
    Object.defineProperty(Animation.prototype, "startTime", {
        get() {
            const time = start.get.call(this);
            return time === null ? null : time + lead;
        },
        set(time) {
            if (held !== undefined) starts.set(this, time);
            start.set.call(this, time === null ? null : time - lead);
        },
    });

    let field = null;
    const touch = ({ type, pointerId, x, y }) => {
        const details = { bubbles: true, pointerType: "touch", pointerId, clientX: x, clientY: y };
        field.dispatchEvent(new PointerEvent(type, details));
    };
    /** This changes nothing, but has the page call its engine. */
    const nudge = () => dispatchEvent(new Event("focus"));
    /** The page's clock shows each touch's own time while it is made. */
    const playUntil = (end) => {
        const before = held;
        do {
            reached = Math.min(end, reached + LONGEST_GAP);
            while (touches.at(-1)?.at <= reached) {
                held = began + touches.at(-1).at;
                touch(touches.pop());
            }
            held = began + reached;
            if (reached < end) nudge();
        } while (reached < end);
        held = before;
    };
    window.requestAnimationFrame = (draw) =>
        request((realTime) => {
            if (realTime !== lastFrame) deck.frames++;
            lastFrame = realTime;
            if (held !== undefined || began === undefined) return draw(held ?? realTime);
            // A frame may have begun before the clock was released.
            playUntil(Math.max(reached, realTime + lead - began));
            draw(began + reached);
        });

    window.deck = {
        frames: 0,
        /** Stops the clock. A run that starts now is at its time 0. */
        hold() {
            held = began = performance.now();
        },
        load(tape) {
            field ??= document.elementFromPoint(innerWidth / 2, innerHeight / 2);
            touches = tape.toReversed();
        },
        /** Plays so many ms at once, with no frames, and holds the clock there. */
        skip(ms) {
            playUntil(reached + ms);
            held = began + reached;
            nudge();
        },
        /** Lets the clock go on. The rest of the tape is played as frames come. */
        release() {
            [lead, held] = [held - realNow(), undefined];
            // Those on elements that have gone too, or they would wait for their time and cost something in every frame.
            for (const [animation, time] of starts) if (animation.playState === "running") animation.startTime = time;
            starts.clear();
        },
    };
}

/** Runs in the page. */
const toggleSound = () => document.querySelector("button[data-action=sound]").click();

/** Starts a run in silence, with the clock held at its time 0. `prepare` may lead from the home to another `start`. */
export async function startHeld({ arcade, page }, query, prepare?) {
    await startWith(page, PROFILE);
    await page.addInitScript(installDeck);
    await arcade.open(`?${query}`);
    await prepare?.();
    await arcade.button("start").tap({ trial: true });
    await page.evaluate(() => deck.hold());
    await arcade.press("start");
    await arcade.reaches(/ready|playing/);
    // Or every sound of what is skipped would be played at once.
    await page.evaluate(toggleSound);
    // The cover under the finger has gone.
    await sleep(450);
}

/** Starts a run, and skips to `from` ms in its tape. The clock is still held. */
export async function cue(visitor, query, { seed, touches, from }) {
    await startHeld(visitor, `${query}&seed=${seed}`);
    // As text, since Playwright is slow to pass on many objects.
    await visitor.page.evaluate(`deck.load(${JSON.stringify(touches)}); deck.skip(${from})`);
}

export async function release({ page, devtools }) {
    await page.evaluate(toggleSound);
    await expect(page.locator("button[data-action=sound]").first()).toHaveAttribute("aria-pressed", "true");
    await page.evaluate(() => deck.release());
    // Until it is collected, each animation of the skipped minutes costs something in every frame.
    await devtools.send("HeapProfiler.collectGarbage");
}
