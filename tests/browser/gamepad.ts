const BUTTONS = { up: 12, down: 13, left: 14, right: 15, action: 0, back: 1, brush: 3, pause: 9 };

/** Runs in the page. Listening for a real one has Chromium poll 250 times a second, and lets one on the desk join in. */
export function hideRealGamepads() {
    const listen = addEventListener.bind(window);
    window.addEventListener = (type, ...rest) => listen(type === "gamepadconnected" ? "plugged" : type, ...rest);
}

/** Runs in the page. */
function plug([index, axes]) {
    window.pads ??= [null, null, null, null];
    window.polls ??= 0;
    pads[index] = axes && {
        index,
        axes,
        connected: true,
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    window.pad = pads[index];
    navigator.getGamepads = () => {
        window.polls++;
        return pads;
    };
    for (const type of axes ? ["gamepadconnected", "plugged"] : ["gamepaddisconnected"]) dispatchEvent(new Event(type));
}

/**
 * Plugs in a simulated gamepad, which the page has as `pad` until there is another. If the test has stopped the page's
 * clock, each change winds it on to the next poll.
 */
export async function connectGamepad(page, axes = [0, 0, 0, 0], { index = 1, isClockStopped = false } = {}) {
    await page.evaluate(plug, [index, axes]);
    const polled = async (times = 1) => {
        const least = times + (await page.evaluate(() => polls));
        if (!isClockStopped) await page.waitForFunction((least) => polls >= least, least);
        while (await page.evaluate((least) => polls < least, least)) await page.clock.runFor(40);
    };
    const set = (pressed) => async (name) => {
        await page.evaluate(
            ([index, button, pressed]) => Object.assign(pads[index].buttons[button], { pressed }),
            [index, BUTTONS[name], pressed],
        );
        await polled();
    };
    const tilt = async (...stick) => {
        await page.evaluate(([index, stick]) => pads[index].axes.splice(0, 2, ...stick), [index, stick]);
        await polled();
    };
    const [down, up] = [set(true), set(false)];
    const unplug = () => page.evaluate(plug, [index, null]);
    return { down, up, tilt, polled, unplug, press: (name) => down(name).then(() => up(name)) };
}
