/** The style sheet fills the button in the same time. */
const HOLD_MS = 800;

/** Presses a button for a player who holds a key down on purpose. A tap, or any number of taps, does not. */
export class Holding {
    /** By the device's name. */
    private readonly holds = new Map<string, { button: HTMLElement; timer: number }>();

    begin(holder: string, button: HTMLElement): void {
        this.end(holder, this.holds.get(holder)?.button);
        const timer = setTimeout(() => {
            this.end(holder, button);
            button.click();
        }, HOLD_MS);
        this.holds.set(holder, { button, timer });
        button.classList.add("filling");
    }

    /** Does nothing if they are holding another button. */
    end(holder: string, button: HTMLElement | undefined): void {
        const hold = this.holds.get(holder);
        if (!hold || hold.button !== button) return;
        this.holds.delete(holder);
        clearTimeout(hold.timer);
        const isShared = [...this.holds.values()].some((other) => other.button === button);
        hold.button.classList.toggle("filling", isShared);
    }

    endAll(): void {
        for (const [holder, { button }] of this.holds) this.end(holder, button);
    }
}
