/** A finger may lift this far outside its button, in CSS pixels. */
const SLACK = 12;

/**
 * Makes each finger press its own button. A browser makes no click while another finger or a palm is down, nor of a
 * touch that lingers or slips.
 */
export function clickForEveryFinger(): void {
    let isCrowded = false;
    const onTouch = (event: TouchEvent): void => {
        const { target: button, type } = event;
        if (type === "touchstart") isCrowded = event.touches.length > 1;
        if (!(button instanceof HTMLButtonElement)) return;
        // In a list, only the browser can tell a lone finger's tap from a scroll.
        const isOurs = isCrowded || !button.closest(".scroll");
        button.classList.toggle("touched", isOurs && type === "touchstart");
        const touch = [...event.changedTouches].find(({ target }) => target === button);
        if (!isOurs || !touch || type !== "touchend" || !event.cancelable) return;
        event.preventDefault();
        const [{ clientX, clientY }, { left, right, top, bottom }] = [touch, button.getBoundingClientRect()];
        const distance = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
        if (distance > SLACK || button.disabled) return;
        (document.activeElement as HTMLElement | null)?.blur();
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    };
    for (const type of ["touchstart", "touchend", "touchcancel"] as const) addEventListener(type, onTouch);
}
