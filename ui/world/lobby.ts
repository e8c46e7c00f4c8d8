import { picture } from "../base/art/pictures.ts";
import type { Send } from "../base/bridge/bridge.ts";
import type { Action, OnlineView } from "../base/bridge/types.ts";
import { create, onChange } from "../base/dom.ts";
import { phrase, setLabel } from "../base/text/text.ts";
import { button, cardScreen } from "../base/widgets/widgets.ts";

/** The ways into a room on a server: World's home buttons, and the screens behind them. */
export class Lobby {
    readonly doors: HTMLElement;
    readonly update: (online: OnlineView) => void;

    constructor(send: Send) {
        const act = (action: Action) => () => send({ action });
        const home = (): HTMLElement => button("🏠", "home", "plain big", act("home"));

        const code = Object.assign(create("input", "typed"), { required: true, maxLength: 300, spellcheck: false });
        Object.assign(code, { name: "code", autocomplete: "off", autocapitalize: "characters" });
        setLabel(code, "roomCode");
        const form = create("form", "entry", code, button("🚪", "join", "gift worded"));
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            send({ join: code.value });
        });
        const make = button("🔒", "createRoom", "calm worded", act("create-room"));
        const host = button("🏡", "host", "calm worded", act("host"));
        const hint = create("p", "small-print", phrase("noServerHint"));
        cardScreen(
            "friends",
            make,
            host,
            create("p", "prose", phrase("roomCode")),
            form,
            hint,
            create("div", "choices", home()),
        );

        const agree = button("🌐", "agree", "gift worded", act("agree"));
        cardScreen("hosting", create("p", "prose", phrase("hostingNote")), create("div", "choices", home(), agree));
        cardScreen("connecting", create("div", "waiting", picture("🌐")), create("div", "choices", home()));

        const online = button("🌐", "online", "calm worded", act("online"));
        const friends = button("👋", "friends", "calm worded", act("friends"));
        online.hidden = friends.hidden = true;
        this.doors = create("div", "choices", online, friends);
        const show = onChange((hasServer: boolean, canHost: boolean) => {
            online.hidden = make.hidden = !hasServer;
            [friends.hidden, host.hidden, hint.hidden] = [!hasServer && !canHost, !canHost, hasServer];
        });
        this.update = ({ hasServer, canHost }) => show(hasServer, canHost);
    }
}
