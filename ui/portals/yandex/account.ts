import type { Player } from "ysdk";
import { FIVE_MINUTES, RateLimit } from "./pacing.ts";

/** A player object caches its data, so only a new one shows what other devices wrote. A sync reads by one this fresh. */
const STALE_PLAYER_MS = 60_000;
/** Of the 20 fetches of a player in five minutes, the rest are left for logging in. */
const MOST_REFETCHES = 15;

export type CloudData = Record<string, unknown>;

/** The `SDKManager`'s record of who is playing, and its way to their cloud data. */
export class Account {
    private player: Promise<Player> | undefined;
    /** `null` for a guest, and `undefined` until it is known. */
    private id: string | null | undefined;
    private isBeingChosen = false;
    /** The times of the latest fetches of the player, newest first. */
    private fetches: number[] = [];
    /** The last write may not have arrived. Reading cannot show whether it did, because of the cache. */
    private isWriteInDoubt = false;
    private readonly limits = { getPlayer: new RateLimit(20, FIVE_MINUTES), data: new RateLimit(100, FIVE_MINUTES) };

    /** `onChange` is called before a player with another id is handed to anyone. */
    constructor(
        private readonly fetchPlayer: () => Promise<Player>,
        private readonly onChange: (id: string | null) => void,
    ) {}

    getPlayer(): Promise<Player> {
        if (this.isBeingChosen) throw new Error("the player is choosing an account");
        this.player ??= this.fetch();
        return this.player;
    }

    startChoosing(): void {
        this.isBeingChosen = true;
    }

    /** The player has logged in, or closed the account dialog. */
    forget(): void {
        [this.isBeingChosen, this.player] = [false, undefined];
    }

    /** Throws unless the player is still this one. */
    insistOn(player: Player): Player {
        const isSame = this.player && !this.isBeingChosen && idOf(player) === this.id;
        if (!isSame) throw new Error("the account may have changed");
        return player;
    }

    /** Reads the cloud data, and writes what `revise` makes of it, if anything, back to the same account. */
    async reviseCloud(revise: (data: CloudData) => CloudData | undefined): Promise<void> {
        const began = performance.now();
        const read = async (): Promise<[Player, CloudData | undefined]> => {
            const player = await this.getPlayer();
            const data = { ...(await this.limits.data.run(() => player.getData())) };
            this.insistOn(player);
            return [player, revise(data) ?? (this.isWriteInDoubt ? data : undefined)];
        };
        this.dropPlayerFrom(began - STALE_PLAYER_MS);
        let [player, revised] = await read();
        // A write replaces everything, so it must build on what is there now.
        if (revised && this.dropPlayerFrom(began - 1000)) [player, revised] = await read();
        if (!revised) return;
        this.isWriteInDoubt = true;
        await this.limits.data.run(() => this.insistOn(player).setData(revised, true));
        this.isWriteInDoubt = false;
    }

    /** Forgets a player that was fetched before this time, if another can be spared. Returns whether it did. */
    private dropPlayerFrom(time: number): boolean {
        const [latest = Infinity] = this.fetches;
        const oldest = this.fetches[MOST_REFETCHES - 1] ?? -Infinity;
        const isDropped = latest < time && performance.now() - oldest > FIVE_MINUTES;
        if (isDropped) this.player = undefined;
        return isDropped;
    }

    private fetch(): Promise<Player> {
        this.fetches = [performance.now(), ...this.fetches].slice(0, MOST_REFETCHES);
        const fetched: Promise<Player> = this.limits.getPlayer.run(this.fetchPlayer).then((player) => {
            if (this.player !== fetched) throw new Error("the account may have changed");
            if (idOf(player) !== this.id) {
                this.id = idOf(player);
                this.onChange(this.id);
            }
            return player;
        });
        fetched.catch(() => {
            if (this.player === fetched) this.player = undefined;
        });
        return fetched;
    }
}

function idOf(player: Player): string | null {
    return player.isAuthorized() ? player.getUniqueID() : null;
}
