/** What the portal and the page wait for from each other as the game starts. */
export interface Opening {
    /** Resolves once the engine has answered. */
    engine: Promise<void>;
    /** Fetches the engine's code for accounts and the cloud, unless it has that. */
    loadCode(): Promise<unknown> | undefined;
    /** The engine has been told the platform's language, or there is nothing to tell it. Resolves once play can begin. */
    proceed(): Promise<void>;
}
