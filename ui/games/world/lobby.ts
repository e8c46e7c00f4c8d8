import { picture } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import { type Input, type OnlineView, ROOM_CODE_SIGNS } from "../../base/bridge/types.ts";
import { create, find, onChange } from "../../base/dom.ts";
import { phrase } from "../../base/text/text.ts";
import { button, cardScreen, entry } from "../../base/widgets/widgets.ts";

/** The ways into a room on a server: World's home buttons, and the screens behind them. */
export class Lobby {
    readonly doors: HTMLElement;
    readonly update: (online: OnlineView) => void;

    constructor(send: Send) {
        const sending = (input: Input) => () => send(input);

        const form = entry("roomCode", ROOM_CODE_SIGNS, button("🚪", "join", "go worded"), (join) =>
            send({ friends: { join } }),
        );
        Object.assign(find("input", form), { name: "code", required: true, autocapitalize: "characters" });
        const make = button("🔒", "createRoom", "calm worded", sending({ friends: "createRoom" }));
        const host = button("🏡", "host", "calm worded", sending({ go: "hosting" }));
        const hint = create("p", "small-print spare", phrase("noServerHint"));
        cardScreen("friends", make, host, form, hint);

        const agree = button("🌐", "agree", "gift worded", sending({ friends: "host" }));
        cardScreen("hosting", create("p", "prose", phrase("hostingNote")), create("div", "choices", agree));
        cardScreen("connecting", create("div", "waiting", picture("🌐")));

        const online = button("🌐", "online", "calm captioned beside", sending({ home: "online" }));
        const friends = button("👋", "friends", "calm captioned beside", sending({ go: "friends" }));
        const back = button("🚪", "backToRoom", "calm captioned beside", sending({ friends: "backToRoom" }));
        online.hidden = back.hidden = friends.hidden = true;
        this.doors = create("div", "doors", online, back, friends);
        const show = onChange((hasServer: boolean, canHost: boolean, canReturn: boolean) => {
            [online.hidden, back.hidden, make.hidden] = [!hasServer || canReturn, !canReturn, !hasServer];
            [friends.hidden, host.hidden, hint.hidden] = [!hasServer && !canHost, !canHost, hasServer];
        });
        this.update = ({ hasServer, canHost, canReturn }) => show(hasServer, canHost, canReturn);
    }
}
