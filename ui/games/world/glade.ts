import { create } from "../../base/dom.ts";
import "./glade.css";

const fir = (x: number, y: number, size: number): string =>
    `<path transform="translate(${x} ${y}) scale(${size})" d="M0-100 20-62H11l20 32H18L40 6h-80l22-36h-13l20-32h-9z"/>`;
const row = (name: string, y: number, step: number, size: number, isClear = (_x: number) => false): string => {
    const places = Array.from({ length: Math.ceil(1700 / step) }, (_, index) => index * step).filter(
        (x) => !isClear(x),
    );
    const trees = places.map((x, index) =>
        fir(x, y + 12 * Math.sin(index * 2.4), size * (1 + 0.2 * Math.sin(index * 1.7))),
    );
    return `<g class="${name}">${trees.join("")}<path d="M0 ${y - 8}h1600V900H0z"/></g>`;
};

/** World's place behind its menus: a camp in a forest glade. */
export function glade(): HTMLElement {
    const root = create("div", "layer glade");
    root.innerHTML = `<svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice">
        ${row("far", 470, 70, 2.1)}${row("middle", 590, 115, 2.7, (x) => Math.abs(x - 800) < 90)}
        <path class="rays" d="M900 0h90L700 700H520zM1060 0h50L960 700H850zM700 0h40L380 700h-90z"/>
        <path class="near" d="M0 660q400-70 800-50t800 20v270H0z"/>
        <path class="path" d="M790 610q-60 90 20 150t-40 140h240q70-110-60-170t-110-120z"/>
        <g transform="translate(1230 860)"><path class="roof" d="M-130 0 0-160 130 0z"/><path class="lamp" d="M-46 0 0-110 46 0z"/></g>
        <g class="crown">${fir(30, 900, 7)}${fir(1570, 900, 7.4)}</g>
    </svg>`;
    return root;
}
