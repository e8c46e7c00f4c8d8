import type { View } from "./base/bridge/types.ts";

const KEY = "emoji-arcade.seat";

/** Keeps a tab's place in a room through a reload: the ticket in `sessionStorage`, and a private room in the address. */
export class SeatMemory {
    /** `undefined` until this page has had a ticket, or has moved on from the one that it was loaded with. */
    private ticket: string | null | undefined;

    /** The ticket of the page before this one, unless the tab has since been sent to another address. */
    recall(): string | undefined {
        try {
            const [search, ticket]: string[] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
            return search === location.search ? ticket : undefined;
        } catch {
            return undefined;
        }
    }

    update({ online: { seat }, game, scene }: View): void {
        const ticket = seat?.ticket ?? null;
        const mayYetReturn = this.ticket === undefined && game === "world" && !scene;
        if (ticket === this.ticket || (ticket === null && mayYetReturn)) return;
        this.ticket = ticket;
        this.showInAddress(ticket !== null && seat?.isPrivate ? seat.code : undefined);
        try {
            if (ticket === null) sessionStorage.removeItem(KEY);
            else sessionStorage.setItem(KEY, JSON.stringify([location.search, ticket]));
        } catch (error) {
            console.debug(error);
        }
    }

    /** A portal's frame has an address of its own, which is left alone. */
    private showInAddress(room: string | undefined): void {
        const url = new URL(location.href);
        if (window !== window.top || import.meta.env.MODE !== "web") return;
        if (room === undefined && !url.searchParams.has("room")) return;
        if (room === undefined) url.searchParams.delete("room");
        else url.search = `game=world&room=${room}`;
        history.replaceState(null, "", url);
    }
}
