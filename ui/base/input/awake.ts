/** About as long as a device waits after a touch. */
const LINGER_MS = 60_000;

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let timer = 0;
let isKept = false;

/** Keeps the screen on for a while. A device counts touches and keys as use, but not a gamepad or a replay. */
export function stayAwake(): void {
    // A frame or a flat battery may refuse. It is then not asked again until there has been a rest.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    clearTimeout(timer);
    if (!isKept) timer = setTimeout(letSleep, LINGER_MS);
}

/** Keeps it on until further notice. */
export function keepAwake(isWanted: boolean): void {
    if (isWanted === isKept) return;
    isKept = isWanted;
    if (isWanted) stayAwake();
    else letSleep();
}

function letSleep(): void {
    void lock?.then((held) => held?.release());
    lock = undefined;
}

// The browser takes the lock away from a hidden page.
document.addEventListener("visibilitychange", () => {
    letSleep();
    if (isKept && !document.hidden) stayAwake();
});
