/** A finger may lift this far outside its button, in CSS pixels. */
const SLACK = 12;
/** A touch that has lain this long, while another has landed elsewhere, is a palm. */
const RESTING_MS = 1000;

/**
 * Makes each finger press its own button. A browser makes no click while another finger or a palm is down, nor of a
 * touch that lingers or slips. A field of play must also expect other fingers, and so keeps its state by `pointerId`.
 */
export function clickForEveryFinger(): void {
    let isCrowded = false;
    let lastTouched: EventTarget | null = null;
    const touchedAt = new WeakMap<Element, number>();
    const onTouch = (event: TouchEvent): void => {
        const { target: button, type, timeStamp } = event;
        if (type === "touchstart") [isCrowded, lastTouched] = [event.touches.length > 1, button];
        if (!(button instanceof HTMLButtonElement)) return;
        if (type === "touchstart") touchedAt.set(button, timeStamp);
        // In a list, only the browser can tell a lone finger's tap from a scroll.
        const isOurs = isCrowded || !button.closest(".scroll");
        button.classList.toggle("touched", isOurs && type === "touchstart");
        const touch = [...event.changedTouches].find(({ target }) => target === button);
        if (!isOurs || !touch || type !== "touchend" || !event.cancelable) return;
        event.preventDefault();
        const [{ clientX, clientY }, { left, right, top, bottom }] = [touch, button.getBoundingClientRect()];
        const distance = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
        const isPalm = lastTouched !== button && timeStamp - (touchedAt.get(button) ?? 0) > RESTING_MS;
        // Of several fingers on one button, the last to lift presses it.
        if (distance > SLACK || button.disabled || isPalm || event.targetTouches.length > 0) return;
        (document.activeElement as HTMLElement | null)?.blur();
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    };
    for (const type of ["touchstart", "touchend", "touchcancel"] as const) addEventListener(type, onTouch);
}
