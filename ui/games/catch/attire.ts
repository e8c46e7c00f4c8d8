import { bitmap } from "../../base/art/canvas.ts";
import { create } from "../../base/dom.ts";
import { BUBBLE_REACH, BUBBLES, type Bubble, whole } from "../../base/wardrobe/bubbles.ts";
import { BURST_REACH, BURSTS } from "../../base/wardrobe/bursts.ts";
import { circle, lookUp, urlOf } from "../../base/wardrobe/svg.ts";

/** A ringed or a stale emoji keeps its look, and so do Journey's guises. */
const BUBBLE = ':root:not(.contrast) .flight.badge:not(.stale, .ringed, [data-guise]:not([data-guise="plain"]))';
const SPLASH = ":root:not(.contrast) .burst:is(.low, .high, .newest) > .splash";
/** An emoji that is worth little has a faint bubble, as it has with nothing worn. */
const FAINT = 0.5;
/** Dark becomes amber, and light a pale gold. */
const TO_GOLD = "0 0 0 0 1 .1 .2 .05 0 .55 .2 .2 .1 0 -.15 0 0 0 1 0";

const sheet = newSheet();
let latest = 0;

/**
 * Gives every sky these bubbles and bursts, by restyling the elements that it has anyway. Each is a bitmap in a rule of
 * its own: an SVG would be laid out again for each size, and a custom property parsed again for each emoji.
 */
export async function dress(bubbleId: string | undefined, burstId: string | undefined): Promise<void> {
    const turn = ++latest;
    const [bubble, burst] = [lookUp(BUBBLES, bubbleId), lookUp(BURSTS, burstId)];
    const rules = [...(bubble ? await bubbleRules(bubble) : []), ...(burst ? await burstRules(burst) : [])];
    if (!sheet || turn !== latest) return;
    while (sheet.cssRules.length > 0) sheet.deleteRule(0);
    for (const rule of rules) sheet.insertRule(rule);
}

/** A border's image is the only one that may reach outside its element, as ears and tails must. */
async function bubbleRules(bubble: Bubble): Promise<string[]> {
    const rule = async (worth: string, drawing: string, more = ""): Promise<string> => `${BUBBLE}.${worth} {
        border-image: ${await image(drawing, BUBBLE_REACH)} 0 fill / 0 / ${BUBBLE_REACH / 10 - 1}em;
        ${more}
    }`;
    const noBall = "background: none; box-shadow: none;";
    return Promise.all([
        rule("high", whole(bubble), noBall),
        rule("low", `<g opacity='${FAINT}'>${whole(bubble)}</g>`, noBall),
        rule("newest", gilded(bubble)),
    ]);
}

/** Golden ears or fins, with a hole for the gold emoji's own ball. */
function gilded({ behind, front = "" }: Bubble): string {
    const hole = `<mask id='hole'>${circle(0, 0, 2 * BUBBLE_REACH, "#fff")}${circle(0, 0, 10, "#000")}</mask>`;
    const gold = `<filter id='gold' color-interpolation-filters='sRGB'><feColorMatrix values='${TO_GOLD}'/></filter>`;
    return `${hole}${gold}<g mask='url(#hole)' filter='url(#gold)'>${behind}</g>${front}`;
}

/** It takes the place of the drops and the rays. The flash and its ring stay. */
async function burstRules(drawing: string): Promise<string[]> {
    const rays = `${SPLASH}::after {
        inset: calc(50% - ${BURST_REACH / 10}em);
        background: ${await image(drawing, BURST_REACH)} 0 0 / 100%;
        clip-path: none;
    }`;
    return [rays, `${SPLASH} { box-shadow: none; }`];
}

/** As sharp as an emoji with a radius of a ninth of the screen's shorter side needs. */
async function image(drawing: string, reach: number): Promise<string> {
    const source = Object.assign(new Image(), { src: urlOf(drawing, reach) });
    await source.decode();
    const side = Math.min(512, Math.ceil((Math.min(screen.width, screen.height) * devicePixelRatio * reach) / 45));
    const canvas = bitmap(side, side, (pen) => pen.drawImage(source, 0, 0, side, side));
    return `url("${canvas.toDataURL()}")`;
}

/** The app's security policy refuses a `<style>`, and older browsers have nothing else. */
function newSheet(): CSSStyleSheet | null {
    if (!document.adoptedStyleSheets) return document.head.appendChild(create("style", "")).sheet;
    const adopted = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, adopted];
    return adopted;
}
