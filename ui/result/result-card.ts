import { isMotionReduced } from "../base/art/motion.ts";
import { setPicture } from "../base/art/pictures.ts";
import type { RunResult, SeatView } from "../base/bridge/types.ts";
import { create, find, findAll } from "../base/dom.ts";
import { formatNumber, type Phrase, setLabel, setPhrase } from "../base/text/text.ts";

const CONFETTI = 28;

/** The game-over screen, shared by every game. */
export class ResultCard {
    readonly root = find("#over");
    private readonly details = find(".details", this.root);
    private shown = "";

    show(result: RunResult, heading: Phrase): void {
        const key = JSON.stringify(result);
        if (key === this.shown) return;
        this.shown = key;

        const isJustEarned = result.isNewBest && result.lastScore === null;
        if (this.root.hidden && (isJustEarned || result.outcome === "won")) this.celebrate();
        this.root.hidden = false;
        this.root.dataset.fingerprint = result.fingerprint;
        this.root.classList.toggle("guarded", !result.isArmed);
        setPhrase(find("h2", this.root), heading);
        this.root.classList.toggle("new-best", result.isNewBest);
        setPhrase(find(".best-label", this.root), result.isNewBest ? "newBest" : "best");
        find(".challenge", this.root).hidden = result.daily === null;
        find(".continues", this.root).hidden = result.continues === 0;
        find(".continues b", this.root).textContent = String(result.continues);
        find(".last-score", this.root).hidden = result.lastScore === null;
        find(".last-score b", this.root).textContent = formatNumber(result.lastScore ?? 0);
        find("[data-action=continue]").hidden = result.offer === null;
        setPicture(find("[data-action=continue] img"), result.offer === "video" ? "📺" : "💖");
        setPhrase(find("[data-action=continue] small"), result.offer ?? "free");
        for (const button of findAll<HTMLButtonElement>("button", this.root)) button.disabled = !result.isArmed;
    }

    /** After an online game, 🔄 leads back to the room and says so, and 💌 invites a friend to a private one. */
    showRoom(seat: SeatView | null): void {
        const [code, restart] = [find(".room-code b", this.root), find("[data-action=restart]")];
        find(".room-code", this.root).hidden = !seat?.isPrivate;
        code.textContent = code.dataset.value = seat?.code ?? "";
        if (seat) code.dataset.hud = "room";
        const label = seat ? (seat.isPrivate ? "backToRoom" : "backOnline") : "restart";
        this.root.classList.toggle("online", seat !== null);
        setLabel(restart, label);
        setPhrase(find("span", restart), label);
    }

    hide(): void {
        this.root.hidden = true;
        this.shown = "";
        this.setDetails();
        delete find(".room-code b", this.root).dataset.hud;
        find(".confetti", this.root).replaceChildren();
    }

    /** Shows the game's own statistics of the run. */
    setDetails(...details: Node[]): void {
        this.details.replaceChildren(...details);
    }

    private celebrate(): void {
        if (isMotionReduced()) return;
        for (let index = 0; index < CONFETTI; index++) {
            const piece = create("i", "");
            piece.style.left = `${(100 * (index + Math.random())) / CONFETTI}%`;
            piece.style.background = `hsl(${index * 47}, 95%, 62%)`;
            find(".confetti", this.root).append(piece);
            const landed = `translate(${Math.random() * 16 - 8}vw, 110vh) rotate(${360 + Math.random() * 720}deg)`;
            const timing = { duration: 1600 + Math.random() * 1200, delay: Math.random() * 600, easing: "ease-in" };
            piece.animate({ transform: ["translate(0, 0) rotate(0)", landed] }, timing).onfinish = () => piece.remove();
        }
    }
}
