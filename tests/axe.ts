import axe from "axe-core";

/** What axe-core finds serious on the present screen. `run` takes a script and awaits its value, in any browser. */
export async function seriousFaults(run, options = {}) {
    if (!(await run("'axe' in window"))) await run(`(() => { ${axe.source} })()`);
    return run(`axe.run(${JSON.stringify({ iframes: false, resultTypes: ["violations"], ...options })}).then(({ violations }) => violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => id + ": " + nodes.map(({ target }) => target)))`);
}
