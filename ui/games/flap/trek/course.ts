import { isHighContrast, isMotionReduced } from "../../../base/art/motion.ts";
import type { BirdView } from "../../../base/bridge/types.ts";
import { drawPair, entrance, placePair } from "../pipes.ts";
import type { Picture, Pose } from "../stage/cutout.ts";
import type { Pen } from "../stage/easel.ts";
import type { Stage } from "../stage/stage.ts";
import { box } from "../strips.ts";
import { mix } from "./colours.ts";
import { PLACES } from "./places/places.ts";
import { INK, pointAt, type Shot } from "./shot.ts";
import { ICONS, type Kind, kindsOf } from "./twists.ts";

export const PRIZES = { star: "⭐", shield: "🛡️" };
const ARROW_SPACING = 0.11;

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

export function drawPipes({ stage, frame, world, course }: Shot): void {
    for (const { shape, twists, isBroken } of course.pipes) {
        const style = { colours: bandsOf(kindsOf(twists)[0]), hasMasonry: twists.includes("tunnels") };
        drawPair(stage, frame, placePair(frame, world, shape), style, isBroken ? 0.3 : 1);
    }
}

/** A pale column, with arrows that stream the way it blows. */
export function drawGusts({ stage, frame, world, course }: Shot): void {
    const spacing = Math.round(ARROW_SPACING * frame.unit);
    const streamed = isMotionReduced() ? 0 : (0.6 * world.distance * frame.unit) % spacing;
    for (const gust of course.gusts) {
        const [x, width, way] = [frame.left + gust.x * frame.unit, gust.width * frame.unit, gust.isUpward ? -1 : 1];
        if (x + width < 0) continue;
        const [top, bottom] = [-spacing, frame.ground + spacing];
        const paint = (pen: Pen): void => {
            pen.fillStyle = gust.isUpward ? "#ffe9a83d" : "#9fdcff3d";
            pen.fillRect(0, top, width, bottom - top);
            for (let y = top; y < bottom + spacing; y += spacing) {
                pen.moveTo(0.3 * width, y);
                pen.lineTo(0.5 * width, y + way * 0.17 * width);
                pen.lineTo(0.7 * width, y);
            }
            Object.assign(pen, { lineCap: "round", lineJoin: "round" });
            Object.assign(pen, { strokeStyle: `${INK}70`, lineWidth: 0.018 * frame.unit }).stroke();
            Object.assign(pen, { strokeStyle: gust.isUpward ? "#fff4c8" : "#d4f1ff", lineWidth: 0.01 * frame.unit });
            pen.stroke();
        };
        const picture = (): Picture => ({ box: [0, top, width, bottom - top], paint });
        stage.put(`gust ${way} ${width}`, picture, x, way * streamed, { opacity: entrance(frame, world, gust.x) });
    }
}

/** A signpost stands at each gate, with the stretch's number and its twists. */
export function drawSigns({ stage, frame, world, course }: Shot): void {
    for (const { gate, number, twists } of [course.stretch, course.next]) {
        const [x, unit, kinds] = [frame.left + gate * frame.unit, frame.unit, kindsOf(twists)];
        const width = (0.1 + 0.055 * kinds.length) * unit;
        if (number === 1 || x + width < 0 || gate > world.width + 0.11) continue;
        const y = frame.ground + Math.round((0.05 - 0.16 * entrance(frame, world, gate - 0.11)) * unit);
        // On a whole pixel, so that what is written on it does not jiggle.
        const left = Math.round(x - width / 2);
        stage.put(`sign ${kinds.length}`, () => signpost(width, unit), left, y);
        stage.label(String(number), left + 0.038 * unit, y, 0.04 * unit, ["#fff", INK]);
        for (const [at, kind] of kinds.entries()) {
            stage.emoji(ICONS[kind], left + (0.1 + 0.055 * at) * unit, y, 0.054 * unit, { isUpright: true });
        }
    }
}

/** By the middle of its board's left edge. */
function signpost(width: number, unit: number): Picture {
    const [height, foot, line] = [0.075 * unit, 0.12 * unit, 0.005 * unit];
    const paint = (pen: Pen): void => {
        Object.assign(pen, { fillStyle: "#a9744a", strokeStyle: INK, lineWidth: line, lineJoin: "round" });
        const post = box(width / 2 - 0.009 * unit, 0, 0.018 * unit, foot);
        const board = `M0 ${-height / 2}H${width - height / 3}L${width} 0l${-height / 3} ${height / 2}H0z`;
        for (const path of [new Path2D(post), new Path2D(board)]) {
            pen.fill(path);
            pen.stroke(path);
            pen.fillStyle = "#fff4dc";
        }
    };
    return { box: [-line, -height / 2 - line, width + 2 * line, height / 2 + foot + line], paint };
}

export function drawPickups({ stage, frame, world, course }: Shot): void {
    for (const { prize, x, y } of course.pickups) {
        const [at, scale] = [pointAt(frame, x, y), entrance(frame, world, x - 0.05)];
        if (at[0] < -0.1 * frame.unit) continue;
        const angle = isMotionReduced() ? 0 : 0.2 * Math.sin(14 * x);
        if (prize === "shield") drawBubble(stage, ...at, 0.052 * frame.unit, { scale });
        stage.emoji(PRIZES[prize], ...at, 0.066 * frame.unit, { angle, scale, outline: INK, isUpright: true });
    }
}

/** A spent shield's bubble fades for as long as it still protects. */
export function drawShield({ stage, frame }: Shot, bird: BirdView, guard: { hasShield: boolean; grace: number }): void {
    const opacity = guard.hasShield ? 1 : guard.grace;
    drawBubble(stage, ...pointAt(frame, bird.x, bird.y), 2.3 * bird.radius * frame.unit, { opacity });
}

function drawBubble(stage: Stage, x: number, y: number, radius: number, pose: Pose): void {
    const paint = (pen: Pen): void => {
        Object.assign(pen, { fillStyle: "#8fdcff4d", strokeStyle: "#2f8fe0", lineWidth: 0.13 * radius });
        pen.arc(0, 0, radius, 0, 2 * Math.PI);
        pen.fill();
        pen.stroke();
        Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.06 * radius, lineCap: "round" });
        pen.stroke();
        pen.beginPath();
        pen.arc(0, 0, 0.8 * radius, 3.5, 4.3);
        pen.stroke();
    };
    const reach = Math.ceil(1.1 * radius);
    stage.put(`bubble ${reach}`, () => ({ box: [-reach, -reach, 2 * reach, 2 * reach], paint }), x, y, pose);
}
