/** Runs in the page. Looks at Flap's pixels by day, as a player would, and says whether it is time to flap. */
export function seeFlap({ width, height, data }) {
    const unit = Math.min(height, width / 0.72);
    const [left, top] = [(width - 0.72 * unit) / 2, 0.75 * (height - unit)];
    const pixel = (x, y) => data.subarray(4 * (Math.round(y) * width + Math.round(x)));
    const isPipe = ([red, green, blue]) => red === 0x8c && green === 0x2f && blue === 0x45;
    const isBird = ([red, green, blue]) => red > 240 && green > 185 && green < 225 && blue < 90;

    const birdX = left + 0.209 * unit;
    const rows = Array.from({ length: Math.floor(top + 0.86 * unit) }, (_, y) => y);
    const body = rows.filter((y) => isBird(pixel(birdX + 0.008 * unit, y)));
    const birdY = (body[0] + body.at(-1)) / 2;

    // The first outline to the right of the bird's tail that reaches the top of the screen, and the gap below it.
    let floor = top + 0.55 * unit;
    for (let x = birdX - 0.026 * unit; x < left + 0.72 * unit - 1; x++) {
        if (!isPipe(pixel(x, 0))) continue;
        const lastOfUpper = rows.findLast(
            (y) =>
                y < top + 0.54 * unit &&
                isPipe(pixel(x, y)) &&
                !rows.slice(y + 1, y + 0.1 * unit).some((below) => isPipe(pixel(x, below))),
        );
        floor = lastOfUpper + 0.177 * unit;
        break;
    }
    return birdY > floor - 0.06 * unit;
}
