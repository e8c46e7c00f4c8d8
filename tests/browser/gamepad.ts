const BUTTONS = { up: 12, down: 13, left: 14, right: 15, action: 0, back: 1, pause: 9 };

/** Runs in the page. Listening for a real one has Chromium poll 250 times a second, and lets one on the desk join in. */
export function hideRealGamepads() {
    const listen = addEventListener.bind(window);
    window.addEventListener = (type, ...rest) => listen(type === "gamepadconnected" ? "plugged" : type, ...rest);
}

/** Plugs in a simulated gamepad, which the page has as `pad`. */
export async function connectGamepad(page, axes = [0, 0, 0, 0]) {
    await page.evaluate((axes) => {
        window.pad = { axes, buttons: Array.from({ length: 16 }, () => ({ pressed: false })), polls: 0 };
        navigator.getGamepads = () => [null, Object.assign(pad, { polls: pad.polls + 1 })];
        for (const type of ["gamepadconnected", "plugged"]) dispatchEvent(new Event(type));
    }, axes);
    const polled = async (times = 1) =>
        page.waitForFunction((polls) => pad.polls >= polls, times + (await page.evaluate(() => pad.polls)));
    const set = (pressed) => async (name) => {
        await page.evaluate(
            ([index, pressed]) => Object.assign(pad.buttons[index], { pressed }),
            [BUTTONS[name], pressed],
        );
        await polled();
    };
    const [down, up] = [set(true), set(false)];
    return { down, up, polled, press: (name) => down(name).then(() => up(name)) };
}
