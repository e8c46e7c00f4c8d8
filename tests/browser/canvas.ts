/** Runs in the page. Has a canvas painted afresh, as after a lost context, and counts the pixels that visibly change. */
export async function changesInRepaint(canvas) {
    const read = () => {
        const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        pen.drawImage(canvas, 0, 0);
        return pen.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const before = read();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    while (read()[3] === 0) await new Promise((resolve) => setTimeout(resolve));
    // Smoothed edges differ a little with what was cached, and with where the ground's strips met.
    return read().filter((value, index) => Math.abs(value - before[index]) > 24).length;
}
