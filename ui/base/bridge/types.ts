// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * A button, or a key that stands for whichever button suits the screen.
 */
export type Action = "start" | "pause" | "resume" | "restart" | "continue" | "finish" | "home" | "settings" | "looks" | "comfort" | "keys" | "data" | "export" | "records" | "album" | "daily" | "ghost" | "save-replay" | "leaders" | "online" | "friends" | "create-room" | "host" | "agree" | "sound" | "night" | "dismiss" | "confirm" | "toggle-pause" | "back" | "system-back";

export type AdKind = "rewarded" | "fullscreen";

export type AdSignal = "opened" | "rewarded" | "closed" | "failed";

export type Advice = { step: Step,
/**
 * What to point at.
 */
target: Spot | null, };

export type Aim = "assisted" | { "at": [number, number] } | { "along": [number, number] };

/**
 * A direction, in 256ths of a turn clockwise from the right.
 */
export type Angle = number;

/**
 * What can be seen of an animal.
 */
export type Animal = { species: Species, at: Spot, heading: Angle, gait: Gait, };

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

export type Blow = { by: Seat, weapon: Weapon, direction: Angle, hearts: number, };

export type Bonus = "dynamite" | "parcel" | "rocket" | "snail";

/**
 * The part of the meadow that is on screen. Its shape is the screen's, and its area is always the same.
 */
export type Camera = { centre: Spot, halfWidth: number, halfHeight: number, };

export type CatchEvent = { "type": "spawned", size: Size, } | { "type": "caught", id: number, at: Point, points: number, worth: Worth, } | { "type": "stung", id: number, at: Point, lost: number, } | { "type": "collected", id: number, at: Point, bonus: Bonus, } | { "type": "vaporised", id: number, at: Point, } | { "type": "missed", at: Point, } | { "type": "levelUp" };

/**
 * Enough for the page to animate on its own until the next event. Lengths are in field units, times in milliseconds.
 */
export type CatchScene = { field: Field, land: Land, level: Level, lastLevel: Level, pace: Pace, emoji: Emoji, nextEmoji: Emoji | null, bar: BarView,
/**
 * The clock that emoji fly by. It runs at `tempo` times real time.
 */
travel: number, tempo: number,
/**
 * Every emoji that can be caught now.
 */
flying: Array<number>,
/**
 * Those that will appear soon, unless a press changes that.
 */
coming: Array<number>,
/**
 * Those of both that are new, or whose path or look has changed.
 */
launched: Array<Trajectory>, timers: Array<TimerView>, events: Array<CatchEvent>, hint: Hint | null, reticle: ReticleView | null,
/**
 * What a later mode shows besides its sky. The level, the bar and the hint are then unused.
 */
hud: ModeHud | null,
/**
 * Filled in once the run is over.
 */
caught: Array<Tally>, };

/**
 * What more there is to say about a notice.
 */
export type Cause = { "profile": Fault } | { "skipped": Array<string> } | { "typed": Mistake };

/**
 * What ▶️ will start, in place of a fresh seed.
 */
export type ChallengeView = { code: string,
/**
 * The one to beat.
 */
score: number | null,
/**
 * It is today's daily challenge, and counts as that.
 */
isDaily: boolean, };

/**
 * The values to write to the cloud.
 */
export type CloudUpload = { profile: string, later: string,
/**
 * What they replace, when that could not be read. It is to be kept aside.
 */
damaged: string | null, };

/**
 * How the games look and are played. The page is given all of this and sends all of it back, so a new setting needs
 * only its field here.
 */
export type Comfort = {
/**
 * In percent, from 50 to 100.
 */
speed: number, look: Look,
/**
 * Reduced motion. `None` follows the system.
 */
calm: boolean | null,
/**
 * `None` follows the system.
 */
contrast: boolean | null, vibration: boolean, music: boolean,
/**
 * The physical key of each command that has been remapped.
 */
keys: { [command in string]?: string }, };

export type Connection = "good" | "stalled" | "rejoining";

export type ContinueOffer = "free" | "video";

/**
 * Something done to the game itself.
 */
export type Control = { "tap": { x: number, y: number, } } | "primary" | { "steer": Steering } | { "face": Face } | { "brush": Motif | null } | { "slide": { from: [number, number], to: [number, number], } } | { "reticle": ReticleInput | null };

export type DailyView = { day: number, seed: number,
/**
 * At full speed. `None` until it has been played.
 */
best: number | null, slowBest: number | null, streak: number,
/**
 * The name of what is special about today's, in a mode that has such a thing.
 */
twist: string | null, };

export type Driver = "human" | "bot";

/**
 * Serialises as its character.
 */
export type Emoji = string;

/**
 * A run: when it began, its score, and its speed in percent.
 */
export type Entry = [number, number, number];

export type Face = "smile" | "laugh" | "cool" | "love" | "cheeky" | "angry" | "scared" | "sad";

/**
 * Why a file does not open as a profile, in terms that a player can act on.
 */
export type Fault = "otherKind" | { "line": number } | { "key": string } | { "newer": number };

export type Field = { width: number, height: number, };

export type FigureView = {
/**
 * `None` when it is out of sight.
 */
at: Spot | null, aim: Angle, status: Status, isShielded: boolean,
/**
 * How many it has on the ground, in sight or not.
 */
stamps: number,
/**
 * Which way its snoring comes from, when it is asleep out of sight.
 */
snoringFrom: Angle | null,
/**
 * Whole seconds, while it is knocked out.
 */
backIn: number | null, };

/**
 * What the player chose a file as.
 */
export type FileKind = "replay" | "profile";

export type FlapEvent = { "type": "flapped" } | { "type": "scored" } | { "type": "earned", medal: Medal, } | { "type": "hit" } | { "type": "fell" };

/**
 * Lengths are in heights of the world, from its top left. Positions are for this very moment, between two ticks.
 */
export type FlapScene = { width: number, ground: number,
/**
 * How far the scenery has scrolled.
 */
distance: number, bird: BirdView,
/**
 * The bird of the run that is being raced, until it has fallen out of sight behind.
 */
ghost: BirdView | null, pipeWidth: number,
/**
 * Only those that have come over the right edge, however wide the screen is.
 */
pipes: Array<PipeView>, medal: Medal | null, nextMedalAt: number | null, events: Array<FlapEvent>, };

export type Food = "apple" | "berries" | "melon" | "egg" | "bread" | "corn" | "nuts" | "carrot";

export type Gait = "resting" | "strolling" | "fleeing" | "winded";

/**
 * Version 1 replays and daily seeds use the order, so a new game goes last.
 */
export type GameId = "catch" | "flap" | "world";

export type Garment = "topHat" | "crown" | "sunHat" | "mortarboard" | "ribbon" | "coat" | "dress" | "labCoat" | "kimono" | "shorts" | "boots" | "brogues";

/**
 * In milliseconds.
 */
export type Gauge = { left: number, total: number, isRunning: boolean, };

export type Grade = "D" | "C" | "B" | "A" | "S";

export type Happening = { "attacked": Weapon } | { "blocked": Weapon } | { "hurt": Blow } | { "knockedOut": { blow: Blow, points: number, } } | "returned" | { "struck": Species } | { "hunted": { species: Species, points: number, } } | { "took": { thing: Thing, healed: number, } } | { "ranOut": Weapon } | "expressed" | "stamped" | { "left": { driver: Driver, name: Name, } } | "joined";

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
export type Input = { "open": Page } | { "action": Action } | { "control": Control } | { "choose": GameId } | "loaded" | "loadFailed" | { "focus": boolean } | { "resize": number } | { "volume": number } | { "language": Language } | { "server": string } | { "join": string } | { "comfort": Comfort } | { "clock": number } | { "seed": number } | { "watch": Shelf } | { "transport": Transport } | { "openReplay": Array<number> } | { "import": Array<number> } | { "portal": PortalEvent } | { "mode": string } | { "link": string } | { "challenge": string } | "freePlay" | { "timeZone": number } | "fileTooLarge" | { "ticket": string };

export type Item = { thing: Thing, at: Spot, laidAt: number, };

export type Kind = "good" | "bonus" | "bad";

/**
 * A place with its own scenery and tune. Classic passes through one every ten levels, and Journey every ten stages.
 */
export type Land = "orchard" | "beach" | "kitchen" | "forest" | "snow" | "space";

export type LandMap = { tile: number, width: number, height: number, waist: number, ticksPerSecond: number, obstacles: Array<Obstacle>, plants: Array<Spot>, };

export type Language = "en" | "ru";

export type Lesson = "tap" | "avoid" | "fillBar" | "newest";

/**
 * From 1 to 51.
 */
export type Level = number;

export type Look = "bundled" | "twemoji" | "system" | "ascii";

export type Medal = "bronze" | "silver" | "gold" | "platinum";

/**
 * Why a text was refused.
 */
export type Mistake = { "kind": "tooLong" } | { "kind": "noSeed" } | { "kind": "fraction" } | { "kind": "negative" } | { "kind": "seedTooLarge" } | { "kind": "severalSeeds" } | { "kind": "codeLength" } | { "kind": "codeSign", sign: string, } | { "kind": "severalCodes" };

export type ModeHud = { "mode": "rush" } & RushHud;

export type Motif = "blossom" | "star" | "rainbow" | "paws" | "gem" | "note" | "flame" | "snowflake";

/**
 * One of 16 adjectives times 16, plus one of 16 nouns. The page has the words, in each language.
 */
export type Name = number;

/**
 * Trouble that the player should know about.
 */
export type Notice = "restored" | "reset" | "newer" | "cannotSave" | "noVideo" | "cannotLoad" | "notAReplay" | "replayTruncated" | "replayAltered" | "replayTooLong" | "notAProfile" | "fileNewer" | "fileTooLarge" | "cannotWrite" | "imported" | "badAddress" | "noServer" | "cannotHost" | "unreachable" | "otherVersion" | "noSuchRoom" | "roomFull" | "serverBusy" | "serverClosed" | "seatLost" | "disconnected";

export type Obstacle = { terrain: Terrain, at: Spot, radius: number, };

export type OnlineView = { hasServer: boolean, canHost: boolean,
/**
 * The server in the settings, as typed.
 */
setting: string, room: RoomView | null,
/**
 * Unlike `room`, it lasts through a result, until the player goes home.
 */
seat: SeatView | null, };

export type Outcome = "lost" | "won" | "finished";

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
seed: string | null,
/**
 * The URL's `room` parameter, as written.
 */
room: string | null,
/**
 * The URL of the room server that the page names.
 */
server: string | null, locale: string, prefersDark: boolean, };

export type PipeView = { x: number, gapTop: number, gapBottom: number, };

/**
 * A place on the field, in field units from the top left.
 */
export type Point = { x: number, y: number, };

/**
 * Something for the page to ask of the portal.
 */
export type PortalCommand = { "type": "showAd", id: number, kind: AdKind, } | { "type": "submit", game: GameId, score: number, } | { "type": "sync" } | { "type": "upload", profile: string, damaged: string | null, };

export type PortalEvent = { "ready": { language: string, } } | { "paused": boolean } | { "ad": { id: number, signal: AdSignal, } } | { "cloud": string | null } | { "cloudSave": { profile: string | null, later: string | null, } } | { "account": string | null } | "pressed";

export type RecordsView = {
/**
 * Over all of the game's modes.
 */
counts: { [name in string]?: number },
/**
 * Oldest first.
 */
recent: Array<Entry>, best: ReplayView | null, latest: ReplayView | null, daily: DailyView | null, hasGhost: boolean,
/**
 * Whether a portal has a leaderboard for this mode.
 */
hasBoard: boolean,
/**
 * The names of the game's modes, for its home to offer.
 */
modes: Array<string>, };

export type ReplayView = { score: number, seed: number,
/**
 * In milliseconds.
 */
length: number, began: number,
/**
 * In percent.
 */
speed: number, isDaily: boolean, isVerifiable: boolean, };

/**
 * One call from the page. Times are its `performance.now()`.
 */
export type Request = { now: number, inputs: Array<Stamped>, };

/**
 * What the player is holding.
 */
export type ReticleInput = {
/**
 * Right and down, each from -1 to 1.
 */
direction: [number, number], isPressed: boolean,
/**
 * Where it comes out, if it is not out already.
 */
from: Point | null, };

export type ReticleView = { at: Point, isRiding: boolean, };

/**
 * Whom a run is played against.
 */
export type Rival = {
/**
 * The player's own best run. Otherwise it is a friend's.
 */
isGhost: boolean, score: number, };

export type RoomView = { code: string,
/**
 * `None` on a portal, which allows no outside links.
 */
link: string | null, isPrivate: boolean, connection: Connection,
/**
 * In milliseconds.
 */
ping: number | null, };

export type RunResult = { outcome: Outcome, verdict: Verdict, isNewBest: boolean, continues: number,
/**
 * The score that it last ended with, if that is less than before a continue. The higher one counts.
 */
lastScore: number | null, offer: ContinueOffer | null,
/**
 * False until the taps that ended the run have died down, and during an ad. The buttons then do nothing.
 */
isArmed: boolean, seed: number,
/**
 * The seed with its rules, for a friend to type or a link to carry.
 */
code: string, daily: number | null,
/**
 * The hash of the run's final state.
 */
fingerprint: string, };

/**
 * A line laid over an ordinary run. It is read from the game and never changes it.
 */
export type RushAdvice = { lesson: RushLesson,
/**
 * The way for a finger to slide. Empty unless a formation has just come, and is safe to take from left to right.
 */
guide: Array<Point>, };

export type RushEvent = { "type": "formationCame" } | { "type": "caught", id: number, at: Point, points: number, isGold: boolean, combo: number, } | { "type": "stung", id: number, at: Point, lost: number, } | { "type": "missed", at: Point, } | { "type": "multiplierRose", multiplier: number, } | { "type": "frenzyBegan" } | { "type": "comboEnded", length: number, } | { "type": "goldChanged" } | { "type": "finaleBegan" } | { "type": "counted", secondsLeft: number, };

/**
 * All that Rush shows besides its sky.
 */
export type RushHud = { secondsLeft: number, isFinale: boolean, combo: number, multiplier: number,
/**
 * How long the combo lasts without another catch.
 */
comboTimer: Gauge, frenzy: Gauge | null,
/**
 * Points ahead of the best run on this seed, at the last whole second.
 */
lead: number | null, twist: string | null, advice: RushAdvice | null, events: Array<RushEvent>,
/**
 * Filled in once the run is over.
 */
result: RushResult | null, };

export type RushLesson = "slide" | "gold" | "avoid" | "combo";

export type RushResult = { grade: Grade,
/**
 * With its least score.
 */
nextGrade: [Grade, number] | null, longestCombo: number,
/**
 * In percent.
 */
accuracy: number, };

export type Scene = { "game": "catch" } & CatchScene | { "game": "flap" } & FlapScene | { "game": "world" } & WorldScene;

export type Screen = "home" | "settings" | "looks" | "comfort" | "keys" | "data" | "records" | "album" | "daily" | "replay" | "leaders" | "friends" | "hosting" | "connecting" | "ready" | "playing" | "paused" | "over";

/**
 * One of a room's four places.
 */
export type Seat = number;

/**
 * The room that the player is in, or was last in.
 */
export type SeatView = { code: string,
/**
 * `None` on a portal, which allows no outside links.
 */
link: string | null, isPrivate: boolean,
/**
 * For the page to keep through a reload, and give back as [`crate::Input::Ticket`].
 */
ticket: string | null, };

export type Shelf = "best" | "latest";

export type ShotView = { weapon: Weapon, at: Spot, direction: Angle, };

/**
 * From 1 to 3, in tenths.
 */
export type Size = number;

export type Species = "hen" | "duck" | "pig" | "squirrel" | "rabbit";

/**
 * A place on the ground, from the map's top left.
 */
export type Spot = { x: number, y: number, };

export type Stamp = { by: Seat, motif: Motif, at: Spot, };

export type Stamped = { at: number, input: Input, };

/**
 * The part of a figure that seldom changes.
 */
export type Status = { driver: Driver, name: Name, face: Face,
/**
 * Hat, top, legs and shoes. `None` is the seat's everyday one.
 */
outfit: [Garment | null, Garment | null, Garment | null, Garment | null], hearts: number, weapon: Weapon, ammo: number,
/**
 * In this life.
 */
score: number,
/**
 * Set while it is knocked out.
 */
returnsAt: number | null, shieldedUntil: number,
/**
 * It has done nothing for so long that it snores, which the whole meadow hears.
 */
isAsleep: boolean, };

/**
 * All that the player is holding.
 */
export type Steering = {
/**
 * Right and down, each from -1 to 1.
 */
walk: [number, number], aim: Aim, trigger: Trigger, };

export type Step = "walk" | "eat" | "arm" | "hunt" | "fight" | "express";

export type Tally = { emoji: Emoji, kind: Kind, count: number, };

export type Terrain = "tree" | "rock" | "water";

export type Thing = { "food": Food } | { "weapon": [Weapon, number] } | { "garment": Garment };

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

export type Transport = "playOrPause" | "nextRate" | "toggleGrid" | { "seek": number };

export type Trigger = "released" | "held" | "auto";

/**
 * How a run went, which sets the mood of its result.
 */
export type Verdict = "beatRival" | "tiedRival" | "lostToRival" | "won" | "newBest" | "close" | "good" | "short" | "noPoints";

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
everyFrame: boolean,
/**
 * How fast the scene's clock is running, against real time. It is 0 while nothing moves.
 */
pace: number, game: GameId,
/**
 * The name of the game's mode that is chosen, played or watched.
 */
mode: string, screen: Screen,
/**
 * The query of an address that leads back here. `None` on the way into a room.
 */
address: string | null,
/**
 * How many presses of the system's Back lead home.
 */
depth: number,
/**
 * Filled in on a home screen.
 */
challenge: ChallengeView | null, rival: Rival | null, score: number, best: number,
/**
 * In percent. Under 100, `best` is that of slow runs.
 */
speed: number, sound: boolean, volume: number, night: boolean, language: Language, comfort: Comfort,
/**
 * Vibrate for this many milliseconds.
 */
buzz: number | null, notice: Notice | null,
/**
 * A mistake in a seed comes with no notice.
 */
cause: Cause | null,
/**
 * The notice is about the player's save, and so outlasts the screen on which it came.
 */
isNoticeLasting: boolean,
/**
 * 3, 2, 1 before play resumes.
 */
countdown: number | null, result: RunResult | null,
/**
 * The chosen mode's. Filled in on menus and with a result.
 */
records: RecordsView | null, viewer: ViewerView | null, scene: Scene | null, online: OnlineView,
/**
 * Whether there is a portal, and so a leaderboard.
 */
hasPortal: boolean,
/**
 * Each is given once.
 */
errands: Array<PortalCommand>,
/**
 * The answer to [`crate::portal::PortalEvent::CloudSave`], if the cloud lacks anything.
 */
upload: CloudUpload | null, };

export type ViewerView = { replay: ReplayView,
/**
 * In milliseconds.
 */
position: number, isPlaying: boolean,
/**
 * In percent.
 */
rate: number, isGrid: boolean,
/**
 * Changes when the scene does not follow on from the last, so that whatever was drawn should be forgotten.
 */
cut: number, };

export type Weapon = "fists" | "hammer" | "bow" | "pistol";

/**
 * Something that a figure did, or that happened to it.
 */
export type WorldEvent = { seat: Seat, at: Spot, what: Happening, };

/**
 * Holds only what is in sight. Lengths are in the world's own units.
 */
export type WorldScene = {
/**
 * Given once.
 */
land: LandMap | null, camera: Camera, you: Seat, figures: [FigureView, FigureView, FigureView, FigureView], animals: Array<[number, Animal]>, items: Array<Item>, shots: Array<ShotView>, stamps: Array<Stamp>,
/**
 * The room's clock, in ticks.
 */
time: number,
/**
 * Those in sight, and news from anywhere.
 */
events: Array<WorldEvent>,
/**
 * The player has asked to attack. The blow itself waits for a tick, and online for the server.
 */
isWindingUp: boolean, brush: Motif | null,
/**
 * The last that the player asked for. Their figure takes a moment to follow.
 */
chosenFace: Face | null, advice: Advice | null, tally: WorldTally, };

/**
 * What the player has done since they came in, over all their lives.
 */
export type WorldTally = { bestLife: number, knockOuts: number, hunts: number, falls: number, };

/**
 * How much a good emoji does for the bar, next to the newest one.
 */
export type Worth = "low" | "high" | "newest";

export const CATCH_EMOJI = ["🍓","🍌","🥝","🍇","🍊","🥦","🌸","🥕","🫐","🍉","🌽","🍒","🥑","🌻","🍆","🍐","🌶️","🥥","🌷","🍋","🍄","🥒","🍑","🪻","🧄","🍍","🌹","🥬","🥔","🍎","🌼","🫑","🍠","🥭","🍀","🌺","🧅","🍈","🌰","🍅","🪷","🫛","🥜","🍏","🏵️","🫒","🍁","🫚","🌵","💐","🏆","🧨","📦","🚀","🐌","💀","☠️","💩"];

/** The first of them are the levels' own. */
export const LEVELS = 51;

export const LARGEST_FILE = 2097152;

export const ROOM_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789";

export const RHYTHM_MS = 1150;
