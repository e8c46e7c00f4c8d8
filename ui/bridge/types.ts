// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * A button, or a key that stands for whichever button suits the screen.
 */
export type Action = "start" | "pause" | "resume" | "restart" | "continue" | "home" | "settings" | "leaders" | "sound" | "night" | "dismiss" | "confirm" | "toggle-pause" | "back";

export type AdKind = "rewarded" | "fullscreen";

export type AdSignal = "opened" | "rewarded" | "closed" | "failed";

export type BarView = { value: number, whole: number, drainPerSecond: number, };

export type BirdView = { x: number, y: number,
/**
 * Of its hit circle.
 */
radius: number,
/**
 * Downward, a second.
 */
speed: number, hasCrashed: boolean, };

export type Bonus = "dynamite" | "parcel" | "rocket" | "snail";

export type CatchEvent = { "type": "spawned", size: Size, } | { "type": "caught", id: number, at: Point, points: number, worth: Worth, } | { "type": "stung", id: number, at: Point, lost: number, } | { "type": "collected", id: number, at: Point, bonus: Bonus, } | { "type": "vaporised", id: number, at: Point, } | { "type": "missed", at: Point, } | { "type": "levelUp" };

/**
 * Enough for the page to animate on its own until the next event. Lengths are in field units, times in milliseconds.
 */
export type CatchScene = { field: Field, level: Level, lastLevel: Level, pace: Pace, emoji: Emoji, nextEmoji: Emoji | null, bar: BarView,
/**
 * The clock that emoji fly by. It runs at `tempo` times real time.
 */
travel: number, tempo: number,
/**
 * Every emoji that can be caught now.
 */
flying: Array<number>,
/**
 * Those of them that are new, or whose path or look has changed.
 */
launched: Array<Trajectory>, timers: Array<TimerView>, events: Array<CatchEvent>, hint: Hint | null,
/**
 * Filled in once the run is over.
 */
caught: Array<Tally>, };

export type ContinueOffer = "free" | "video";

/**
 * Something done to the game itself.
 */
export type Control = { "tap": { x: number, y: number, } } | "primary";

/**
 * Serialises as its character.
 */
export type Emoji = string;

/**
 * Something for the page to ask of the portal.
 */
export type Errand = { "type": "showAd", id: number, kind: AdKind, } | { "type": "submit", game: GameId, score: number, } | { "type": "sync" } | { "type": "upload", profile: string, damaged: string | null, };

export type Field = { width: number, height: number, };

export type FlapEvent = { "type": "flapped" } | { "type": "scored" } | { "type": "earned", medal: Medal, } | { "type": "hit" } | { "type": "fell" };

/**
 * Lengths are in heights of the world, from its top left. Positions are for this very moment, between two ticks.
 */
export type FlapScene = { width: number, ground: number,
/**
 * How far the scenery has scrolled.
 */
distance: number, bird: BirdView, pipeWidth: number,
/**
 * Only those that have come over the right edge, however wide the screen is.
 */
pipes: Array<PipeView>, medal: Medal | null, nextMedalAt: number | null, events: Array<FlapEvent>, };

export type GameId = "catch" | "flap";

/**
 * Advice laid over an ordinary run. It is read from the game and never changes it.
 */
export type Hint = { lesson: Lesson,
/**
 * The emoji to point at.
 */
target: number | null, };

/**
 * An input that makes no sense on the current screen is ignored.
 */
export type Input = { "open": Page } | { "action": Action } | { "control": Control } | { "choose": GameId } | "loadFailed" | { "focus": boolean } | { "resize": number } | { "volume": number } | { "language": Language } | { "portal": PortalEvent };

export type Kind = "good" | "bonus" | "bad";

export type Language = "en" | "ru";

export type Lesson = "tap" | "avoid" | "fillBar" | "newest";

/**
 * From 1 to 51.
 */
export type Level = number;

export type Medal = "bronze" | "silver" | "gold" | "platinum";

/**
 * Trouble that the player should know about.
 */
export type Notice = "restored" | "reset" | "newer" | "cannotSave" | "noVideo" | "cannotLoad";

export type Outcome = "lost" | "won";

/**
 * The level's own tempo.
 */
export type Pace = "slow" | "normal" | "fast";

export type Page = {
/**
 * The URL's `game` parameter, as written.
 */
game: string | null,
/**
 * The URL's `seed` parameter, as written.
 */
seed: string | null, locale: string, prefersDark: boolean, };

export type PipeView = { x: number, gapTop: number, gapBottom: number, };

/**
 * A place on the field, in field units from the top left.
 */
export type Point = { x: number, y: number, };

export type PortalEvent = { "ready": { language: string, } } | { "paused": boolean } | { "ad": { id: number, signal: AdSignal, } } | { "cloud": string | null };

/**
 * One call from the page. Times are its `performance.now()`.
 */
export type Request = { now: number, inputs: Array<Stamped>, };

export type RunResult = { outcome: Outcome, isNewBest: boolean, continues: number, offer: ContinueOffer | null,
/**
 * False until the taps that ended the run have died down, and during an ad. The buttons then do nothing.
 */
isArmed: boolean,
/**
 * The hash of the run's final state.
 */
fingerprint: string, };

export type Scene = { "game": "catch" } & CatchScene | { "game": "flap" } & FlapScene;

export type Screen = "home" | "settings" | "leaders" | "ready" | "playing" | "paused" | "over";

/**
 * From 1 to 3, in tenths.
 */
export type Size = number;

export type Stamped = { at: number, input: Input, };

export type Tally = { emoji: Emoji, kind: Kind, count: number, };

export type TimerView = { emoji: Emoji, left: number, total: number, };

export type Trajectory = { id: number, emoji: Emoji, kind: Kind, worth: Worth | null, layer: number, radius: number,
/**
 * On the `travel` clock, like `duration` and `swell`.
 */
born: number, duration: number,
/**
 * How long it takes to grow from half its size.
 */
swell: number,
/**
 * Its centre, at even steps of the duration.
 */
path: Array<Point>, };

/**
 * Everything that the page shows.
 */
export type View = {
/**
 * The page time that this view is true for.
 */
now: number,
/**
 * When to call again, if the player does nothing before then.
 */
wakeAt: number | null,
/**
 * Whether to call again on the next display frame.
 */
everyFrame: boolean, game: GameId, screen: Screen, score: number, best: number,
/**
 * This game's lifetime counts. Filled in on its home.
 */
counts: { [key in string]: number }, sound: boolean, volume: number, night: boolean, language: Language, notice: Notice | null,
/**
 * 3, 2, 1 before play resumes.
 */
countdown: number | null, result: RunResult | null, scene: Scene | null,
/**
 * Whether there is a portal, and so a leaderboard.
 */
hasPortal: boolean,
/**
 * Each is given once.
 */
errands: Array<Errand>, };

/**
 * How much a good emoji does for the bar, next to the newest one.
 */
export type Worth = "low" | "high" | "newest";

export const CATCH_EMOJI = ["🍓","🍌","🥝","🍇","🍊","🥦","🌸","🥕","🫐","🍉","🌽","🍒","🥑","🌻","🍆","🍐","🌶️","🥥","🌷","🍋","🍄","🥒","🍑","🪻","🧄","🍍","🌹","🥬","🥔","🍎","🌼","🫑","🍠","🥭","🍀","🌺","🧅","🍈","🌰","🍅","🪷","🫛","🥜","🍏","🏵️","🫒","🍁","🫚","🌵","💐","🏆","🧨","📦","🚀","🐌","💀","☠️","💩"];
