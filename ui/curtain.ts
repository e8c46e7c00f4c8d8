/** Hides the game, and holds its inputs back, until it knows its language and any portal is ready for it. */
export class Curtain {
    isUp = false;
    private onRaised: (() => void) | undefined;
    readonly raised = new Promise<void>((resolve) => {
        this.onRaised = resolve;
    });
    private raising: Promise<void> | undefined;

    /** `isPrepared` is called once, and resolves when all else is ready. */
    constructor(private readonly isPrepared: () => Promise<unknown>) {
        document.body.classList.add("curtained");
    }

    /** It may be called many times. If the engine has failed, it never resolves. */
    readonly raise = (): Promise<void> => {
        const show = (): void => {
            this.isUp = true;
            document.body.classList.remove("curtained");
            this.onRaised?.();
        };
        this.raising ??= this.isPrepared().then(show, () => new Promise<void>(() => {}));
        return this.raising;
    };
}
