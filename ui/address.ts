import { PARAMETERS, type View } from "./base/bridge/types.ts";

const KEY = "emoji-arcade.place";

export interface Place {
    query: string;
    /** For the seat in a room. */
    ticket: string | null;
}

/** Where this tab was before a reload, unless it has since been sent to another address. */
export function recallPlace(): Place {
    try {
        const { search, query, ticket } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
        if (search === location.search) return { query, ticket };
    } catch (error) {
        console.debug(error);
    }
    return { query: location.search, ticket: null };
}

/**
 * Makes the address say where the player is, and gives the browser's Back an entry for each step that leads home. In a
 * frame the history belongs to the host, so the place is only remembered for a reload.
 */
export class Address {
    private readonly ownsHistory = import.meta.env.MODE === "web" && window === window.top;
    private readonly url = new URL(location.href);
    /** How many entries this page has added before the present one. */
    private entries: number = history.state?.entries ?? 0;
    private depth = 0;
    private isUnwinding = false;
    /** `undefined` until the first view. The address that the player came by is left as it is until they move. */
    private address: string | null | undefined;
    private ticket: string | null = null;

    constructor(onBack: () => void) {
        addEventListener("popstate", ({ state }) => {
            const steps = this.entries - (state?.entries ?? 0);
            const wasUnwinding = this.isUnwinding;
            [this.entries, this.isUnwinding] = [this.entries - steps, false];
            if (wasUnwinding) return this.syncHistory();
            // Forward opens nothing again, and may be on its way to another site.
            if (steps <= 0) return this.showAddress();
            this.depth = Math.min(this.depth, this.entries);
            for (let step = 0; step < steps; step++) onBack();
            this.syncHistory();
        });
    }

    update({ address, depth, online }: View): void {
        const ticket = address === null ? this.ticket : (online.seat?.ticket ?? null);
        const hasMoved = address !== null && this.address !== undefined && address !== this.address;
        const isFirst = this.address === undefined;
        if (!isFirst && !hasMoved && ticket === this.ticket && depth === this.depth) return;
        [this.address, this.ticket, this.depth] = [address ?? this.address ?? null, ticket, depth];
        if (hasMoved && this.ownsHistory) {
            for (const name of PARAMETERS) this.url.searchParams.delete(name);
            this.url.search = [this.url.search.slice(1), address].filter(Boolean).join("&");
        }
        try {
            this.syncHistory();
            const place = { search: this.url.search, query: `?${address}`, ticket };
            if (address !== null && !isFirst) sessionStorage.setItem(KEY, JSON.stringify(place));
        } catch (error) {
            console.debug(error);
        }
    }

    private showAddress(): void {
        if (this.ownsHistory && location.href !== this.url.href) history.replaceState(history.state, "", this.url);
    }

    /**
     * Entries are added as the player goes deeper, because Back skips one that no press led to. They are taken away only
     * at home, because going back would cancel a navigation, and one of those pauses the game.
     */
    private syncHistory(): void {
        if (!this.ownsHistory || this.isUnwinding) return;
        this.showAddress();
        while (this.entries < this.depth) history.pushState({ entries: ++this.entries }, "");
        this.isUnwinding = this.depth === 0 && this.entries > 0;
        if (this.isUnwinding) history.go(-this.entries);
    }
}
