import type { View } from "../../base/bridge/types.ts";
import { find, onChange } from "../../base/dom.ts";

/** The home's ▶️. A press that comes while the chosen mode is loading takes effect once it has loaded. */
export class PlayButton {
    onPress: (() => void) | undefined;
    private readonly root = find("#home [data-action=start]");
    private isLoading = false;
    private isPressed = false;

    constructor() {
        this.root.addEventListener("click", () => this.press());
    }

    press(): void {
        if (this.isLoading) this.hold(true);
        else this.onPress?.();
    }

    update(isLoading: boolean, { game, mode, screen }: View): void {
        this.forgetIfMoved(game, mode, screen);
        this.showLoading(isLoading);
        if (isLoading || !this.isPressed) return;
        this.hold(false);
        this.onPress?.();
    }

    private readonly forgetIfMoved = onChange((..._place: string[]) => this.hold(false));

    private readonly showLoading = onChange((isLoading: boolean) => {
        this.isLoading = isLoading;
        this.root.setAttribute("aria-disabled", String(isLoading));
    });

    private hold(isPressed: boolean): void {
        if (isPressed === this.isPressed) return;
        this.isPressed = isPressed;
        this.root.setAttribute("aria-busy", String(isPressed));
    }
}
