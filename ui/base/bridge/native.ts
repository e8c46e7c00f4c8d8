import { onBackButtonPress } from "@tauri-apps/api/app";
import { Channel, invoke, type PluginListener } from "@tauri-apps/api/core";
import { onChange } from "../dom.ts";
import type { Connect } from "./link.ts";
import type { Answer, View } from "./types.ts";

type ViewListener = (view: View) => void;

export const connect: Connect = async (wake, send) => {
    const system = await invoke<string>("attach", { wake: new Channel(wake) });
    const onBack = (): void => send({ action: "system-back" });
    const onView = system === "android" ? android(onBack) : system === "ios" ? undefined : desktop();
    let hasStopped = false;
    const onRefused = (error: unknown): never => {
        hasStopped ||= error === "panicked";
        throw error;
    };
    return {
        async update(request, mayBeShort) {
            const answer = await invoke<Answer>("update", { request, mayBeShort }).catch(onRefused);
            if ("screen" in answer.view) onView?.(answer.view);
            return answer;
        },
        giveFile: (kind, bytes) => invoke("give_file", bytes, { headers: { kind } }),
        hasStopped: () => hasStopped,
        countCrash: (code, place) => void invoke("count_crash", { code, place }).catch(console.debug),
    };
};

function desktop(): ViewListener {
    addEventListener("keydown", (key) => key.code === "F11" && !key.repeat && invoke("toggle_full_screen"));
    const reveal = onChange((night: boolean) => void invoke("reveal", { night }));
    return (view) => reveal(view.night);
}

/** On a home screen with no card over it nothing listens to Back, so that Android leaves the app as it does any other. */
function android(onBack: () => void): ViewListener {
    let listening: Promise<PluginListener> | undefined;
    const listen = onChange((isWanted: boolean) => {
        void listening?.then((listener) => listener.unregister());
        listening = isWanted ? onBackButtonPress(onBack) : undefined;
    });
    return (view) => listen(view.screen !== "home" || Boolean(view.arrival));
}
