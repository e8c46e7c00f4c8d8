import { findAll } from "../dom.ts";
import { focusFirst, isInPlay, isUsable, openDialog, reachable } from "./focus.ts";
import { pad } from "./pad.ts";

/** A screen, or a dialog on one, with the control that last had the focus there and its position among the others. */
interface Place {
    name: string;
    control?: Element | undefined;
    index: number;
}

const ON_SCREEN = ".screen :is(button, input)";

/** The places that led to the present one, which is last. A run starts it afresh. */
const trail: Place[] = [];

function here(): Place {
    const name = isInPlay() ? "play" : [document.body.dataset.screen, !openDialog()].join();
    const place = trail.find((one) => one.name === name) ?? { name, index: -1 };
    if (isInPlay()) trail.length = 0;
    if (!trail.includes(place)) trail.push(place);
    trail.length = trail.indexOf(place) + 1;
    return place;
}

/**
 * Makes a change to the page, and sees that keys and gamepads keep their place. The focus goes into a new screen or
 * dialog, returns to its opener afterwards, and passes from a control that has gone to the one in its stead.
 */
export function keepFocus(change: () => void): void {
    const [from, before] = [here(), document.activeElement as HTMLElement];
    if (!pad.isInUse) {
        from.control = undefined;
    } else if (before !== from.control && isUsable(before)) {
        from.control = before;
        from.index = reachable(ON_SCREEN).indexOf(before);
    }
    change();
    const [to, after] = [here(), document.activeElement as HTMLElement];
    if (isInPlay()) {
        if (to !== from) after.blur();
    } else if (pad.isInUse && document.hasFocus() && !(isUsable(after) && (to === from || after !== before))) {
        const controls = to.control ? reachable(ON_SCREEN) : [];
        const same = reachable().find((one) => one === to.control);
        focusFirst(same ?? controls[Math.min(to.index, controls.length - 1)]);
    }
}

/** When the window changes shape, whatever has the class `scroll` keeps the same part in its middle. */
export function keepScrollPositions(): void {
    const middles = new WeakMap<Element, number>();
    const note = ({ target }: Event): void => {
        const { scrollTop, clientHeight, scrollHeight } = target as Element;
        middles.set(target as Element, scrollTop && (scrollTop + clientHeight / 2) / scrollHeight);
    };
    addEventListener("scroll", note, true);
    addEventListener("resize", () => {
        for (const list of findAll(".scroll"))
            list.scrollTop = (middles.get(list) ?? 0) * list.scrollHeight - list.clientHeight / 2;
        if (pad.isInUse) document.activeElement?.scrollIntoView({ block: "nearest" });
    });
}
