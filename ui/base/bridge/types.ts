// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * A button that several screens have, or a key that stands for whichever button suits the screen.
 */
export type Action = "start" | "pause" | "resume" | "restart" | "continue" | "finish" | "home" | "leave" | "save-replay" | "sound" | "night" | "dismiss" | "confirm" | "toggle-pause" | "back" | "system-back";

/**
 * The least time from any ad to the next full-screen one.
 */
export type AdGap = { usualSeconds: number,
/**
 * No remote flag can go under this.
 */
leastSeconds: number, };

export type AdKind = "rewarded" | "fullscreen";

export type AdRules = {
/**
 * How many of a visit's first runs no full-screen ad follows. A remote flag may raise it.
 */
freeRuns: number,
/**
 * `None` if the portal times its full-screen ads. One is then asked for at every break, and it refuses most.
 */
gap: AdGap | null,
/**
 * If not, the sound goes on until the ad has opened.
 */
isSilentFromRequest: boolean,
/**
 * An ad may end without a word. A press that reaches the game this long after it opened shows that it has.
 */
coversForSeconds: number,
/**
 * The game says when it shows.
 */
hasBanner: boolean, };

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

/**
 * A reply as it crosses the bridge. In a short one, the rest of the view is as it was.
 */
export type Answer = Reply | { view: Motion, commands: Array<PageCommand>, };

export type ArrivalInput = "open" | "stay";

/**
 * Why a link or a file leads nowhere.
 */
export type ArrivalTrouble = { "kind": "nowhere" } | { "kind": "mistaken", mistake: Mistake, } | { "kind": "badServer" } | { "kind": "serverless" } | { "kind": "unread", name: string, why: FileTrouble, } | { "kind": "refused", name: string, why: Notice, };

export type ArrivalView = { matter: Matter,
/**
 * Its buttons sleep until the taps that were meant for something else have stopped.
 */
isArmed: boolean,
/**
 * A newer version may be able to open it, and [`ArrivalInput::Open`] leads there.
 */
offersUpdate: boolean, };

/**
 * What a seat in a room wears. Each id is one of this build's, so nothing that a stranger wrote reaches the page.
 */
export type AttireView = { outfit: string, stamp: string, };

export type Award = "bulldozer" | "stuntman" | "pinball" | "rocket" | "magpie" | "firework" | "dreamer" | "marathoner";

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

export type BoardEntry = {
/**
 * Equal scores share a rank.
 */
rank: number, name: string, emoji: string,
/**
 * A week's is in points.
 */
score: number,
/**
 * The path of its file. A week's is that of the player's best day.
 */
replay: string, isYou: boolean, };

/**
 * Where a player stands. It is also the answer to an entry.
 */
export type BoardPlace = { rank: number, score: number, total: number,
/**
 * The player is in this top share of the board, from 1 to 100.
 */
topPercent: number, };

export type BoardView = {
/**
 * Its day, or its week's Monday.
 */
day: number, isWeek: boolean,
/**
 * It is today's, or this week's.
 */
isCurrent: boolean,
/**
 * With every page so far. `None` until the first has come.
 */
standings: Standings | null, isLoading: boolean,
/**
 * Of the last request, for a page or for a replay.
 */
trouble: Trouble | null, canRace: boolean, };

export type BoardsInput = { "submit": [number, number, number, number] } | "remove" | { "showKey": boolean } | { "key": string } | { "week": boolean } | { "step": number } | "more" | "reload" | { "watch": string } | { "race": string };

export type BoardsView = { isSubmitting: boolean,
/**
 * The player may have entries.
 */
canRemove: boolean, removal: Removal | null,
/**
 * Of a run that is not on the board shown, and was meant to be.
 */
entry: EntryState | null,
/**
 * What is sent to this server is not encrypted.
 */
isExposed: boolean,
/**
 * `None` unless the player has asked for it.
 */
key: KeyView | null,
/**
 * `None` until the page has fetched the boards' code.
 */
board: BoardView | null,
/**
 * Empty unless the board is today's, and has few people on it or is out of reach.
 */
robots: Array<Robot>, };

export type Bonus = "dynamite" | "parcel" | "rocket" | "snail";

/**
 * A press hurts it only while it is `Open` or `Closing`, and costs a heart only while it is `Guarded` or `Winding`.
 */
export type BossMood = "entering" | "roaming" | "telling" | "busy" | "guarded" | "winding" | "open" | "closing" | "angry" | "beaten";

export type BossTrick = "crawl" | "throw" | "steal" | "hide" | "split";

export type BossView = { emoji: string, mood: BossMood,
/**
 * That of its present phase.
 */
trick: "crawl" | "throw" | "steal" | "hide" | "split", health: number,
/**
 * From 0 to 3, by how many quarters of its health it has lost.
 */
wear: number, at: Point, radius: number, };

/**
 * A stage as the map shows it.
 */
export type Brief = { number: number, land: Land,
/**
 * In English, like `idea`.
 */
name: string, idea: string, seconds: number, aim: StageAim, marks: [number, number, number],
/**
 * The version of the rules that it is from.
 */
rules: number, teachesSliding: boolean, };

export type CalendarDay = { day: number,
/**
 * In any mode.
 */
isPlayed: boolean,
/**
 * The best in any mode.
 */
medal: DailyMedal | null, };

export type CalendarView = {
/**
 * Whole weeks from a Monday, with today among them. They start with the first in which a daily was played, so that a
 * newcomer sees days to fill and not days that were missed.
 */
days: Array<CalendarDay>,
/**
 * Ever, in a row or not.
 */
daysPlayed: number,
/**
 * The next item that more of those will give.
 */
nextItem: ItemView | null, };

/**
 * What a referee would say.
 */
export type Call = "count" | "go" | "lastSeconds" | "whistle" | "nextRound" | "podium" | "crack" | "crumble" | "powerUp";

/**
 * The part of the meadow that is on screen. Its shape is the screen's, and its area is always the same.
 */
export type Camera = { centre: Spot, halfWidth: number, halfHeight: number, };

export type CardAt = { row: CardRow, index: number, };

export type CardRow = "phases" | "dishes" | "waves" | "also" | "finale";

export type CardView = {
/**
 * It follows the card through moves and undoing.
 */
key: number,
/**
 * `None` is a gap.
 */
slots: Array<SlotView | null>, shape: WaveShape | null, path: WavePath | null, trick: BossTrick | null, dish: PaletteEmoji | null, pace: number | null, times: number, };

export type CatchClassicScene = { sky: Sky, level: Level, lastLevel: Level,
/**
 * The level has begun since the last scene.
 */
hasLevelledUp: boolean, pace: Pace, emoji: Emoji, nextEmoji: Emoji | null, bar: BarView, hint: Hint | null,
/**
 * Filled in once the run is over.
 */
caught: Array<Tally>, };

/**
 * What more there is to say about a notice.
 */
export type Cause = { "profile": Fault } | { "skipped": Array<string> } | { "typed": Mistake } | { "run": { game: GameId, day: number, score: number, reason: Refusal, } } | "roomLost";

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
 * The catches towards the next frenzy. Unlike a combo they are never lost, so the slowest player gets there too.
 */
export type Charge = { caught: number, needed: number, };

export type ChoicesInput = "open" | "close" | { "game": number } | { "bots": Strength };

export type ChoicesView = { games: Array<GameChoice>, bots: Strength,
/**
 * Somebody else in the room, who is the only one to change them.
 */
chooser: Seat | null, isOpen: boolean, };

/**
 * What can be done to the chosen card.
 */
export type ChosenView = { at: CardAt, shapes: Array<Offer<WaveShape>>, paths: Array<Offer<WavePath>>, tricks: Array<Offer<BossTrick>>, dishes: Array<Offer<PaletteEmoji>>, dials: Array<DialView>, marks: Array<ItemMark>, canGap: boolean,
/**
 * The paints that would put too much in the air, or leave nothing there.
 */
barred: Array<PaintStroke>, canAddSlot: boolean,
/**
 * Those that can be removed.
 */
spareSlots: Array<number>, canCopy: boolean, canRemove: boolean,
/**
 * Everywhere that it can go.
 */
moves: Array<CardAt>, };

/**
 * What to write to the cloud, in place of all that was read from it.
 */
export type CloudUpload = { profile: string,
/**
 * As much as there is room for of the last save that could not be read. It is to be kept aside.
 */
damaged: string | null, };

/**
 * How the games look and are played. The page is given all of this, and sends all of it back.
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

/**
 * Who else is there.
 */
export type Company = {
/**
 * One seat is a person's, and the rest are bots'.
 */
isAlone: boolean,
/**
 * In a room on a server. The player's own figure is drawn from the view's `worn` instead.
 */
attires: [AttireView, AttireView, AttireView, AttireView] | null, };

export type Connection = "good" | "lagging" | "stalled" | "rejoining";

/**
 * The page reads it by name, as in `view.content.today`.
 */
export type Content = { "home": HomeView } | { "map": MapView } | { "today": TodayView } | { "boards": BoardsView } | { "portalBoards": PortalBoardsView } | { "missions": MissionsView } | { "wardrobe": WardrobeView } | { "records": RecordsView } | { "viewer": ViewerView } | { "settings": SettingsView } | { "privacy": PrivacyView } | { "workshop": WorkshopView } | { "made": MadeView } | { "editor": EditorView } | { "play": PlayView } | { "result": ResultView } | { "nothing": Record<symbol, never> };

export type ContinueOffer = "free" | "video";

/**
 * These hold while ads are on. A continue then costs a rewarded video.
 */
export type ContinueRules = {
/**
 * After a loss at which one was offered, none is at this many.
 */
lossesBetween: number,
/**
 * The alternative to the video: a visit begins with a free one, and this many runs earn the next.
 */
runsForFree: number | null,
/**
 * No full-screen ad follows a result that offers one.
 */
excludesFullscreenAd: boolean,
/**
 * The video's button has the size, the letters and the colour of the one that declines it.
 */
looksLikeDeclining: boolean, };

/**
 * Something done to the game itself.
 */
export type Control = { "tap": { x: number, y: number, } } | "primary" | { "steer": Steering } | { "face": Face } | { "brush": Motif | null } | { "slide": { from: [number, number], to: [number, number], } } | { "reticle": ReticleInput | null };

/**
 * Of the screen, as it is seen.
 */
export type Corner = "bottomLeft" | "topLeft" | "topRight" | "bottomRight";

export type CrashCode = "panic" | "error" | "rejection";

/**
 * What is left to aim for in a daily that has just been played.
 */
export type DailyGoals = {
/**
 * The robot of the least medal that has yet to be won.
 */
next: Robot | null, tomorrow: Tomorrow | null, };

export type DailyMedal = "bronze" | "silver" | "gold";

export type DailyView = { key: string, game: GameId, mode: string,
/**
 * At full speed. `None` until it has been played.
 */
best: number | null, slowBest: number | null, medal: DailyMedal | null,
/**
 * The name of what is special about it, in a mode that has such a thing.
 */
twist: string | null, robots: Array<Robot>,
/**
 * On the server's board, once that has answered.
 */
place: BoardPlace | null, };

export type DataInput = "export" | { "import": Array<number> };

/**
 * What a figure has done or suffered. None names a game, so a new game needs no new picture or sound.
 */
export type Deed = { "type": "dashed" } | { "type": "barged", by: Seat, } | { "type": "bounced" } | { "type": "took", emoji: string,
/**
 * The one who was robbed of it.
 */
from: Seat | null, } | { "type": "lumbered", emoji: string, } | { "type": "scored", points: number, } | { "type": "blasted" } | { "type": "fell" } | { "type": "returned" } | { "type": "powered", power: PartyPower, } | { "type": "frozen" } | { "type": "blocked" } | { "type": "kicked" } | { "type": "slipped" };

export type Description = {
/**
 * As its players know it.
 */
name: string, ads: AdRules, continues: ContinueRules,
/**
 * If it has any, they take the place of a server's.
 */
boards: Array<PortalBoard>, save: SaveRules,
/**
 * The game may show and share addresses of its own.
 */
allowsLinks: boolean,
/**
 * The game may save and open files.
 */
allowsFiles: boolean,
/**
 * It is told which room the player is in, so that their friends can come.
 */
hasRooms: boolean,
/**
 * It can ask the player for a review, or offer a shortcut.
 */
hasPrompts: boolean,
/**
 * Its own page can cheer the player.
 */
celebrates: boolean,
/**
 * It sees for itself when the game loses the focus, and is not to be told that play has stopped for that.
 */
watchesFocus: boolean, };

export type Device = { "keys": KeyboardHalf } | { "key": string } | { "pad": number } | { "touch": Corner } | "mouse";

/**
 * The page makes its `data-device` of the name.
 */
export type DeviceKind = "keys" | "pad" | "touch" | "mouse";

/**
 * A setting with a few steps. Unless it says otherwise, they count from 0, the slowest or least.
 */
export type Dial = "length" | "wind" | "night" | "quicken" | "size" | "pace" | "rest" | "times" | "health";

export type DialView = { dial: Dial, offers: Array<Offer<number>>, };

export type Driver = "human" | "bot";

/**
 * Times are on the sky's `travel` clock.
 */
export type DuelGift = { surprise: Surprise, sent: number, opens: number, ends: number, };

export type DuelHalf = { rush: RushScene, figure: string, handicap: Handicap,
/**
 * How many times a catch counts while its player is behind.
 */
boost: number, score: number, charge: Charge,
/**
 * The other player's, on its way here or opened.
 */
gift: DuelGift | null, };

export type DuelScene = {
/**
 * By player.
 */
halves: [DuelHalf, DuelHalf],
/**
 * 3, 2 and 1 before the start, and 0 from then on.
 */
countIn: number,
/**
 * `None` while the scores are level.
 */
leader: Player | null,
/**
 * The leader has just overtaken the other.
 */
hasOvertaken: boolean,
/**
 * How far the tug of war has gone, from -1 for the second player to 1 for the first.
 */
pull: number, isOver: boolean, };

export type Edit = { "name": StageName } | { "land": Land } | { "goal": GoalKind } | { "want": PaletteEmoji } | { "boss": PaletteEmoji } | { "turn": { dial: Dial, to: number, } } | { "add": CardRow } | "copy" | "remove" | { "move": { from: CardAt, to: CardAt, } } | { "paint": PaintStroke } | "addSlot" | { "removeSlot": number } | { "shape": WaveShape } | { "path": WavePath } | { "trick": BossTrick } | { "dish": PaletteEmoji };

export type EditRefusal = "waves" | "busy" | "code" | "needed";

export type EditorInput = "browse" | { "choose": CardAt } | { "edit": Edit } | "undo" | "redo" | "catchUp" | "test" | "testCard" | "share";

export type EditorSheet = { name: StageName, land: Land, goal: GoalKind, seconds: number, lands: Array<Offer<Land>>, goals: Array<Offer<GoalKind>>,
/**
 * The kinds that a goal of collecting can ask for.
 */
wanted: Array<Offer<PaletteEmoji>>, bosses: Array<Offer<PaletteEmoji>>, dials: Array<DialView>, rows: Array<RowView>, chosen: ChosenView,
/**
 * What the chosen card can be painted with. The stage's land comes first.
 */
palette: Array<EmojiGroup>, gauges: Array<LimitGauge>, canUndo: boolean, canRedo: boolean, canShare: boolean, };

export type EditorView = {
/**
 * It is most of a view's work, so after a change to the stage it is left out until the next input.
 */
sheet: EditorSheet | null,
/**
 * Of the chosen card.
 */
preview: Reel,
/**
 * Why the last input came to nothing.
 */
refused: EditRefusal | null, };

/**
 * Serialises as its character.
 */
export type Emoji = string;

export type EmojiGroup = {
/**
 * `None` for the spikes and bonuses.
 */
land: Land | null, emoji: Array<PaletteEmoji>, };

export type Ending = { outcome: Outcome, verdict: Verdict, isNewBest: boolean, rival: Rival | null, continues: number,
/**
 * The score that it last ended with, if that is less than before a continue. The higher one counts.
 */
lastScore: number | null, offer: ContinueOffer | null,
/**
 * Beside a video: how many more runs earn a free continue, where they can.
 */
runsToFree: number | null,
/**
 * The seed with its rules, for a friend to type.
 */
code: string, daily: number | null,
/**
 * The hash of the run's final state.
 */
fingerprint: string, };

/**
 * A run: when it began, its score, and its speed in percent.
 */
export type Entry = [number, number, number];

/**
 * How one run stands with its board.
 */
export type EntryState = { "state": "waiting", "detail": number } | { "state": "sending" } | { "state": "delayed" } | { "state": "offDate" } | { "state": "refused", "detail": Refusal } | { "state": "placed", "detail": BoardPlace } | { "state": "beaten", "detail": BoardPlace | null } | { "state": "noScore" } | { "state": "slowed" };

export type Face = "smile" | "laugh" | "cool" | "love" | "cheeky" | "angry" | "scared" | "sad";

/**
 * Why a file does not open as a profile, in terms that a player can act on.
 */
export type Fault = "otherKind" | { "line": number } | { "key": string } | { "newer": number };

/**
 * Something that is counted through a run. The page has the words for each.
 */
export type Feat = "runs" | "dailies" | "score" | "catches" | "golds" | "safeStreak" | "sureStreak" | "goldStreak" | "bonuses" | "bonusKinds" | "level" | "blast" | "rocketCatches" | "parcelCatches" | "combo" | "frenzies" | "finaleCatches" | "accuracy" | "clears" | "unhurtClears" | "threeStarClears" | "bosses" | "dishes" | "uncovered" | "proofs" | "pipes" | "medals" | "stars" | "starStreak" | "stretches" | "shields" | "meals" | "foodKinds" | "hunts" | "speciesKinds" | "knockOuts" | "knockOutStreak" | "hatKnockOuts" | "fistKnockOuts" | "weaponKinds" | "garments" | "stamps" | "barges" | "thefts" | "powerUps" | "topples" | "iceBarges" | "outlasted" | "flags" | "goals" | "gems" | "chairs" | "roundWins" | "matchWins";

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

/**
 * Why a shell could not read a file.
 */
export type FileTrouble = "missing" | "folder" | "unreadable";

/**
 * The publisher's remote flags, which docs/portals.md describes. Any others are ignored.
 */
export type Flags = { adGapSeconds?: string, adFreeRuns?: string, };

export type FlapClassicScene = { flight: FlightView,
/**
 * Only those that have come over the right edge, however wide the screen is.
 */
pipes: Array<PipeView>,
/**
 * A daily has neither.
 */
medal: Medal | null, nextMedalAt: number | null, events: Array<FlapEvent>, };

export type FlapEvent = { "type": "flapped" } | { "type": "scored" } | { "type": "earned", medal: Medal, } | { "type": "hit" } | { "type": "fell" };

/**
 * The birds, and the world that they fly through.
 */
export type FlightView = { width: number, ground: number,
/**
 * How far the scenery has scrolled.
 */
distance: number, bird: BirdView,
/**
 * Otherwise it is the ground that ends the flight.
 */
hasHitPipe: boolean,
/**
 * The bird of the run that is being raced, until it has fallen out of sight behind.
 */
ghost: BirdView | null, };

export type Food = "apple" | "berries" | "melon" | "egg" | "bread" | "corn" | "nuts" | "carrot";

export type FriendsInput = "createRoom" | { "join": string } | "host" | "backToRoom";

export type Gait = "resting" | "strolling" | "fleeing" | "winded";

export type GameChoice = { name: string, isOn: boolean, };

/**
 * Replays in format 1 store the order, so a new game goes last.
 */
export type GameId = "catch" | "flap" | "world";

export type Garment = "topHat" | "crown" | "sunHat" | "mortarboard" | "ribbon" | "coat" | "dress" | "labCoat" | "kimono" | "shorts" | "boots" | "brogues";

/**
 * In milliseconds.
 */
export type Gauge = { left: number, total: number, isRunning: boolean, };

export type GoalKind = "collect" | "score" | "rescue" | "combo" | "recipe" | "boss";

export type Grade = "D" | "C" | "B" | "A" | "S";

/**
 * What a stronger player takes on. Each kind of match gives it a meaning.
 */
export type Handicap = "none" | "light" | "heavy";

export type Happening = { "attacked": Weapon } | { "blocked": Weapon } | { "hurt": Blow } | { "knockedOut": { blow: Blow, points: number, } } | "returned" | { "struck": Species } | { "hunted": { species: Species, points: number, } } | { "took": { thing: Thing, healed: number, } } | { "ranOut": Weapon } | "expressed" | "stamped" | { "left": { driver: Driver, name: Name, } } | "joined";

/**
 * Advice laid over an ordinary run. It is read from the game and never changes it.
 */
export type Hint = { lesson: Lesson,
/**
 * The emoji to point at.
 */
target: number | null, };

export type HomeInput = { "mode": [GameId, string] } | "freePlay" | "ghost" | "online";

export type HomeStages = {
/**
 * Of all stages.
 */
stars: number,
/**
 * The one that ▶️ starts.
 */
due: number, };

export type HomeView = { challenge: ChallengeView | null,
/**
 * Days in a row with a daily.
 */
streak: number,
/**
 * The menus that have something to show. A first visit has none.
 */
doors: Array<Screen>, hasGhost: boolean,
/**
 * Several people can play the mode at this device.
 */
hasTogether: boolean,
/**
 * Over all of the game's modes.
 */
counts: { [name in string]?: number }, rank: RankView,
/**
 * The wardrobe has something that the player has not seen there yet.
 */
hasNewItem: boolean,
/**
 * In a mode that is played in stages.
 */
stages: HomeStages | null, };

/**
 * An input that makes no sense on the current screen is ignored.
 */
export type Input = { "open": Page } | "loaded" | "loadFailed" | { "lackingLands": Array<Land> } | "landFailed" | { "focus": boolean } | { "prefersDark": boolean } | { "resize": number } | { "clock": number } | { "timeZone": number } | "fileTooLarge" | "storageMayBeCleared" | { "frameTimes": Array<number> } | { "portalPaused": boolean } | { "portal": PortalEvent } | { "action": Action } | { "go": Screen } | { "control": Control } | { "table": TableInput } | { "choices": ChoicesInput } | { "settings": SettingsInput } | { "arrival": ArrivalInput } | { "home": HomeInput } | { "stage": number } | { "today": TodayInput } | { "challenge": string } | { "boards": BoardsInput } | { "missions": MissionsInput } | { "wear": string } | { "records": RecordsInput } | { "transport": Transport } | { "data": DataInput } | { "workshop": WorkshopInput } | { "editor": EditorInput } | { "friends": FriendsInput } | { "result": ResultInput } | { "updates": UpdatesInput };

export type Item = { thing: Thing, at: Spot, laidAt: number, };

/**
 * An emoji can be in a cloud, and have one of the others.
 */
export type ItemMark = "gold" | "big" | "friend" | "cloud";

/**
 * How an item is earned.
 */
export type ItemSource = { "kind": "start" } | { "kind": "rank", "value": number } | { "kind": "fed", "value": number } | { "kind": "boss", "value": number } | { "kind": "medal", "value": Medal } | { "kind": "days", "value": number } | { "kind": "goldDailies", "value": number } | { "kind": "album" } | { "kind": "powerUps", "value": number } | { "kind": "goals", "value": number } | { "kind": "flags", "value": number } | { "kind": "matches", "value": number };

export type ItemView = { id: string, slot: Slot,
/**
 * A rank's prize that is still to come has the rank that is due to give it.
 */
source: ItemSource, isOwned: boolean,
/**
 * It stays new until it is worn, or the wardrobe is left.
 */
isNew: boolean, isWorn: boolean, };

/**
 * Why somebody cannot play, or the match cannot start.
 */
export type JoinRefusal = "tooFew" | "full" | "mouseCannotWalk" | "keyCannotSteer";

export type JourneyEvent = { "type": "caught", id: number, at: Point, points: number, isGold: boolean, combo: number, } | { "type": "collected", id: number, at: Point, bonus: Bonus | null, } | { "type": "stung", id: number, at: Point, } | { "type": "vaporised", id: number, at: Point, } | { "type": "missed", at: Point, } | { "type": "uncovered", at: Point, } | { "type": "blocked", at: Point, } | { "type": "hurt", at: Point, } | { "type": "comboEnded", length: number, } | { "type": "dishServed", dish: string, } | { "type": "dishSpoiled", id: number, at: Point, } | { "type": "bossHit", at: Point, points: number, combo: number, } | { "type": "bossHealed", at: Point, } | { "type": "phaseEnded", at: Point, } | { "type": "counted", secondsLeft: number, } | { "type": "markPassed", stars: number, } | { "type": "finaleBegan" } | { "type": "spilled", at: Point, points: number, } | { "type": "bossFell", at: Point, bonus: number, };

export type JourneyScene = { sky: Sky, stage: StageLabel, secondsLeft: number, hearts: number, aim: StageAim, meter: Meter, order: Order | null, combo: number, multiplier: number, light: Light,
/**
 * 1 for a gust to the right, -1 for one to the left, and otherwise 0.
 */
gust: number, boss: BossView | null, events: Array<JourneyEvent>,
/**
 * The way for a hand that shows how to slide.
 */
guide: Array<Point> | null, ending: StageEnding | null,
/**
 * None until the stage has ended in a clear.
 */
stars: number, };

/**
 * What came of a key that the player typed.
 */
export type KeyOutcome = "taken" | "notAKey" | "otherServer";

export type KeyView = {
/**
 * `None` if the player has no secret here.
 */
own: string | null, outcome: KeyOutcome | null, };

export type KeyboardHalf = "left" | "right";

export type Kind = "good" | "bonus" | "bad";

/**
 * A place with its own scenery and tune. Classic passes through one every ten levels, and Journey every ten stages.
 */
export type Land = "orchard" | "beach" | "kitchen" | "forest" | "snow" | "space";

export type LandMap = { tile: number, width: number, height: number, waist: number, ticksPerSecond: number, obstacles: Array<Obstacle>, plants: Array<Spot>, };

export type Language = "en" | "ru" | "tr" | "es" | "pt" | "de" | "fr" | "id";

export type Lesson = "tap" | "avoid" | "fillBar" | "newest";

/**
 * From 1 to 51.
 */
export type Level = number;

export type Light = "lit" | "dimming" | "dark";

/**
 * How much of a limit has been used.
 */
export type LimitGauge = { limit: StageLimit, percent: number, isNear: boolean, };

export type LobbyView = {
/**
 * The only one who may start the match. With none, anybody may.
 */
starter: Seat | null, isReady: boolean,
/**
 * In seconds, once somebody has asked for it.
 */
startsIn: number | null, };

export type Look = "bundled" | "twemoji" | "system" | "ascii";

export type MadeEnding = "proved" | "tooSlow" | "partTried" | "matchedMaker" | "plain";

export type MadeKind = "own" | "received" | "daily";

export type MadeResult = { ending: MadeEnding,
/**
 * The top mark. `None` until its maker has cleared it.
 */
makerScore: number | null, wayBack: Screen, kind: MadeKind, };

export type MadeView = { tile: StageTile, kind: MadeKind, preview: Reel, seconds: number, marks: [number, number, number],
/**
 * A friend's score, from their answer.
 */
toBeat: number | null,
/**
 * It is on its shelf.
 */
isKept: boolean,
/**
 * It is not, and there is no room for it. It can still be played.
 */
isShelfFull: boolean,
/**
 * `None` until its maker has cleared it.
 */
share: StageShare | null, isSharing: boolean, canExport: boolean, };

export type MapView = {
/**
 * From the first stage on.
 */
marks: Array<StageMark>,
/**
 * Of all stages.
 */
stars: number,
/**
 * Where the map opens.
 */
leftOff: number,
/**
 * The one whose card is open.
 */
chosen: number | null,
/**
 * Until then its door shows what opens it.
 */
hasWorkshop: boolean,
/**
 * Over all of the game's modes.
 */
counts: { [name in string]?: number }, };

export type Matter = { "question": { subject: Subject, stake: Stake | null,
/**
 * The host of a room's server, unless it is the player's own choice or the publisher's.
 */
stranger: string | null, } } | { "trouble": ArrivalTrouble };

export type Medal = "bronze" | "silver" | "gold" | "platinum";

/**
 * The score, or on a boss's stage the damage and then the bonus for its fall.
 */
export type Meter = { value: number,
/**
 * One for each star. The first clears the stage, and a stage of version 1 has no other.
 */
marks: Array<number>,
/**
 * How many of them have been earned.
 */
stars: number, };

export type MissionView = { id: string, feat: Feat,
/**
 * Every run adds to it. Otherwise it must be done in one, and `value` is the best so far.
 */
isTotal: boolean,
/**
 * Where it can be done. `None` is any.
 */
game: GameId | null, mode: string | null,
/**
 * Only a match at one device counts.
 */
isTogether: boolean,
/**
 * It is finished when `value` reaches `target`.
 */
value: number, target: number,
/**
 * Its value when the run began.
 */
before: number, stars: number, canSwap: boolean, };

/**
 * Each names a mission by its id.
 */
export type MissionsInput = { "pursue": string } | { "swap": string };

export type MissionsView = { rank: RankView,
/**
 * The three that are live.
 */
missions: Array<MissionView>, };

/**
 * Why a text was refused.
 */
export type Mistake = { "kind": "tooLong" } | { "kind": "noSeed" } | { "kind": "fraction" } | { "kind": "negative" } | { "kind": "seedTooLarge" } | { "kind": "severalSeeds" } | { "kind": "codeLength" } | { "kind": "codeSign", sign: string, } | { "kind": "severalCodes" } | { "kind": "lockedStage" } | { "kind": "noSuchStage" } | { "kind": "noCode" } | { "kind": "codeCutShort" } | { "kind": "codeAltered" } | { "kind": "codeNewer" } | { "kind": "codePastLimit" } | { "kind": "shelfFull" };

export type Motif = "blossom" | "star" | "rainbow" | "paws" | "gem" | "note" | "flame" | "snowflake";

/**
 * The fields of a `View` that change all the time in play.
 */
export type Motion = { now: number, wakeAt: number | null, scene: Scene | null, score: number, scores: Array<number>, };

/**
 * One of 16 adjectives times 16, plus one of 16 nouns. The page has the words, in each language.
 */
export type Name = number;

export type News = { "came": Name } | { "left": Name } | "newFigure" | "newRoom" | "nextMatch";

/**
 * Trouble that the player should know about.
 */
export type Notice = "restored" | "reset" | "newer" | "cannotSave" | "noAccountYet" | "unclaimed" | "keepACopy" | "logInToKeep" | "noVideo" | "cannotLoad" | "notAReplay" | "replayTruncated" | "replayAltered" | "replayTooLong" | "notAProfile" | "fileNewer" | "fileTooLarge" | "cannotWrite" | "imported" | "notOnBoard" | "badAddress" | "noServer" | "cannotHost" | "unreachable" | "otherVersion" | "noSuchRoom" | "roomClosed" | "roomFull" | "serverBusy" | "serverClosed" | "hostLeft" | "seatLost" | "otherTab" | "disconnected";

/**
 * At least one of `what` and `cause` is filled in.
 */
export type NoticeView = { what: Notice | null, cause: Cause | null,
/**
 * It is about the player's save, and so outlasts the screen on which it came.
 */
isLasting: boolean, };

export type Obstacle = { terrain: Terrain, at: Spot, radius: number, };

export type Offer<T> = { value: T, isChosen: boolean,
/**
 * Otherwise it would pass a limit.
 */
isAllowed: boolean, };

export type OnlineView = { hasServer: boolean, canHost: boolean, room: RoomView | null,
/**
 * Unlike `room`, it lasts through a result, until the player goes home.
 */
seat: SeatView | null,
/**
 * A room could not be reached, and the home offers to try it again.
 */
canReturn: boolean, };

export type Opponent = { "kind": "friend" } | { "kind": "ghost" } | { "kind": "entry", "detail": number } | { "kind": "robot", "detail": DailyMedal };

/**
 * The dish that is being made.
 */
export type Order = { dish: string, ingredients: Array<string>,
/**
 * How many of them are in.
 */
done: number, };

export type Outcome = "lost" | "won" | "finished";

/**
 * The level's own tempo.
 */
export type Pace = "slow" | "normal" | "fast";

/**
 * What a page knows as it opens.
 */
export type Page = {
/**
 * That of its URL, which may name a game, a mode, a stage, a challenge or a room.
 */
query: string,
/**
 * The [`crate::SeatView::ticket`] that it held before it was reloaded.
 */
ticket: string | null,
/**
 * The URL of the server that it came from, or was built for.
 */
server: string | null,
/**
 * That server is a friend's app, which keeps no boards.
 */
lacksBoards: boolean,
/**
 * The URL of the server that takes its counters, if it names one.
 */
stats: string | null,
/**
 * The browser sends Global Privacy Control.
 */
refusesTracking: boolean,
/**
 * The browser's, from the most wanted.
 */
locales: Array<string>, prefersDark: boolean, };

/**
 * Something that only the page can do. It does so once it has drawn the view that came with it.
 */
export type PageCommand = { "type": "vibrate", milliseconds: number, } | { "type": "markMissions", missions: Array<MissionView>, } | { "type": "portal", command: PortalCommand, };

export type Paint = { "emoji": PaletteEmoji } | { "mark": ItemMark } | "gap";

export type PaintStroke = {
/**
 * With none, it paints them all.
 */
slot: number | null, with: Paint, };

/**
 * One of the palette. Serialises as its character.
 */
export type PaletteEmoji = string;

/**
 * What a game makes happen at a spot, to no figure.
 */
export type PartyEffect = "crash" | "cheer" | "alarm" | "bell";

export type PartyEvent = { "call": Call } | { "deed": { seat: Seat, at: Spot, deed: Deed, } } | { "effect": { at: Spot, effect: PartyEffect, } };

export type PartyPhase = "intro" | "play" | "tally" | "over";

export type PartyPower = "speed" | "giant" | "shield" | "freeze";

/**
 * A power that lies about, for whoever gets there first.
 */
export type PartyPowerUp = { power: PartyPower, at: Spot, };

export type PartyPowerView = { power: PartyPower,
/**
 * From 100 down to 0.
 */
left: number, };

export type PartyPresence = "here" | "falling" | "returning";

/**
 * Lengths are in the world's own units. Every spot, direction and row of tiles is as the screen shows it.
 */
export type PartyScene = {
/**
 * The seat that the run follows. At a shared device, it is the first person's.
 */
you: Seat,
/**
 * Those of the people at this device.
 */
yours: Array<Seat>, company: Company,
/**
 * For animations, in ticks.
 */
time: number, tile: number, ticksPerSecond: number,
/**
 * The name of the round's arena.
 */
arena: string, columns: number, rows: number,
/**
 * A mark for each tile, row by row: `.` is floor, `~` ice, a space a pit, `!` about to go, and an arrow a belt.
 */
floor: string,
/**
 * How far a belt goes in a tick.
 */
beltSpeed: number, bumpers: Array<Spot>, bumperRadius: number, phase: PartyPhase,
/**
 * Whole seconds until the phase ends.
 */
left: number,
/**
 * Of the round, in seconds.
 */
length: number,
/**
 * From 1.
 */
round: number, rounds: number,
/**
 * How many times the usual points this round gives.
 */
weight: number,
/**
 * The name of the round's game.
 */
game: string, players: [PlayerView, PlayerView, PlayerView, PlayerView],
/**
 * Once the match is over.
 */
ties: Array<Tie>, props: Array<Prop>, powerUp: PartyPowerUp | null,
/**
 * A digit for each tile, row by row: the seat that has coloured it, or a dot.
 */
ground: string, events: Array<PartyEvent>,
/**
 * In a room, before a match and after it.
 */
lobby: LobbyView | null,
/**
 * Somebody else earned some of the figure's points, so its place is not the player's own.
 */
isShared: boolean, };

export type PipeView = { x: number, width: number, gapTop: number, gapBottom: number, };

export type PlayView = {
/**
 * Counts the runs of this visit, so that the page can tell when one has taken another's place.
 */
number: number,
/**
 * A room's game belongs to everybody in it.
 */
canRestart: boolean, rival: Rival | null,
/**
 * 3, 2, 1 before play resumes.
 */
countdown: number | null,
/**
 * Where Back leads. That is the home, unless the stage is a made one.
 */
wayBack: Screen, };

/**
 * One person of a match, from 0. The number also decides their colour.
 */
export type Player = number;

export type PlayerPresence = "here" | "missing" | "away";

export type PlayerView = { driver: Driver, name: Name,
/**
 * The animal of a person at a shared device.
 */
figure: string | null,
/**
 * Only a name, since the halves are at the bottom and the top of an upright screen.
 */
team: Team | null, at: Spot, aim: Angle, radius: number, presence: PartyPresence,
/**
 * From 0 to 100, through a fall or the way back.
 */
progress: number, isDizzy: boolean, isFrozen: boolean, power: PartyPowerView | null,
/**
 * From 0 to 100: how near the next dash is.
 */
charge: number,
/**
 * What its arrow points to, if it is a person's at this device.
 */
target: Spot | null,
/**
 * In this round.
 */
score: number,
/**
 * What this round has given, once it is over.
 */
gained: number | null, points: number,
/**
 * In the match so far, from 1.
 */
place: number,
/**
 * Once the match is over.
 */
award: Award | null, };

/**
 * In shares of the room available for play, from its top left.
 */
export type PlayerZone = { x: number, y: number, width: number, height: number,
/**
 * Its owner sits across the table, so what is in it is drawn upside down.
 */
isTurned: boolean, };

/**
 * A place on the field, in field units from the top left.
 */
export type Point = { x: number, y: number, };

export type PortalBoard = {
/**
 * The key of the mode whose best it takes, or [`STARS`].
 */
of: string,
/**
 * The portal's name for it.
 */
name: string, };

/**
 * The page asks the portal for the standings.
 */
export type PortalBoardsView = {
/**
 * The portal's name for the chosen mode's board, if it has one.
 */
board: string | null,
/**
 * And for the board of stars.
 */
stars: string | null,
/**
 * Those of its daily, for when that board has few people on it.
 */
robots: Array<Robot>, };

/**
 * Something for the page to ask of a portal's SDK. It is given only if the portal's description has a use for it.
 */
export type PortalCommand = { "markPlay": boolean } | { "showAd": { id: number, kind: AdKind, } } | { "setBanner": boolean } | { "submitScore": { board: string, score: number, } } | { "prompt": Array<Prompt> } | "celebrate" | "readCloud" | { "writeCloud": CloudUpload } | { "setRoom": PortalRoom | null };

/**
 * What the page reports of a portal.
 */
export type PortalEvent = { "ready": { description: Description, language: string, } } | { "ad": { id: number, signal: AdSignal, } } | "adsOff" | { "muted": boolean } | { "cloud": { profile: string | null,
/**
 * The second part of a profile of version 1.
 */
later: string | null,
/**
 * See [`crate::CloudUpload::damaged`].
 */
damaged: string | null, } } | { "account": string | null } | "accountUnknown" | "claimed" | "pressed" | { "flags": Flags } | { "payload": string } | { "prompted": Prompt } | { "username": string } | { "join": string } | "openRoom" | { "inviteLink": { code: string, link: string, } };

export type PortalRoom = { code: string,
/**
 * It has a seat for one more.
 */
isJoinable: boolean, };

export type PrivacyView = { statement: Statement,
/**
 * The counters' switch. `None` if it would change nothing.
 */
isCounting: boolean | null, };

/**
 * Each is shown once in a player's life.
 */
export type Prompt = "review" | "shortcut";

export type Prop = { emoji: string, place: PropPlace,
/**
 * From 0 to 100: how much it throbs.
 */
urgency: number, };

export type PropPlace = { "type": "loose", at: Spot, height: number, } | { "type": "carried", by: Seat, } | { "type": "base", at: Spot, owner: Seat, count: number, } | { "type": "ball", at: Spot, height: number, } | { "type": "zone", at: Spot, radius: number, seats: [boolean, boolean, boolean, boolean], } | { "type": "danger", at: Spot, radius: number, } | { "type": "sign", at: Spot, height: number, size: number, } | { "type": "guise", by: Seat, };

export type RaceEvent = { "type": "flight", player: Player, event: TrekEvent, } | { "type": "waved", player: Player, } | { "type": "returned", player: Player, } | { "type": "tookLead", player: Player, } | { "type": "matchPoint" } | { "type": "counted" } | { "type": "began" } | { "type": "twistAnnounced" } | { "type": "finishAnnounced" } | { "type": "roundWon", player: Player, };

/**
 * Times are in seconds.
 */
export type RacePhase = { "name": "count", left: number, } | { "name": "flight", progress: number, } | { "name": "cheer", since: number, };

export type RaceScene = { width: number, ground: number,
/**
 * How far the scenery has scrolled.
 */
distance: number,
/**
 * It shows a pickup until every bird has taken it.
 */
course: TrekCourse,
/**
 * The number of the stretch whose gate is this round's finish.
 */
finish: number,
/**
 * From the leader back.
 */
racers: Array<RacerView>,
/**
 * From 1.
 */
round: number, roundsToWin: number, phase: RacePhase, events: Array<RaceEvent>, };

export type RacerView = { player: Player, figure: string, bird: BirdView,
/**
 * It is not flying by itself, and not falling.
 */
isCarried: boolean,
/**
 * The same, during a round.
 */
isInBubble: boolean,
/**
 * A flap would take it out of its bubble now.
 */
isAwaited: boolean, points: number, roundsWon: number, hasMatchPoint: boolean, hasShield: boolean,
/**
 * What is left of its protection, from 1 to 0.
 */
grace: number, };

export type RankView = {
/**
 * The player's total, from missions, dailies and stages.
 */
stars: number, rank: number,
/**
 * The stars that this rank took, and those that the next takes. The last rank has no next.
 */
rankAt: number, nextRankAt: number | null,
/**
 * The id of the item that the next rank gives.
 */
nextItem: string | null, };

export type RecordsInput = { "watch": Shelf } | "watchOldBest" | "watchUnlisted" | { "open": Array<number> };

export type RecordsView = {
/**
 * Over all of the game's modes.
 */
counts: { [name in string]?: number },
/**
 * Oldest first.
 */
recent: Array<Entry>, best: ReplayView | null, latest: ReplayView | null,
/**
 * The best under earlier rules, whose stages were others.
 */
oldBest: ReplayView | null,
/**
 * The latest that was played together.
 */
lastMatch: ReplayView | null,
/**
 * The latest on a made stage.
 */
lastMade: ReplayView | null,
/**
 * The part of the engine that plays whichever of those two there is.
 */
unlistedPart: string | null, };

/**
 * A whole loop, which the page repeats by itself. Times are on the sprites' clock.
 */
export type Reel = { field: Field, land: Land, isWindy: boolean, hasNight: boolean,
/**
 * The page begins here, in mid-flight.
 */
start: number,
/**
 * Everything happens again after this long. A take may run on into the next lap.
 */
length: number, takes: Array<Take>,
/**
 * In order. The first is at the loop's beginning.
 */
cues: Array<ReelCue>, };

/**
 * A change in the weather, or in the boss's mood.
 */
export type ReelCue = { at: number, light: Light, gust: number, boss: BossView | null, };

/**
 * Why a request changed nothing. Its name is sent in JSON, and no release may change it.
 */
export type Refusal = "noSuchBoard" | "badDate" | "badPage" | "noSuchEntry" | "badSecret" | "banned" | "badTicket" | "tooSoon" | "notToday" | "otherDay" | "otherMode" | "otherSeed" | "otherRules" | "continued" | "slowed" | "copied" | "notAReplay" | "truncated" | "altered" | "tooLarge" | "tooLong" | "tooSlowToVerify" | "tooManyRequests" | "busy" | "full" | "unavailable";

/**
 * A stage of Journey that has been cleared.
 */
export type Remixable = { number: number, thumb: StageThumb, };

export type Removal = "underWay" | "done" | "failed";

export type ReplayView = { score: number,
/**
 * In a mode that is played in stages.
 */
stage: number | null,
/**
 * Its mode has newer rules.
 */
isOld: boolean,
/**
 * In milliseconds.
 */
length: number, began: number,
/**
 * In percent.
 */
speed: number, isDaily: boolean, isVerifiable: boolean, };

export type Reply = { view: View, commands: Array<PageCommand>, };

/**
 * One call from the page. Times are its `performance.now()`.
 */
export type Request = { now: number, inputs: Array<Stamped>, };

/**
 * The page gives each its name as `data-action`.
 */
export type ResultButton = "restart" | "next" | "continue" | "slow" | "skip" | "wear" | "together" | "leave" | "share-stage" | "answer" | "remix" | "full-speed" | "home" | "leaders" | "follow" | "map" | "share" | "save-replay";

export type ResultButtons = {
/**
 * The obvious next thing.
 */
main: ResultButton,
/**
 * One of those in front, which looks just like it.
 */
twin: ResultButton | null, front: Array<ResultButton>,
/**
 * These come with More.
 */
folded: Array<ResultButton>, };

export type ResultInput = "nextStage" | "slowerTry" | "skip" | "follow" | "shareStage" | "remix" | "fullSpeed";

export type ResultView = { ending: Ending,
/**
 * False until the taps that ended the run have died down, and during an ad. The buttons then do nothing.
 */
isArmed: boolean,
/**
 * The player ended the run with Finish.
 */
wasStopped: boolean, buttons: ResultButtons, rewards: Rewards,
/**
 * Days in a row with a daily.
 */
streak: number,
/**
 * The query of a link that dares a friend to the same run. A slow score is not one to beat.
 */
query: string,
/**
 * It was a daily, and a server keeps a board for that.
 */
hasBoard: boolean, entry: EntryState | null, stage: StageResult | null, made: MadeResult | null, };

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
 * What the run has brought.
 */
export type Rewards = { rank: RankView, starsBefore: number, rankBefore: number,
/**
 * Those that the run began with, but for any that was finished elsewhere.
 */
missions: Array<MissionView>, items: Array<ItemView>,
/**
 * The emoji that are new in the album.
 */
stickers: Array<string>,
/**
 * If the run has raised the day's.
 */
medal: DailyMedal | null,
/**
 * If it was a daily.
 */
daily: DailyGoals | null, next: Suggestion | null, };

/**
 * Whom a run is played against.
 */
export type Rival = { who: Opponent, score: number,
/**
 * It was scored at a reduced speed, which only a ghost can have been.
 */
isSlow: boolean, };

/**
 * Holds only what is in sight. Lengths are in the world's own units.
 */
export type RoamScene = {
/**
 * Given once.
 */
land: LandMap | null, camera: Camera, you: Seat, company: Company, figures: [FigureView, FigureView, FigureView, FigureView], animals: Array<[number, Animal]>, items: Array<Item>, shots: Array<ShotView>, stamps: Array<Stamp>,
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
chosenFace: Face | null, advice: Advice | null, tally: RoamTally, };

/**
 * What the player has done since they came in, over all their lives.
 */
export type RoamTally = { bestLife: number, knockOuts: number, hunts: number, falls: number, };

/**
 * A rival for when there is no person to race. It plays no run: its score is the least that wins its medal.
 */
export type Robot = { medal: DailyMedal, score: number,
/**
 * The player has that medal for the day.
 */
isWon: boolean, };

export type RoomView = { code: string,
/**
 * On a portal that allows no links of ours, it is the portal's own, if it has one.
 */
link: string | null, isPrivate: boolean, connection: Connection,
/**
 * In milliseconds.
 */
ping: number | null,
/**
 * The oldest first.
 */
news: Array<News>,
/**
 * What to show in place of these names, among friends on a portal.
 */
usernames: Array<[Name, string]>, };

export type RowView = { row: CardRow, cards: Array<CardView>, canAdd: boolean, };

/**
 * A line laid over an ordinary run. It is read from the game and never changes it.
 */
export type RushAdvice = { lesson: RushLesson,
/**
 * The way for a finger to slide. Empty unless a formation has just come, and is safe to take from left to right.
 */
guide: Array<Point>, };

export type RushEvent = { "type": "formationCame" } | { "type": "caught", id: number, at: Point, points: number, isGold: boolean, combo: number, } | { "type": "stung", id: number, at: Point, lost: number, } | { "type": "missed", at: Point, } | { "type": "multiplierRose", multiplier: number, } | { "type": "frenzyBegan" } | { "type": "comboEnded", length: number, } | { "type": "goldChanged" } | { "type": "finaleBegan" } | { "type": "counted", secondsLeft: number, };

export type RushLesson = "slide" | "gold" | "avoid" | "combo";

export type RushResult = { grade: Grade,
/**
 * With its least score.
 */
nextGrade: [Grade, number] | null, longestCombo: number,
/**
 * In percent.
 */
accuracy: number, caught: Array<Tally>, };

export type RushScene = { sky: Sky,
/**
 * The kind that is worth the most just now.
 */
gold: Emoji, secondsLeft: number, isFinale: boolean, combo: number, multiplier: number,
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

export type SaveRules = {
/**
 * The game saves straight to the portal. If not, it saves in the browser, and merges that with the portal's cloud.
 */
isOnlyStore: boolean,
/**
 * Of all that the portal holds for one player, as JSON.
 */
largestBytes: number,
/**
 * The least time between two syncs with the cloud.
 */
gapMs: number, };

/**
 * What the page draws of a run. Its `mode` has the names of the game and of the mode.
 */
export type Scene = { "mode": "catch-classic" } & CatchClassicScene | { "mode": "catch-rush" } & RushScene | { "mode": "catch-duel" } & DuelScene | { "mode": "catch-journey" } & JourneyScene | { "mode": "flap-classic" } & FlapClassicScene | { "mode": "flap-trek" } & TrekScene | { "mode": "flap-race" } & RaceScene | { "mode": "world-roam" } & RoamScene | { "mode": "world-party" } & PartyScene;

/**
 * The page makes its `<body data-screen>` of the name.
 */
export type Screen = "home" | "map" | "workshop" | "made" | "editor" | "today" | "boards" | "missions" | "wardrobe" | "records" | "album" | "replay" | "settings" | "looks" | "comfort" | "keys" | "data" | "privacy" | "updates" | "join" | "friends" | "hosting" | "connecting" | "ready" | "playing" | "paused" | "over";

/**
 * One of a room's four places.
 */
export type Seat = number;

/**
 * The room that the player is in, or was last in.
 */
export type SeatView = { code: string,
/**
 * On a portal that allows no links of ours, it is the portal's own, if it has one.
 */
link: string | null, isPrivate: boolean,
/**
 * For the page to keep through a reload, and give back as [`crate::Page::ticket`].
 */
ticket: string | null, };

export type Section = { topic: Topic, title: string,
/**
 * Each is one or more whole sentences.
 */
lines: Array<string>, };

export type SettingsInput = { "volume": number } | { "language": Language } | { "server": string } | { "counters": boolean } | { "comfort": Comfort };

/**
 * The rest of the settings are in every view.
 */
export type SettingsView = { volume: number, server: string, };

export type Shelf = "best" | "latest";

export type ShotView = { weapon: Weapon, at: Spot, direction: Angle, };

/**
 * Enough for the page to animate the emoji on its own until the next event.
 */
export type Sky = { field: Field, land: Land,
/**
 * The clock that emoji fly by. It runs at `tempo` times real time.
 */
travel: number, tempo: number,
/**
 * Every emoji that can be caught now.
 */
flying: Array<number>,
/**
 * Those that will appear soon, unless a press changes that. The page may be asleep when they do.
 */
coming: Array<number>,
/**
 * Those of both that are new, or whose path or look has changed.
 */
launched: Array<Sprite>, timers: Array<TimerView>, events: Array<SkyEvent>, reticle: ReticleView | null, };

/**
 * What a press has done, which looks the same in every mode.
 */
export type SkyEvent = { "type": "caught", id: number, at: Point, points: number, worth: Worth, } | { "type": "stung", id: number, at: Point, lost: number, } | { "type": "collected", id: number, at: Point, } | { "type": "vaporised", id: number, at: Point, } | { "type": "missed", at: Point, };

/**
 * One item is worn in each.
 */
export type Slot = "bird" | "trail" | "outfit" | "stamp" | "bubble" | "burst" | "hat";

export type SlotView = { emoji: PaletteEmoji, marks: Array<ItemMark>, isSpike: boolean,
/**
 * It has a gold bubble.
 */
isWanted: boolean, };

export type Species = "hen" | "duck" | "pig" | "squirrel" | "rabbit";

/**
 * A place on the ground, from the map's top left.
 */
export type Spot = { x: number, y: number, };

/**
 * An emoji and its whole flight.
 */
export type Sprite = { id: number, emoji: string, kind: Kind, worth: Worth | null, layer: number, radius: number,
/**
 * On the `travel` clock, like `duration` and `swell`.
 */
born: number, duration: number,
/**
 * How long it takes to grow from half its size. It is 0 for one that was in the air already.
 */
swell: number,
/**
 * Its centre, at even steps of the duration.
 */
path: Array<Point>,
/**
 * Words by which the mode's style sheet dresses it.
 */
guise: string | null,
/**
 * Darkness does not hide it.
 */
glows: boolean, };

/**
 * A stage's goal in pictures.
 */
export type StageAim = { kind: "collect" | "score" | "rescue" | "combo" | "recipe" | "boss",
/**
 * What is worth the most: three kinds at most, and perhaps none.
 */
emoji: Array<string>, };

/**
 * The best of the clears that can be compared with each other.
 */
export type StageBest = { score: number, rules: number,
/**
 * In percent. It is 0 for a slowed run whose speed was not stored.
 */
speed: number, };

export type StageEnding = "time" | "hearts" | "goal";

/**
 * Journey's own stages have numbers, and made ones have names.
 */
export type StageLabel = number | StageName;

export type StageLimit = "waves" | "busy" | "code";

export type StageMark = { stars: number,
/**
 * It has that many only from a slowed run.
 */
isSlow: boolean, isOpen: boolean, isSkipped: boolean, best: StageBest | null, };

/**
 * Two picked words, as their places in [`Name::FIRST`] and [`Name::SECOND`]. The page has them in each language.
 */
export type StageName = [number, number];

export type StageResult = { number: number, hasNext: boolean, repeatsTrick: boolean, offersSlowerTry: boolean, offersSkip: boolean,
/**
 * Of all stages.
 */
totalStars: number, };

export type StageShare = { code: string,
/**
 * That of a link to the card.
 */
query: string,
/**
 * The player's best at full speed, unless the code says as much already.
 */
score: number | null,
/**
 * That score is a reply to someone.
 */
isAnswer: boolean, };

/**
 * A stage in a few pictures.
 */
export type StageThumb = { land: Land, aim: StageAim,
/**
 * The first few kinds that it brings, besides those of its aim.
 */
extras: Array<string>, isWindy: boolean, hasNight: boolean, };

export type StageTile = {
/**
 * Tells it from the others on the shelves, and changes with each edit.
 */
key: number, name: StageName, land: Land, aim: StageAim, thumb: StageThumb,
/**
 * By its maker, so it can be shared.
 */
isCleared: boolean,
/**
 * The top mark. `None` until it is cleared.
 */
makerScore: number | null, best: number | null, slowBest: number | null,
/**
 * At any speed.
 */
stars: number,
/**
 * The best at full speed has reached the maker's.
 */
hasMedal: boolean, };

/**
 * What the player would give up for it.
 */
export type Stake = "run" | "continue" | "match" | "room" | "hostedRoom" | "draft";

export type Stamp = { by: Seat, motif: Motif, at: Spot, };

export type Stamped = { at: number, input: Input, };

/**
 * A page of a board.
 */
export type Standings = { entries: Array<BoardEntry>,
/**
 * On the whole board.
 */
total: number,
/**
 * Given to a request that has the secret of somebody who is on the board.
 */
you?: You, };

/**
 * All of it is plain text, and some may come from the player or the publisher.
 */
export type Statement = { title: string, sections: Array<Section>,
/**
 * The name of the counters' switch.
 */
switch: string, };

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

/**
 * How well the bots play.
 */
export type Strength = "easy" | "normal" | "hard";

/**
 * What would open.
 */
export type Subject = { "kind": "mode", game: GameId, mode: string, } | { "kind": "challenge", game: GameId, mode: string, score: number | null, } | { "kind": "stage", number: number, } | { "kind": "made", score: number | null, } | { "kind": "room", code: string, } | { "kind": "replay", game: GameId, mode: string, score: number, };

/**
 * One thing to try next.
 */
export type Suggestion = { "kind": "journey" } | { "kind": "daily" } | { "kind": "mission" } & MissionView;

export type Surprise = "ducks" | "disguise" | "saucer" | "dinosaur" | "disco" | "whale";

export type TableInput = { "join": Device } | { "leave": Player } | { "figure": Player } | { "handicap": Player } | { "dropped": number } | { "control": [Device, Control] };

export type TablePlayer = {
/**
 * From 1. It also decides their colour.
 */
number: number, device: Device, kind: DeviceKind,
/**
 * An emoji.
 */
figure: string, handicap: Handicap, corner: Corner,
/**
 * For a player by touch, and for everybody if each has a game of their own.
 */
zone: PlayerZone | null, presence: PlayerPresence, wins: number,
/**
 * On a result. If several have, it is a draw, and if nobody has, a bot won.
 */
hasWon: boolean, };

export type TableView = {
/**
 * By `Player`. Their scores are in the view's `scores`.
 */
players: Array<TablePlayer>,
/**
 * How many can play.
 */
most: number, takesMouse: boolean, takesAnyKey: boolean,
/**
 * The part of the engine that the match needs.
 */
part: string, refusal: JoinRefusal | null,
/**
 * False while the buttons of a pause or a result wait for everybody to stop pressing.
 */
isArmed: boolean, };

/**
 * An emoji, for as long as it keeps one way and one look.
 */
export type Take = { from: number, until: number, sprite: Sprite, };

/**
 * How many of one emoji a run has caught.
 */
export type Tally = { emoji: Emoji, kind: Kind, count: number, };

/**
 * Two who play together, named for the half of the arena that they start in.
 */
export type Team = "left" | "right";

export type TemplateView = { key: string, emoji: string, thumb: StageThumb,
/**
 * Journey has shown the player all that is in it, so it can be chosen.
 */
isMet: boolean, };

export type Terrain = "tree" | "rock" | "water";

export type Thing = { "food": Food } | { "weapon": [Weapon, number] } | { "garment": Garment };

/**
 * Two neighbours in the order who have the same points, and what put one of them ahead.
 */
export type Tie = { points: number,
/**
 * From 1. With none, the lot decided.
 */
round: number | null, };

export type TimerView = { emoji: Emoji, left: number, total: number, };

export type TodayInput = { "choose": string } | { "race": DailyMedal };

export type TodayView = { day: number, dailies: Array<DailyView>,
/**
 * The remix of the day. `None` until the workshop's code has come.
 */
remix: StageTile | null,
/**
 * Days in a row with a daily.
 */
streak: number, calendar: CalendarView,
/**
 * Its next item is the prize, once days have no more to give.
 */
rank: RankView,
/**
 * Filled in once the chosen daily has been played.
 */
tomorrow: Tomorrow | null, hasBoards: boolean,
/**
 * Over all of the chosen game's modes.
 */
counts: { [name in string]?: number }, };

/**
 * What is special about the next day's daily: the chosen mode's, or else that of a mode which has such a thing.
 */
export type Tomorrow = { game: GameId, mode: string, twist: string, };

export type Topic = "summary" | "counters" | "progress" | "portal" | "server" | "rooms" | "boards" | "updates" | "contact";

export type Transport = "playOrPause" | "nextRate" | "toggleGrid" | { "seek": number };

/**
 * The lists have only what has come over the right edge, however wide the screen is.
 */
export type TrekCourse = { pipes: Array<TrekPipe>, pickups: Array<TrekPickup>, gusts: Array<TrekGust>, stretch: TrekStretch, next: TrekStretch,
/**
 * Goes from 0 to 1 between a stretch's last pipe and the next one's gate.
 */
approach: number,
/**
 * Where the bird flies, or the first of several.
 */
front: number,
/**
 * How far from there the dark is lit.
 */
light: number, starPoints: number, };

export type TrekEvent = { "type": "flapped" } | { "type": "pipePassed" } | { "type": "starTaken", streak: number, } | { "type": "starMissed" } | { "type": "shieldTaken" } | { "type": "shieldSpent" } | { "type": "stretchAnnounced" } | { "type": "stretchEntered", number: number, twists: TrekTwists, } | { "type": "hit" } | { "type": "fell" };

export type TrekGust = { x: number, width: number, isUpward: boolean, };

export type TrekPickup = { prize: TrekPrize, x: number, y: number, };

export type TrekPipe = { shape: PipeView, twists: TrekTwists, isBroken: boolean, };

export type TrekPrize = "star" | "shield";

export type TrekScene = { flight: FlightView, course: TrekCourse, stars: number,
/**
 * Those that were picked up while the bird had one. Each scores as a star does.
 */
spareShields: number, pipesPassed: number, hasShield: boolean,
/**
 * What is left of a spent shield's protection, from 1 to 0.
 */
grace: number,
/**
 * Each stretch that was entered. Filled in once the run is over.
 */
route: Array<TrekTwists>, events: Array<TrekEvent>, };

export type TrekStretch = {
/**
 * From 1.
 */
number: number, twists: TrekTwists,
/**
 * Where its twists begin.
 */
gate: number, pipes: number, pipesPassed: number, };

/**
 * What sets a stretch apart.
 */
export type TrekTwist = "tide" | "squeeze" | "wind" | "tunnels" | "moon" | "dark" | "gusts" | "stairs" | "rain";

/**
 * A stretch's twists: none, one or two. The first gives it its scenery.
 */
export type TrekTwists = [TrekTwist | null, TrekTwist | null];

export type Trigger = "released" | "held" | "auto";

/**
 * Why a request came to nothing.
 */
export type Trouble = "unreachable" | "noBoards" | { "refused": Refusal };

/**
 * Each leaves the installed app as it was.
 */
export type UpdateFailure = "unanswered" | "cut" | "untrusted" | "refused" | "notInstalled";

export type UpdateState = { "name": "checking" } | { "name": "newest" } | { "name": "offered" } | { "name": "downloading", "detail": number } | { "name": "downloaded" } | { "name": "installing" } | { "name": "installed" } | { "name": "restarting" } | { "name": "failed", "detail": UpdateFailure };

export type UpdatesInput = "open" | "proceed" | "later";

export type UpdatesView = { state: UpdateState, current: string, newer: string | null, isOnHome: boolean,
/**
 * The notice that is showing asks for a newer version, and so has a button that leads here.
 */
isOnNotice: boolean,
/**
 * The next step would end the app, which must wait until it can save again.
 */
awaitsSaving: boolean, };

/**
 * How a run went, which sets the mood of its result.
 */
export type Verdict = "beatRival" | "tiedRival" | "lostToRival" | "won" | "newBest" | "tiedBest" | "close" | "good" | "short" | "noPoints";

/**
 * What every screen has, and the `content` of the one that is showing.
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
everyFrame: boolean, game: GameId,
/**
 * The name of the game's mode that is chosen, played or watched.
 */
mode: string, screen: Screen, content: { [Kind in Content as keyof Kind]?: Kind[keyof Kind] },
/**
 * The query of an address that leads back here. `None` on the way into a room.
 */
address: string | null,
/**
 * How many presses of the system's Back lead home.
 */
depth: number, notice: NoticeView | null,
/**
 * In the app: a card about a link or a file, over whichever screen is showing.
 */
arrival?: ArrivalView | null,
/**
 * The game that is being played or watched. It stays behind a pause and a result.
 */
scene: Scene | null,
/**
 * How fast the scene's clock is running, against real time. It is 0 while nothing moves.
 */
pace: number, score: number,
/**
 * In a match, each player's.
 */
scores: Array<number>, best: number,
/**
 * In percent. Under 100, `best` is that of slow runs.
 */
speed: number,
/**
 * The people at this device, on `join` and in their match.
 */
table: TableView | null,
/**
 * On Party's `join`, and between a private room's matches.
 */
choices: ChoicesView | null, sound: boolean, night: boolean, language: Language, comfort: Comfort, worn: Worn, online: OnlineView, updates?: UpdatesView | null, hasPortal: boolean,
/**
 * False on a portal that allows no address of ours to be shown or shared.
 */
hasLinks: boolean,
/**
 * The page should fetch the code for a server's boards, if it has not yet.
 */
needsBoards: boolean, };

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

export type WardrobeView = {
/**
 * All that there are, owned or not.
 */
items: Array<ItemView>, };

export type WavePath = "rise" | "fall" | "snake" | "toss" | "hang" | "cross" | "belt" | "slide" | "bounce" | "orbit" | "spiral" | "comet";

/**
 * Stages and codes store the variant's position, so a new shape or path goes last.
 */
export type WaveShape = "scatter" | "train" | "row" | "vee" | "grid" | "ring" | "flower" | "zigzag" | "arch" | "heart" | "star" | "coil";

export type Weapon = "fists" | "hammer" | "bow" | "pistol";

export type WorkshopInput = "new" | { "template": string } | { "remixStage": number } | { "open": number } | { "code": string } | { "remove": number } | "putBack" | "daily" | "edit" | "remix" | "share" | "export" | "keep";

export type WorkshopView = {
/**
 * Until it is, the player can only play what they are given.
 */
isOpen: boolean,
/**
 * The stage of Journey whose boss opens it.
 */
opensAt: number,
/**
 * From the one that was changed last, like `received`.
 */
own: Array<StageTile>, received: Array<StageTile>,
/**
 * For each shelf. A merge can bring more.
 */
room: number,
/**
 * The keys of the stages that this release cannot read. They are kept until they are removed.
 */
unreadable: Array<number>, templates: Array<TemplateView>, remixable: Array<Remixable>, daily: StageTile,
/**
 * It can be put back.
 */
removed: StageTile | null, };

/**
 * Something that a figure did, or that happened to it.
 */
export type WorldEvent = { seat: Seat, at: Spot, what: Happening, };

/**
 * The id of the item in each slot.
 */
export type Worn = { bird: string, trail: string, outfit: string, stamp: string, bubble: string, burst: string, hat: string, };

/**
 * How much a good emoji does for the bar, next to the newest one.
 */
export type Worth = "low" | "high" | "newest";

export type You = { place: BoardPlace,
/**
 * The player's own entry, with those just above and below it.
 */
neighbours: Array<BoardEntry>, };

export const CATCH_EMOJI = ["🍓","🍌","🥝","🍇","🍊","🥦","🌸","🥕","🫐","🍉","🌽","🍒","🥑","🌻","🍆","🍐","🌶️","🥥","🌷","🍋","🍄","🥒","🍑","🪻","🧄","🍍","🌹","🥬","🥔","🍎","🌼","🫑","🍠","🥭","🍀","🌺","🧅","🍈","🌰","🍅","🪷","🫛","🥜","🍏","🏵️","🫒","🍁","🫚","🌵","💐","🏆","🧨","📦","🚀","🐌","💀","☠️","💩"];

export const CATCH_JOURNEY_EMOJI = ["☕","⛄","❄️","⭐","🌟","🌰","🍁","🍄","🍊","🍍","🍎","🍐","🍒","🍓","🍔","🍕","🍣","🍪","🍰","🍱","🍲","🎁","🐀","🐙","🐚","🐛","🐝","🐠","🐢","🐣","🐧","🐬","👑","👽","👾","💎","🔔","🛰️","🛸","🥗","🥚","🥞","🥥","🥪","🥭","🦀","🦉","🦋","🦔","🦭","🧣","🧤","🧪","🫐"];

export const CATCH_LANDS_ORCHARD_EMOJI = ["☠️","🌟","🌷","🌻","🌼","🌽","🍇","🍉","🍊","🍌","🍎","🍏","🍐","🍑","🍒","🍓","🐌","🐛","🐝","🐣","💀","💩","📦","🚀","🥝","🧨","🫐"];

export const CATCH_LANDS_BEACH_EMOJI = ["☠️","⭐","🌟","🍍","🍦","🏐","🐌","🐙","🐚","🐟","🐠","🐢","🐬","💀","💎","💩","🥥","🥭","🦀","🧨"];

export const CATCH_LANDS_KITCHEN_EMOJI = ["☠️","🌟","🌶️","🍄","🍅","🍔","🍕","🍚","🍞","🍣","🍩","🍪","🍭","🍯","🍰","🍱","🍲","🍳","🐀","🐟","💀","💩","📦","🚀","🥒","🥓","🥔","🥕","🥗","🥚","🥛","🥞","🥥","🥩","🥪","🥬","🦐","🧀","🧁","🧅","🧈"];

export const CATCH_LANDS_FOREST_EMOJI = ["☁️","☠️","🌟","🌰","🌿","🍁","🍄","🍎","🐸","👑","💀","💩","🦉","🦋","🦔","🧪","🪲","🫐"];

export const CATCH_LANDS_SNOW_EMOJI = ["☁️","☕","☠️","⛄","⛸️","❄️","🌟","🌲","🍫","🍬","🎁","🐌","🐟","🐧","💀","💎","💩","🔔","🥛","🦭","🧊","🧣","🧤","🪲"];

export const CATCH_LANDS_SPACE_EMOJI = ["☁️","☄️","☠️","❄️","⭐","🌍","🌕","🌟","🍄","🍎","🍒","🍓","🐚","🐢","🐣","🐧","👽","👾","💀","💎","💩","📡","🔋","🔩","🛰️","🛸","🥓","🥚","🥥","🦔","🧀","🧊","🧨","🪐","🪲"];

export const CATCH_JOURNEY_PALETTE_EMOJI = [];

export const BOARDS_EMOJI = ["🦊","🐼","🐸","🐙","🦉","🐨","🐯","🐧","🦄","🐳","🐝","🐰","🦁","🐻","🐱","🐶","🐹","🐥","🦋","🐞","🦀","🐬","🦖","🐠"];

/** The page gets these as `virtual:stages`. */
export const STAGES: Array<Brief> = [
    {"aim":{"emoji":["🍓"],"kind":"collect"},"idea":"Tap the strawberries","land":"orchard","marks":[30,310,515],"name":"First fruit","number":1,"rules":2,"seconds":30,"teachesSliding":false},
    {"aim":{"emoji":["🍒"],"kind":"score"},"idea":"Slide a finger along a row","land":"orchard","marks":[30,160,270],"name":"Neat rows","number":2,"rules":2,"seconds":30,"teachesSliding":true},
    {"aim":{"emoji":["🍎"],"kind":"collect"},"idea":"Don’t touch the spiky ones","land":"orchard","marks":[45,220,375],"name":"Bad apples","number":3,"rules":2,"seconds":30,"teachesSliding":false},
    {"aim":{"emoji":["🐝"],"kind":"boss"},"idea":"Pick each flower before it does","land":"orchard","marks":[19,81,96],"name":"Busy bee","number":4,"rules":2,"seconds":60,"teachesSliding":false},
    {"aim":{"emoji":["🐣"],"kind":"rescue"},"idea":"A chick that gets away costs a heart","land":"orchard","marks":[55,290,495],"name":"Runaway chicks","number":5,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🫐"],"kind":"collect"},"idea":"Dynamite clears the thorns","land":"orchard","marks":[50,410,725],"name":"Bramble patch","number":6,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🍒"],"kind":"score"},"idea":"Open each parcel for a shower","land":"orchard","marks":[30,230,520],"name":"Special delivery","number":7,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🍐","🍊"],"kind":"collect"},"idea":"Rockets hurry the fruit along","land":"orchard","marks":[45,470,1200],"name":"Slow harvest","number":8,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"Every shape at once, ever faster","land":"orchard","marks":[50,470,790],"name":"Harvest fair","number":9,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🐛"],"kind":"boss"},"idea":"Pop it from the tail","land":"orchard","marks":[40,140,168],"name":"The Caterpillar","number":10,"rules":2,"seconds":120,"teachesSliding":false},
    {"aim":{"emoji":["🐚"],"kind":"collect"},"idea":"Gusts bend every path","land":"beach","marks":[70,460,815],"name":"Sea breeze","number":11,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🥥"],"kind":"collect"},"idea":"A coconut takes two taps","land":"beach","marks":[25,210,500],"name":"Hard nuts","number":12,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🐬"],"kind":"score"},"idea":"Catch them at the top of the leap","land":"beach","marks":[35,170,525],"name":"Flying fish","number":13,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🐢"],"kind":"rescue"},"idea":"Save every turtle from the wind","land":"beach","marks":[70,370,690],"name":"Hatchlings","number":14,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"Keep the rally going","land":"beach","marks":[30,210,470],"name":"Beach volleyball","number":15,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["💎"],"kind":"collect"},"idea":"The treasure is inside the thorns","land":"beach","marks":[70,310,555],"name":"Pearl diving","number":16,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🥥","🍍","🥭"],"kind":"collect"},"idea":"Three fruits, and one of them is hard","land":"beach","marks":[40,260,890],"name":"Tropical punch","number":17,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🐙"],"kind":"score"},"idea":"The waves roll in from both sides","land":"beach","marks":[60,330,610],"name":"High tide","number":18,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🐠"],"kind":"rescue"},"idea":"Hold on to the fish in a storm","land":"beach","marks":[85,430,725],"name":"Squall","number":19,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["🦀"],"kind":"boss"},"idea":"Strike just after it throws","land":"beach","marks":[33,120,143],"name":"The Crab","number":20,"rules":2,"seconds":120,"teachesSliding":false},
    {"aim":{"emoji":["🥪"],"kind":"recipe"},"idea":"Catch the ingredients in order","land":"kitchen","marks":[105,450,1165],"name":"Sandwich","number":21,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🍪"],"kind":"collect"},"idea":"Clear the tray before it burns","land":"kitchen","marks":[90,530,1145],"name":"Cookie tray","number":22,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🍣","🍱"],"kind":"recipe"},"idea":"Take what you need as it goes by","land":"kitchen","marks":[130,560,1525],"name":"Sushi belt","number":23,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🥚"],"kind":"rescue"},"idea":"Don’t let an egg hit the floor","land":"kitchen","marks":[85,380,660],"name":"Butterfingers","number":24,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🥞"],"kind":"recipe"},"idea":"Flip them out of the pan","land":"kitchen","marks":[70,370,1195],"name":"Pancake day","number":25,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🍰"],"kind":"score"},"idea":"Sweets by the box, at double speed","land":"kitchen","marks":[40,260,645],"name":"Sugar rush","number":26,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🍲"],"kind":"recipe"},"idea":"The soup goes round and round","land":"kitchen","marks":[80,420,1105],"name":"Stir the pot","number":27,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"Slice down each line without a slip","land":"kitchen","marks":[50,410,845],"name":"Chop chop","number":28,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🍔","🍕","🥗"],"kind":"recipe"},"idea":"Three dishes, and an open window","land":"kitchen","marks":[70,430,1540],"name":"Lunch rush","number":29,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["🐀"],"kind":"boss"},"idea":"Get to each bite before it does","land":"kitchen","marks":[33,138,162],"name":"The Rat","number":30,"rules":2,"seconds":120,"teachesSliding":false},
    {"aim":{"emoji":["🍄"],"kind":"collect"},"idea":"Tap a cloud to see what is inside","land":"forest","marks":[75,350,675],"name":"Low clouds","number":31,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🌰"],"kind":"score"},"idea":"A firefly lights up the dark","land":"forest","marks":[40,300,510],"name":"Fireflies","number":32,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🌰"],"kind":"collect"},"idea":"Remember where they were","land":"forest","marks":[60,320,915],"name":"Now you see it","number":33,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🦔"],"kind":"rescue"},"idea":"Friends glow, so watch both sides","land":"forest","marks":[55,390,655],"name":"Hedgehog crossing","number":34,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"One in each ring is a bad one","land":"forest","marks":[45,420,820],"name":"Fairy rings","number":35,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🦋"],"kind":"collect"},"idea":"They wind toward the light","land":"forest","marks":[60,370,955],"name":"Moth dance","number":36,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🧪"],"kind":"recipe"},"idea":"A recipe, half hidden in the mist","land":"forest","marks":[75,440,1025],"name":"Witch’s brew","number":37,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["👑"],"kind":"score"},"idea":"They hop in and out of the moonlight","land":"forest","marks":[25,150,395],"name":"Frog chorus","number":38,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🍁","🌰"],"kind":"collect"},"idea":"Wind, clouds and darkness together","land":"forest","marks":[60,360,1320],"name":"Stormy night","number":39,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["🦉"],"kind":"boss"},"idea":"Strike when the light goes out","land":"forest","marks":[26,103,136],"name":"The Owl","number":40,"rules":2,"seconds":120,"teachesSliding":false},
    {"aim":{"emoji":["❄️"],"kind":"collect"},"idea":"Big ones burst into small ones","land":"snow","marks":[75,400,900],"name":"Snowfall","number":41,"rules":2,"seconds":40,"teachesSliding":false},
    {"aim":{"emoji":["🔔"],"kind":"score"},"idea":"Ice stops its neighbours, for double points","land":"snow","marks":[65,400,735],"name":"Cold snap","number":42,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🐧"],"kind":"rescue"},"idea":"Stop each penguin on the slope","land":"snow","marks":[90,410,710],"name":"Penguin slide","number":43,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🎁","🔔"],"kind":"collect"},"idea":"Each box is full of smaller ones","land":"snow","marks":[90,550,1155],"name":"Presents","number":44,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"Follow the pairs without a slip","land":"snow","marks":[40,310,705],"name":"Figure skating","number":45,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["☕"],"kind":"recipe"},"idea":"Freeze the shelf, then pick in order","land":"snow","marks":[80,610,1625],"name":"Hot cocoa","number":46,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["💎"],"kind":"score"},"idea":"It all comes down, faster and faster","land":"snow","marks":[55,320,580],"name":"Avalanche","number":47,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["🧤","🧣"],"kind":"collect"},"idea":"Find them in the blizzard","land":"snow","marks":[75,370,800],"name":"Lost mittens","number":48,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🦭"],"kind":"rescue"},"idea":"Guard the seals through the dark","land":"snow","marks":[80,420,775],"name":"Polar night","number":49,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["⛄"],"kind":"boss"},"idea":"It rebuilds from what you leave","land":"snow","marks":[33,124,151],"name":"The Snowman","number":50,"rules":2,"seconds":120,"teachesSliding":false},
    {"aim":{"emoji":["⭐"],"kind":"collect"},"idea":"They come round again","land":"space","marks":[60,410,1085],"name":"In orbit","number":51,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🌟"],"kind":"score"},"idea":"They arrive from every side","land":"space","marks":[55,260,570],"name":"Meteor shower","number":52,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["👽"],"kind":"rescue"},"idea":"Save them before they fall in","land":"space","marks":[90,400,740],"name":"Black hole","number":53,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🛰️","🛸"],"kind":"recipe"},"idea":"Build satellites out of passing parts","land":"space","marks":[80,450,1045],"name":"Rocket science","number":54,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":[],"kind":"combo"},"idea":"Three orbits, and none is safe","land":"space","marks":[30,290,845],"name":"Solar system","number":55,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🌟"],"kind":"collect"},"idea":"Burst the stars inside their rings","land":"space","marks":[75,380,845],"name":"Supernova","number":56,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["💎"],"kind":"score"},"idea":"Orbits go on through the eclipse","land":"space","marks":[30,210,635],"name":"Dark side","number":57,"rules":2,"seconds":45,"teachesSliding":false},
    {"aim":{"emoji":["🛸"],"kind":"collect"},"idea":"They come down rank by rank","land":"space","marks":[75,620,1275],"name":"Invasion","number":58,"rules":2,"seconds":50,"teachesSliding":false},
    {"aim":{"emoji":["🐣"],"kind":"rescue"},"idea":"A friend from every land needs you","land":"space","marks":[125,490,830],"name":"The long way home","number":59,"rules":2,"seconds":60,"teachesSliding":false},
    {"aim":{"emoji":["👾"],"kind":"boss"},"idea":"Every boss’s trick: first, the tail","land":"space","marks":[35,126,153],"name":"The Invader","number":60,"rules":2,"seconds":120,"teachesSliding":false},
];

/** The first of `CATCH_EMOJI` are the levels' own. */
export const LEVELS = 51;

export const LANGUAGES: Array<Language> = ["en","ru","tr","es","pt","de","fr","id"];

export const MODES = [
    {"game":"catch","hasMade":false,"hasMatch":false,"name":"classic"},
    {"game":"catch","hasMade":false,"hasMatch":true,"name":"rush"},
    {"game":"catch","hasMade":true,"hasMatch":false,"name":"journey"},
    {"game":"flap","hasMade":false,"hasMatch":false,"name":"classic"},
    {"game":"flap","hasMade":false,"hasMatch":true,"name":"trek"},
    {"game":"world","hasMade":false,"hasMatch":false,"name":"roam"},
    {"game":"world","hasMade":false,"hasMatch":true,"name":"party"},
];

export const LAND_LENGTH = 10;

export const LARGEST_FILE = 2097152;

export const ROOM_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789";

export const PARAMETERS = ["game","mode","stage","seed","beat","room","made","edit"];

export const SCHEME = "emoji-arcade";

export const RHYTHM_MS = 1150;
