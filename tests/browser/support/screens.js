// A tour of every screen, sheet and card, as data. tour.js walks it.
// Things are reached by role and name or by address alone, so the tour outlasts any change of markup.
import { DAY, HOUR } from "./lab.js";

/** @typedef {import("./tour.js").Step} Step */
/** @typedef {import("./tour.js").Leg} Leg */
/** @typedef {string | RegExp} Name a string must be the whole name */

/** @type {(name: string, ...steps: (Step | Step[])[]) => import("./tour.js").Stop} */
const stop = (name, ...steps) => ({ name, steps: steps.flat() });
/** @type {(save?: string, options?: Omit<import("./tour.js").Start, "save">) => Step} */
const open = (save, options) => ({ open: { save, ...options } });
/** @type {(route: string) => Step} */
const go = (route) => ({ go: route });
/** @type {(name: Name, group?: Name) => Step} */
const tap = (name, group) => ({ role: "button", name, group });
/** @type {(name: Name, text: string) => Step} */
const type = (name, text) => ({ role: "field", name, text });
/** @type {(name: Name) => Step} */
const unfold = (name) => ({ role: "summary", name });
/** @type {(name: Name) => Step} */
const plot = (name) => ({ role: "gridcell", name });
const close = tap(/^Close/);
const list = tap("List");
const TAKE_A_PLOT = [plot(/, \+\d pips?,/), tap(/^Build here/)];

/** @type {(node: string, row: number, column: number) => Step[]} */
const place = (node, row, column) => [
  tap(new RegExp(`^${node};`)),
  { role: "gridcell", name: new RegExp(`^row ${row}, column ${column}:`) },
];
const ACROSS = "straight wire: right, left";
const UPRIGHT = "straight wire: up, down";
/** @type {Step} */
const FIRST_MOVE = { role: "gridcell", name: /a node can go here/ };
const INTO_THE_HAZARD = place("corner: up, right", 2, 2);
/** An untitled board that two straight wires win. */
const SMALL = "circuit/EWB1xe0mg31298g8m02006rsh65";
const WIN_SMALL = [tap("Begin"), ...place(ACROSS, 1, 2), ...place(ACROSS, 1, 3)];
/** The board that is open in the save `wired-with-boards`. */
const WIN_DAILY = [
  place(UPRIGHT, 3, 4),
  place("corner: down, left", 2, 4),
  place(ACROSS, 2, 3),
  place("corner: up, right", 4, 1),
  place(UPRIGHT, 3, 1),
  place(UPRIGHT, 2, 1),
  place("corner: up, right", 2, 2),
].flat();

/** @type {Leg[]} Each stop carries on from the one before it. */
export const TOUR = [
  {
    name: "opening",
    stops: [
      stop("step 1, gather", open()),
      stop("name and pace", tap(/^Only one evening/)),
      stop("step 2, the farm", close, tap(/^Gather food/)),
      stop("placing the farm", tap(/^Place the farm/)),
      stop("a plot for the farm", plot(/, \+1 pip,/)),
      stop("step 3, a farmer", tap(/^Build here/)),
      stop("the farm's panel", plot(/^Farm/)),
      stop("step 4, the woodlot", tap(/^One more at the farm/)),
      stop("step 5, the dig", tap(/^Place the woodlot/), TAKE_A_PLOT),
      stop("step 6, the way down", plot(/^The shaft/), tap(/^One more at the dig/)),
      stop("the first map's card", tap(/^Go down/)),
      stop("the first map", tap("Begin")),
      stop("the first win", place(ACROSS, 2, 2), place(ACROSS, 2, 3), place("corner: up, left", 2, 4)),
      stop("step 7, wiring", tap("Back to the village")),
      stop("cottages to wire", tap("Look underneath"), plot(/^Cottages/)),
      stop("step 8, the hours", tap("Wire it for me")),
      stop("the first hours", tap(/^Set my hours/)),
      stop("step 9, the forecast", tap(/^These are my hours/)),
      stop("the first forecast", tap(/^Read the forecast/)),
      stop("the clock has started", tap(/^Start the clock/)),
    ],
  },
  {
    name: "young",
    stops: [
      stop("village", open("young"), list),
      stop("boons", tap(/^Choose this year.s boon/)),
      stop("build", close, tap("Build")),
      stop("a queue", tap(/^Build/, "Quarry"), TAKE_A_PLOT),
      stop("a building site", tap(/^Quarry/)),
      stop("foragers", close, tap(/^Foragers/)),
      stop("time and winter", close, tap(/Next tick/)),
      stop("people", close, go("people")),
      stop("a notable", tap(/Wants /)),
      stop("another name", tap("Rename")),
      stop("a villager", close, close, tap(/% · /)),
      stop("change post", tap(/^Change post/)),
      stop("set profession", close, tap(/^Set profession/)),
      stop("send away", close, tap(/^Send away/)),
      stop("select several", tap("Cancel"), close, tap("Select several")),
      stop("all selected", tap("Select all listed")),
      stop("assign several", tap(/^Assign \d/)),
      stop("train several", close, tap(/^Train \d+$/)),
      stop("temple", close, go("temple")),
      stop("market", go("market")),
      stop("trade without a trading post", tap(/^Wood.*gold/)),
      stop("chronicle", close, go("chronicle")),
      stop("away report", go("village"), { away: 12 * HOUR }),
      stop("the whole log", unfold("Everything that happened")),
      stop("a card and a demand wait", tap("Back to the village")),
      stop("a card", tap(/They decide without you|It waits for your answer/)),
    ],
  },
  {
    name: "grown",
    stops: [
      stop("village", open("late"), list),
      stop("forecast", tap(/^Safe/)),
      stop("omen", close, tap(/^Omen of/)),
      stop("a store of food", close, tap(/^Food/)),
      stop("a store of gold", close, tap(/^Gold/)),
      stop("a workplace", close, tap(/^Smithy/)),
      stop("pull down", tap(/^Pull down/)),
      stop("a building with no crew", tap("Cancel"), close, tap(/^Cottages/)),
      stop("the dig", close, tap(/^Diggers/)),
      stop("take a worker from elsewhere", close, tap(/^One more at the dig/)),
      stop("build", close, tap("Build")),
      stop("menu", close, tap("Menu")),
      stop("almanac", tap(/^Almanac/)),
      stop("a trial", tap(/Year \d+: begins/)),
      stop("people", close, close, close, go("people")),
      stop("temple", go("temple")),
      stop("a god", tap(/^Old Anvil/)),
      stop("market with a caravan", close, go("market")),
      stop("trade", tap(/^Wood.*gold/)),
      stop("chronicle", close, go("chronicle")),
      stop("achievements", tap(/^Achievements/)),
      stop("the Beacon", close, tap(/^The lighting of the Beacon/)),
    ],
  },
  {
    name: "valley",
    stops: [
      stop("an old village's valley", open("late")),
      stop("what is new", plot(/^Your village has a valley/)),
      stop("a workplace", tap("To the valley"), plot(/^Smithy/)),
      stop("woods", plot(/^Woods/)),
      stop("the shaft", plot(/^The shaft/)),
      stop("the switch is taught", plot(/^Qat sends up a switch/)),
      stop("the wires", tap("Show me the wires")),
      stop("a plot below", plot(/^Granary/)),
      stop("asking Qat", close, tap(/^Ask Qat/)),
      stop("open ground", open("young"), plot(/^Open ground/)),
      stop("what to build there", tap("Build here")),
      stop("a plot that will not do", tap(/^Build/, "Quarry"), plot(/^Water/)),
      stop("a building site", TAKE_A_PLOT, plot(/^Quarry/)),
    ],
  },
  {
    name: "fates",
    stops: [
      stop("report of a fall", open("dead")),
      stop("ruins", tap("See what remains")),
      stop("perks", tap(/legacy blessings/)),
      stop("found a new village", close, tap("Found a new village")),
      stop("nobody is left", close, go("people")),
      stop("chronicle", go("chronicle")),
      stop("a past village", tap(/^Ashfen/)),
      stop("founded again", close, go("village"), tap("Found a new village"), tap(/^Found it/)),
      stop("the opening skipped", tap(/^Skip the opening/)),
      stop("choose a patron", tap("To the village"), go("temple"), tap(/^Old Anvil/), tap(/^Dedicate/)),
      stop("a second opening", open("second-opening")),
      stop("the quick pace", open("quick-mid-board")),
      stop("the quick pace, paused", tap(/^Pause/)),
      stop("winter called", open("winter-called"), list),
      stop("time, with winter called", tap(/Next tick/)),
      stop("a boarded building", close, tap(/^Infirmary/)),
    ],
  },
  {
    name: "endings",
    stops: [
      stop("a fall while away", open("young"), { away: 30 * DAY }),
      stop("who goes on", tap("See what remains")),
      stop("what is carried", tap(/^Ivo/), tap(/^Sefa/), tap("They go on")),
      stop("what is buried", tap("Pack it")),
      stop("the morning after", tap("Lower it down")),
      stop("a postcard", open("late"), tap("Menu"), tap(/^Postcard/)),
      stop("a postcard's link", close, close, go("valley/77/fen")),
    ],
  },
  {
    name: "settings",
    stops: [
      stop("settings", open("young", { route: "settings" })),
      stop("rename", tap(/^Rename/)),
      stop("give up", close, tap(/^Give up/)),
      stop("guide", tap("Cancel"), tap("Menu"), tap(/^Guide/)),
      stop("guide, searched", type("Search", "waste")),
      stop("guide, with nothing found", type("Search", "zeppelin")),
      stop("move to another phone", close, close, tap(/^Move to another/)),
      stop("export", close, tap(/^Export/)),
      stop("import", close, tap(/^Import/)),
      stop("import refused", type(/code/i, "eggs and milk"), tap("Preview")),
      stop("import previewed", { role: "field", name: /code/i, save: "mid-map" }, tap("Preview")),
      stop("backups", tap("Replace my game"), go("settings"), tap(/^Backups/)),
      stop("a backup previewed", tap(/Before an import/)),
      stop("advice to export", tap("Cancel"), close, { away: 24 * HOUR }, close),
      stop("open elsewhere", { elsewhere: true }),
    ],
  },
  {
    name: "trouble",
    stops: [
      stop("a newer save", open("young", { edit: ['"version":1', '"version":999'] })),
      stop("a damaged save", open("young", { edit: ['"village":', '"village"'] })),
      stop("a damaged save is kept", tap("Begin again"), go("settings")),
      stop("discard the damaged save", tap(/^Discard/)),
      stop("storage is full", tap("Cancel"), { storageFull: true }, tap(/^Tooltips/)),
      stop("install on an iPhone", open("young", { route: "settings", iphone: "tab" }), tap(/^Install/)),
      stop("installed on an iPhone", open(undefined, { iphone: "installed" })),
    ],
  },
  {
    name: "maps",
    stops: [
      stop("every map won", open("late", { route: "circuit" })),
      stop("options and rules", unfold("Options"), unfold("Rules")),
      stop("a map's card", tap(/Once Burned/)),
      stop("play", tap("Begin")),
      stop("a hint", tap(/^Hint/)),
      stop("paused", tap("Pause")),
      stop("a fuse blown", tap("Resume"), INTO_THE_HAZARD),
      stop("failed", INTO_THE_HAZARD, INTO_THE_HAZARD, INTO_THE_HAZARD),
      stop("retry", tap(/^Retry for/)),
      stop("a map in progress", open("mid-map", { route: "circuit" })),
      stop("the pencil", tap("Pencil")),
      stop("few maps won", tap("Pause"), tap("Quit")),
      stop("daily boards are shut", go("circuit/daily")),
      stop("a map to carry on", go("circuit"), tap(/^Carry on: /)),
    ],
  },
  {
    name: "boards",
    stops: [
      stop("a daily board", open("wired-with-boards", { route: "circuit/daily" }), close),
      stop("a daily board won", WIN_DAILY),
      stop("daily, with results", tap("All days")),
      stop("endless", go("circuit/endless")),
      stop("an endless board's card", tap(/^Gentle/)),
      stop("an endless board begun", tap("Begin"), FIRST_MOVE, tap("Pause"), tap("Quit")),
      stop("skip a board", tap(/^Skip this/)),
      stop("workshop, with boards", tap("Cancel"), go("circuit/workshop")),
      stop("remove a board", tap(/^Remove /)),
      stop("a broken link", tap("Cancel"), go(SMALL.slice(0, -3))),
      stop("an invitation", go(SMALL)),
      stop("a shared board won", tap("Play this board"), WIN_SMALL),
      stop("editor", tap("Build on it")),
      stop("size and help", tap("Size and help")),
      stop("share", tap("Done"), tap("Share")),
      stop("a play-test's card", tap("Done"), tap("Play-test")),
      stop("a play-test won", WIN_SMALL),
    ],
  },
];
