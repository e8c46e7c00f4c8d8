import type { Reel, ReelCue, Sprite, Take } from "../../../../base/bridge/types.ts";

/** What a reel that goes round for ever shows at one time. */
export interface Moment {
    /** Each take that is running, with its sprite as it is in that lap. */
    running: { take: Take; sprite: Sprite }[];
    cue: ReelCue;
    /** When something next changes. */
    until: number;
}

/** `time` is on the sprites' clock, and runs on from one lap into the next. */
export function momentOf({ takes, cues, length }: Reel, time: number): Moment | undefined {
    const [first] = cues;
    if (!first) return undefined;
    const lapOf = (from: number): number => Math.floor((time - from) / length);
    const lapBegan = lapOf(first.at) * length;
    const next = cues.findIndex(({ at }) => lapBegan + at > time);
    const cue = cues[(next < 0 ? cues.length : next) - 1] ?? first;
    let until = lapBegan + (cues[next]?.at ?? first.at + length);

    // A wave's emoji may meet those of its next lap. A boss never does, and keeps its id.
    const idsInALap = first.boss ? 0 : takes.length;
    const running: Moment["running"] = [];
    for (const take of takes) {
        const latest = lapOf(take.from);
        until = Math.min(until, (latest + 1) * length + take.from);
        for (let lap = latest; lap >= 0 && lap * length + take.until > time; lap--) {
            const { id, born } = take.sprite;
            running.push({ take, sprite: { ...take.sprite, id: id + lap * idsInALap, born: born + lap * length } });
            until = Math.min(until, lap * length + take.until);
        }
    }
    return { running, cue, until };
}
