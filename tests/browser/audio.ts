/** Gives each page `window.audio`, the context that last played, and `window.heard`, the length of each sound. */
export function spyOnAudio(page) {
    return page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function () {
            window.audio = this.context;
            window.heard.push(this.buffer.duration.toFixed(2));
            start.call(this);
        };
    });
}
