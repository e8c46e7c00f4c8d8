// Functions that run inside the page, in Chromium and in the desktop window alike. They read only the page contract.

/** The button that chooses a mode. With no mode it is that of the game's original one. This one runs in the test. */
export function modeButton(game, mode = game === "world" ? "roam" : "classic") {
    return `button[data-action=mode][data-game=${game}][data-value=${mode}]`;
}

/** Whether this button is one that a result keeps until More is pressed. */
export function isFolded(action) {
    return document.querySelector(`#over:not([hidden], .unfolded) button.extra[data-action=${action}]`) !== null;
}

/** The centre of a catchable emoji of this kind that touches no other, or null. The newest comes first. */
export function findLoneEmoji(kind) {
    const all = [...document.querySelectorAll("[data-kind][data-emoji]")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { kind: element.dataset.kind, x: x + width / 2, y: y + height / 2, radius: width / 2 };
    });
    const isClear = (one) =>
        all.every(
            (other) =>
                (other.kind === "good" && kind === "good") ||
                other === one ||
                Math.hypot(other.x - one.x, other.y - one.y) > other.radius + one.radius,
        );
    const isInMidFlight = ({ y }) => y > innerHeight * 0.3 && y < innerHeight * 0.85;
    return all.findLast((one) => one.kind === kind && isInMidFlight(one) && isClear(one)) ?? null;
}

/** The centres of a whole formation of Rush that has settled, in an order that a finger could take, or null. */
export function findFormation(least = 5) {
    const centres = [...document.querySelectorAll("[data-kind=good]")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { currentTime } = element.getAnimations()[0];
        // A flight's animation starts two seconds before it appears.
        return { x: x + width / 2, y: y + height / 2, age: currentTime - 2000 };
    });
    const settled = centres.filter(({ age }) => age > 350 && age < 900).sort((a, b) => a.x - b.x);
    if (settled.length < least) return null;
    const way = settled.splice(0, 1);
    const gap = (one) => Math.hypot(one.x - way.at(-1).x, one.y - way.at(-1).y);
    while (settled.length > 0) way.push(settled.sort((a, b) => gap(a) - gap(b)).shift());
    return way.map(({ x, y }) => ({ x, y }));
}

export function readHud(name) {
    const values = new Set([...document.querySelectorAll(`[data-hud=${name}]`)].map((copy) => copy.dataset.value));
    if (values.size !== 1) throw new Error(`the copies of ${name} disagree`);
    return Number([...values][0]);
}

export function readSeats() {
    return [...document.querySelectorAll("[data-seat]")].map((row) => row.dataset.seat);
}

/** The people at this device, in the order of their numbers. */
export function readPlayers() {
    return [...document.querySelectorAll("[data-player][data-device][data-value]")]
        .sort((a, b) => a.dataset.player - b.dataset.player)
        .map(({ dataset }) => ({ device: dataset.device, score: Number(dataset.value) }));
}

/** How many stamps each seat has on the ground. */
export function countStamps() {
    return [...document.querySelectorAll("[data-seat]")].map((row) => Number(row.dataset.stamps));
}

export function readRoom() {
    return document.querySelector("[data-hud=room]").dataset.value;
}
