/**
 * Gives each page `window.audio`, the context that last played, `window.heard`, the length of each sound, and
 * `window.chunks`, the pieces of music that were queued and not taken back. Only music is started at a set time.
 */
export function spyOnAudio(page) {
    return page.addInitScript(() => {
        const { start, stop } = AudioBufferSourceNode.prototype;
        window.heard = [];
        window.chunks = [];
        AudioBufferSourceNode.prototype.start = function (when) {
            const { context, buffer } = this;
            window.audio = context;
            // Music comes a quarter of a second at a time, and always ahead.
            if (when <= context.currentTime || Math.abs(buffer.duration - 0.25) > 0.001)
                heard.push(buffer.duration.toFixed(2));
            else chunks.push({ source: this, when, end: when + buffer.duration, lead: when - context.currentTime });
            start.call(this, when);
        };
        AudioBufferSourceNode.prototype.stop = function () {
            window.chunks = chunks.filter(({ source }) => source !== this);
            stop.call(this);
        };
    });
}
