import { encode } from "uqr";
import { bitmap } from "../base/art/surface.ts";
import type { Connection, OnlineView } from "../base/bridge/types.ts";
import { create, onChange } from "../base/dom.ts";
import { phrase, say, setLabel, setPhrase } from "../base/text/text.ts";
import { button, copy } from "../base/widgets/widgets.ts";

const SLOW_PING = 200;

function qrCode(link: string): HTMLCanvasElement {
    const { data, size } = encode(link, { border: 4 });
    const canvas = bitmap(size, size, (pen) => {
        for (const [y, row] of data.entries()) {
            for (const [x, isDark] of row.entries()) {
                pen.fillStyle = isDark ? "#171340" : "#fff";
                pen.fillRect(x, y, 1, 1);
            }
        }
    });
    canvas.className = "qr";
    canvas.setAttribute("role", "img");
    setLabel(canvas, "qrCode");
    return canvas;
}

/** The room's code and connection, and the invitation that opens from them. */
export class RoomCard {
    private readonly code = create("b", "");
    private readonly ping = create("small", "ping");
    private readonly badge = button("💌", "invite", "plain worded room-badge", () =>
        this.show(this.card.hidden !== false),
    );
    private readonly trouble = create("p", "pill trouble");
    private readonly card = create("div", "card invitation");
    readonly root = create("div", "layer room", this.badge, this.trouble, this.card);

    constructor() {
        this.code.dataset.hud = "room";
        this.badge.append(create("span", "", this.code, this.ping));
        this.trouble.setAttribute("role", "status");
    }

    /** `isAlone`: whether the others are all bots. */
    update({ room, seat }: OnlineView, isAlone: boolean): void {
        this.showRoom(seat?.code ?? "", seat?.link ?? null);
        this.showConnection(room?.connection ?? "good", room?.ping ?? null);
        this.offer(room?.isPrivate === true && isAlone);
    }

    show(isShown: boolean): void {
        this.card.hidden = !isShown;
        this.badge.setAttribute("aria-expanded", String(isShown));
    }

    /** A private room is no use until a friend comes, so the invitation is open until one does. */
    private readonly offer = onChange((isWanted: boolean) => this.show(isWanted));

    private readonly showRoom = onChange((code: string, link: string | null) => {
        this.root.hidden = code === "";
        this.code.textContent = this.code.dataset.value = code;
        const share = button("📋", "copy", "calm worded", () => void copy(link ?? code, share));
        const words = create(
            "div",
            "words",
            create("h2", "", phrase("invite")),
            create("p", "code", code),
            create("p", "small-print link", link ?? ""),
            create(
                "div",
                "choices",
                share,
                button("👌", "dismiss", "plain", () => this.show(false)),
            ),
        );
        this.card.replaceChildren(...(link ? [qrCode(link)] : []), words);
    });

    private readonly showConnection = onChange((connection: Connection, ping: number | null) => {
        Object.assign(this.badge.dataset, { connection, ping: ping ?? "" });
        this.badge.classList.toggle("slow", (ping ?? 0) > SLOW_PING);
        this.ping.textContent = connection === "good" && ping !== null ? `${ping} ${say("milliseconds")}` : "…";
        this.trouble.hidden = connection === "good";
        if (connection !== "good") setPhrase(this.trouble, connection);
    });
}
