/** A line has stalled once nothing at all has come over it for this long. One that is only slow is waited for. */
const PATIENCE_MS = 8000;

/** How many pieces have come, of any file. */
let arrivals = 0;

/** Settles as `work` does, but rejects if the line stalls first. */
export function unlessStalled<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
        let seen = arrivals;
        const watch = setInterval(() => {
            if (seen === arrivals) {
                clearInterval(watch);
                reject(new Error("the line has stalled"));
            }
            seen = arrivals;
        }, PATIENCE_MS);
        work.then(resolve, reject).finally(() => clearInterval(watch));
    });
}

/** Like `fetch`, but an error's status fails it, and a stall fails it or the reading of its body. */
export async function download(url: string): Promise<Response> {
    const control = new AbortController();
    const answer = fetch(url, { signal: control.signal });
    unlessStalled(answer.then(follow)).catch(() => control.abort());
    const response = await answer;
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
}

async function follow(response: Response): Promise<void> {
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) arrivals++;
}
