import { isHighContrast, isMotionReduced } from "../../../base/art/motion.ts";
import type { Surface } from "../../../base/art/surface.ts";
import type { FlightView, TrekScene } from "../../../base/bridge/types.ts";
import type { Frame } from "../frame.ts";
import { COLLAR, drawPair, entrance, type Pair, placePair } from "../pipes.ts";
import { mix } from "./colours.ts";
import { PLACES } from "./places/places.ts";
import { ICONS, type Kind, kindsOf } from "./twists.ts";

/** One frame of a run: all that its parts are drawn from. */
export interface Shot {
    surface: Surface;
    frame: Frame;
    flight: FlightView;
    trek: TrekScene;
}

export const INK = "#33295c";
export const PRIZES = { star: "⭐", shield: "🛡️" };
const ARROW_SPACING = 0.11;

/** A point of the world, on the canvas. */
export function pointAt(frame: Frame, x: number, y: number): [number, number] {
    return [frame.left + x * frame.unit, frame.top + y * frame.unit];
}

const bands = new Map<string, string[]>();

function bandsOf(kind: Kind): string[] {
    const [body, outline] = PLACES[kind].pipe;
    const edge = isHighContrast() ? "#ffffff" : outline;
    const light = (share: number): string => mix(body, "#ffffff", share);
    const colours = bands.get(kind + edge) ?? [
        edge,
        light(0.25),
        light(0.6),
        light(0.25),
        body,
        mix(body, outline, 0.3),
        edge,
    ];
    bands.set(kind + edge, colours);
    return colours;
}

export function drawPipes({ surface: { pen }, frame, flight, trek }: Shot): void {
    for (const pipe of trek.pipes) {
        pen.globalAlpha = pipe.isBroken ? 0.3 : 1;
        const pair = placePair(frame, flight, pipe.shape);
        drawPair(pen, frame, pair, bandsOf(kindsOf(pipe.twists)[0]));
        if (pipe.twists.includes("tunnels") && pair.x + pair.width > 0) drawMasonry(pen, frame, pair);
    }
    pen.globalAlpha = 1;
}

/** A tunnel is built of blocks, in courses that start at its lips. */
function drawMasonry(pen: CanvasRenderingContext2D, frame: Frame, { x, width, top, bottom }: Pair): void {
    const [height, joint] = [Math.round(COLLAR * frame.unit), Math.ceil(0.003 * frame.unit)];
    const course = (y: number, row: number): void => {
        pen.fillRect(x + 2 * joint, y, width - 4 * joint, joint);
        for (let along = row % 2 ? 0.25 : 0.125; along < 1; along += 0.25) {
            pen.fillRect(Math.round(x + along * width), y + joint, joint, height - joint);
        }
    };
    pen.fillStyle = "#1b144a30";
    for (let row = 1; top - row * height > 0; row++) course(top - (row + 1) * height, row);
    for (let row = 1; bottom + row * height < frame.ground; row++) course(bottom + row * height, row);
}

/** A pale column, with arrows that stream the way it blows. */
export function drawGusts({ surface: { pen }, frame, flight, trek }: Shot): void {
    const spacing = ARROW_SPACING * frame.unit;
    const streamed = isMotionReduced() ? 0 : (0.6 * flight.distance * frame.unit) % spacing;
    for (const gust of trek.gusts) {
        const [x, width, way] = [frame.left + gust.x * frame.unit, gust.width * frame.unit, gust.isUpward ? -1 : 1];
        if (x + width < 0) continue;
        pen.globalAlpha = entrance(frame, flight, gust.x);
        pen.fillStyle = gust.isUpward ? "#ffe9a83d" : "#9fdcff3d";
        pen.fillRect(x, 0, width, frame.ground);
        pen.beginPath();
        for (let y = way * streamed - spacing; y < frame.ground + spacing; y += spacing) {
            pen.moveTo(x + 0.3 * width, y);
            pen.lineTo(x + 0.5 * width, y + way * 0.17 * width);
            pen.lineTo(x + 0.7 * width, y);
        }
        Object.assign(pen, {
            strokeStyle: `${INK}70`,
            lineWidth: 0.018 * frame.unit,
            lineCap: "round",
            lineJoin: "round",
        });
        pen.stroke();
        Object.assign(pen, { strokeStyle: gust.isUpward ? "#fff4c8" : "#d4f1ff", lineWidth: 0.01 * frame.unit });
        pen.stroke();
    }
    pen.globalAlpha = 1;
}

/** A signpost stands at each gate, with the stretch's number and its twists. */
export function drawSigns({ surface, frame, flight, trek }: Shot): void {
    const { pen } = surface;
    for (const { gate, number, twists } of [trek.stretch, trek.next]) {
        const [x, unit, kinds] = [frame.left + gate * frame.unit, frame.unit, kindsOf(twists)];
        const [width, height] = [(0.1 + 0.055 * kinds.length) * unit, 0.075 * unit];
        if (number === 1 || x + width < 0 || gate > flight.width + 0.11) continue;
        const y = frame.ground + (0.05 - 0.16 * entrance(frame, flight, gate - 0.11)) * unit;
        const [left, right] = [x - width / 2, x + width / 2];
        Object.assign(pen, { fillStyle: "#a9744a", strokeStyle: INK, lineWidth: 0.005 * unit, lineJoin: "round" });
        const post = new Path2D(
            `M${x - 0.009 * unit} ${y}h${0.018 * unit}V${frame.ground + 0.01 * unit}h${-0.018 * unit}z`,
        );
        const board = new Path2D(
            `M${left} ${y - height / 2}H${right - height / 3}L${right} ${y}l${-height / 3} ${height / 2}H${left}z`,
        );
        for (const path of [post, board]) {
            pen.fill(path);
            pen.stroke(path);
            pen.fillStyle = "#fff4dc";
        }
        surface.label(String(number), left + 0.038 * unit, y, 0.04 * unit, "#fff", INK);
        for (const [at, kind] of kinds.entries()) {
            surface.emoji(ICONS[kind], left + (0.1 + 0.055 * at) * unit, y, 0.054 * unit, { isUpright: true });
        }
    }
}

export function drawPickups({ surface, frame, flight, trek }: Shot): void {
    for (const { prize, x, y } of trek.pickups) {
        const [at, scale] = [pointAt(frame, x, y), entrance(frame, flight, x - 0.05)];
        if (at[0] < -0.1 * frame.unit) continue;
        const angle = isMotionReduced() ? 0 : 0.2 * Math.sin(14 * x);
        if (prize === "shield") drawBubble(surface.pen, ...at, 0.052 * frame.unit * scale);
        surface.emoji(PRIZES[prize], ...at, 0.066 * frame.unit, { angle, scale, outline: INK, isUpright: true });
    }
}

export function drawBubble(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
    Object.assign(pen, { fillStyle: "#8fdcff4d", strokeStyle: "#2f8fe0", lineWidth: 0.13 * radius, lineCap: "round" });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.06 * radius });
    pen.stroke();
    pen.beginPath();
    pen.arc(x, y, 0.8 * radius, 3.5, 4.3);
    pen.stroke();
}
