// What is called out between rounds. The birds then wait low down, so the sky is free.

import { isMotionReduced } from "../../../../base/art/motion.ts";
import { isShed } from "../../../../base/art/shedding.ts";
import type { RacerView, RaceScene } from "../../../../base/bridge/types.ts";
import { formatNumber, say } from "../../../../base/text/text.ts";
import type { Picture } from "../../stage/cutout.ts";
import type { Pen } from "../../stage/easel.ts";
import { bannerOf, drawBanner } from "../banner.ts";
import { noise } from "../places/shapes.ts";
import { INK, pointAt, type Shot } from "../shot.ts";
import { colourOf, drawBadge } from "./badge.ts";

export const TROPHY = "🏆";
const WHITE: [string, string] = ["#fff", INK];
const GOLD: [string, string] = ["#ffe14d", INK];
const ALARM: [string, string] = ["#fff", "#d81b3c"];
const RAYS = 12;
/** For so much of a round, "Go!" is still showing. */
const GO = 0.025;

/** It springs from nothing to its size, after so many seconds. */
function pop(seconds: number): number {
    if (isMotionReduced() || seconds > 0.45) return 1;
    const left = Math.min(1, 1 - seconds / 0.45);
    return 1 - left ** 2 * (3.4 * left - 2.4);
}

function call({ stage, frame }: Shot, words: string, y: number, size: number, colours = WHITE, opacity = 1): void {
    stage.label(words, frame.width / 2, frame.top + y * frame.unit, size * frame.unit, colours, opacity);
}

/** The first round gets the rule, and a later one its twist. At a match point, those who could win are shown. */
export function drawCount(shot: Shot, { round, racers }: RaceScene, left: number): void {
    const { stage, frame, course } = shot;
    const close = racers.filter(({ hasMatchPoint }) => hasMatchPoint);
    if (close.length > 0) call(shot, say("flockMatchPoint"), 0.215, 0.095, ALARM);
    else call(shot, `${say("roundWord")} ${formatNumber(round)}`, 0.27, 0.095);
    for (const [at, racer] of close.entries()) {
        const x = frame.width / 2 + (at - (close.length - 1) / 2) * 0.13 * frame.unit;
        const scale = isMotionReduced() ? 1 : 1 + 0.1 * Math.sin(2 * Math.PI * left);
        drawBadge(stage, racer, x, frame.top + 0.335 * frame.unit, 0.055 * frame.unit, { scale });
    }
    const top = frame.top + (close.length > 0 ? 0.4 : 0.35) * frame.unit;
    if (round === 1) call(shot, say("flockRule"), 0.38, 0.048, GOLD);
    else drawBanner(shot, bannerOf(course.stretch, course), 1, top);
    const [number, dropped] = [Math.min(3, Math.ceil(left)), 0.05 * (1 - pop(Math.ceil(left) - left))];
    stage.label(formatNumber(number), ...pointAt(frame, 0.53, 0.64 - dropped), 0.22 * frame.unit, WHITE);
}

/** It is gone before the first gap comes. */
export function drawGo(shot: Shot, progress: number): void {
    if (progress < GO) call(shot, say("goCall"), 0.24, 0.16, GOLD, Math.min(1, 3 * (1 - progress / GO)));
}

export function drawCheer(shot: Shot, winner: RacerView, hasWonMatch: boolean, since: number): void {
    const { stage, frame } = shot;
    const [colour, scale] = [colourOf(winner.player), pop(since)];
    const [x, y, radius] = [frame.width / 2, frame.top + 0.29 * frame.unit, 0.115 * frame.unit];
    const isLively = !isMotionReduced() && !isShed("particles");
    stage.put(`rays ${colour}`, () => rays(colour, 2.3 * radius), x, y, { scale, angle: isLively ? since / 2 : 0 });
    if (isLively) drawConfetti(shot, colour, since);
    drawBadge(stage, winner, x, y, radius, { scale });
    const trophy = { outline: "#fff", isUpright: true, scale: pop(since - 0.3) };
    stage.emoji(TROPHY, x + radius, y + 0.55 * radius, 1.1 * radius, trophy);
    const words = say(hasWonMatch ? "playerWins" : "flockRoundWon", formatNumber(winner.player + 1));
    call(shot, words, 0.47, hasWonMatch ? 0.085 : 0.06, hasWonMatch ? GOLD : WHITE);
}

/** Under each bird, a cup for each round that it has won. */
export function drawCups({ stage, frame }: Shot, racers: RacerView[]): void {
    for (const { bird, roundsWon } of racers) {
        for (let cup = 0; cup < roundsWon; cup++) {
            const at = pointAt(frame, bird.x, 0.685 + 0.066 * cup);
            stage.emoji(TROPHY, ...at, 0.066 * frame.unit, { outline: "#fff", isUpright: true });
        }
    }
}

function rays(colour: string, reach: number): Picture {
    const paint = (pen: Pen): void => {
        const fade = pen.createRadialGradient(0, 0, 0.55 * reach, 0, 0, reach);
        fade.addColorStop(0, colour);
        fade.addColorStop(1, `${colour}00`);
        for (let ray = 0; ray < RAYS; ray++) {
            pen.moveTo(0, 0);
            pen.arc(0, 0, reach, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.55)) / RAYS);
        }
        Object.assign(pen, { fillStyle: fade }).fill();
    };
    return { box: [-reach, -reach, 2 * reach, 2 * reach], grain: 2, paint };
}

/** It falls in handfuls, as the weather does. */
function drawConfetti({ stage, frame }: Shot, colour: string, since: number): void {
    const side = 0.2 * frame.unit;
    const paint = (pen: Pen): void => {
        for (let piece = 0; piece < 9; piece++) {
            pen.save();
            pen.translate((0.1 + 0.8 * noise(piece, 1)) * side, (0.1 + 0.09 * piece) * side);
            pen.rotate(7 * noise(piece, 2));
            pen.fillStyle = [colour, "#ffe14d", colour, "#fff"][piece % 4] ?? colour;
            pen.fillRect(-0.06 * side, -0.03 * side, 0.12 * side, 0.06 * side);
            pen.restore();
        }
    };
    const handfuls = 12;
    for (let at = 0; at < handfuls; at++) {
        const x = ((at + 0.5 * Math.sin(3 * since + at)) / (handfuls - 1)) * (frame.width - side);
        const y = (0.4 + 0.35 * noise(at, 3)) * (since - 0.6 * noise(at, 4)) * frame.height - side;
        const opacity = Math.max(0, Math.min(1, 2 * (3 - since)));
        stage.put(`confetti ${colour}`, () => ({ box: [0, 0, side, side], paint }), x, y, { opacity });
    }
}
