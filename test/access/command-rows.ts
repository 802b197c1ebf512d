import { LURKER } from "../server/peer.ts";
import { DMS, OWNERS, SEATED, SIGHTED } from "./cast.ts";

const at = { x: 5, y: 5 };
const points = [at, { x: 6, y: 5 }];
const coins = { royals: 1 };
const order = [0, 1, 2, 3, 4, 5];
const rolls = { id: "new", scores: Array(6).fill([3, 3, 3, 3]), wealth: [3, 3, 3] };
const atPeace = () => [{ type: "endFight" }];
const asking = ({ hero }) => [
  { type: "setOptions", options: { realDice: true } },
  { type: "callForRoll", creatures: [hero], attribute: "dex" },
];
const ofHero = ({ hero }) => ({ creature: hero });
const ofHeroes = ({ hero }) => ({ creatures: [hero] });
const fromPurse = ({ hero }) => ({ creature: hero, purse: "wealth", coins });

/**
 * `[who may send it, its fields, what the DM does first]`, by type. Text after the type names a variant that other
 * roles may send. `hero` is the owner's, and the fields must be well formed.
 */
export const COMMAND_ROWS = {
  say: [SEATED, { text: "Hello" }],
  "say to a player": [DMS, ({ ownersSeat }) => ({ text: "Psst", to: ownersSeat })],
  roll: [SEATED, { dice: "d6" }],
  claim: [SEATED, ({ foe }) => ({ creature: foe, claimed: false })],
  "claim for someone else": [DMS, ({ foe }) => ({ creature: foe, claimed: false, seat: "someone" })],
  mute: [OWNERS, ({ hero }) => ({ creature: hero, offer: "x", label: "X", muted: false })],
  rollHero: [SEATED, {}],
  plead: [SEATED, ({ hero }) => ({ command: { type: "endTurn", creature: hero }, text: "Please" })],
  renameTable: [DMS, { name: "Cave" }],
  renameSeat: [SEATED, ({ seq }) => ({ name: `Someone ${seq}` })],
  removeSeat: [DMS, { seat: "someone" }],
  lockTable: [DMS, { locked: false }],
  setWatching: [DMS, { chat: false }],
  rewind: [DMS, { to: 1 }],
  bookmark: [DMS, { at: 1, name: "Start" }],
  offerRetake: [SIGHTED, { tip: 3, after: 2 }],
  retake: [SIGHTED, { seq: 3, how: "one" }],
  autopilot: [DMS, { play: "stop" }],
  "autopilot for a hero": [OWNERS, ({ hero }) => ({ play: "ally", creature: hero, on: false })],
  writePage: [SEATED, ({ seq }) => ({ book: "shared", page: `p${seq}`, title: "T", text: "", base: 0 })],
  "writePage of recaps": [DMS, { book: "recaps", page: "1", title: "T", text: "", base: 0 }],
  "writePage in private": [SIGHTED, { book: "private", page: "p", title: "T", text: "", base: 0 }],
  askOracle: [SEATED, { question: "Is it?", likelihood: "even" }],
  startSession: [DMS, {}],
  endSession: [DMS, {}],
  correctSession: [DMS, { number: 1, minutes: 60 }],
  reopenSession: [DMS, {}],

  takeTurn: [OWNERS, ofHero],
  move: [OWNERS, ({ hero }) => ({ creature: hero, to: at })],
  "move a foe": [SIGHTED, ({ foe }) => ({ creature: foe, to: at })],
  attack: [OWNERS, ({ hero, foe }) => ({ creature: hero, target: foe })],
  fray: [OWNERS, ({ hero, foe }) => ({ creature: hero, targets: [foe] })],
  use: [OWNERS, ({ hero }) => ({ creature: hero, power: "parry" })],
  dropPack: [OWNERS, ofHero],
  pickUp: [OWNERS, ({ hero }) => ({ creature: hero, what: "Pack" })],
  check: [OWNERS, ({ hero }) => ({ creature: hero, attribute: "dex" })],
  "check in secret": [DMS, ({ hero }) => ({ creature: hero, attribute: "dex", secret: true })],
  defyDeath: [OWNERS, ofHero],
  bandage: [OWNERS, ofHero],
  endTurn: [OWNERS, ofHero],
  answer: [OWNERS, ({ prompt, option }) => ({ prompt, option }), asking],
  cancelPrompt: [DMS, ({ prompt }) => ({ prompt }), asking],
  overrule: [DMS, ({ hero }) => ({ command: { type: "endTurn", creature: hero } })],
  "overrule for a foe": [SIGHTED, ({ foe }) => ({ command: { type: "endTurn", creature: foe } })],

  prepareFight: [DMS, {}, atPeace],
  beginFight: [DMS, {}, atPeace],
  endFight: [DMS, {}],
  testMorale: [DMS, {}],
  rollReaction: [DMS, {}],
  callForRoll: [DMS, ofHeroes],
  hazard: [DMS, ({ hero }) => ({ creatures: [hero], name: "Pit", damage: "1" })],
  searchForDoors: [DMS, ofHeroes],
  rest: [DMS, { length: "long" }, atPeace],
  passTime: [DMS, { turns: 1 }, atPeace],
  newAdventure: [DMS, {}, atPeace],
  addMonsters: [SIGHTED, { block: LURKER, count: 1 }],
  addHero: [DMS, ({ sheet }) => ({ name: "Mei", sheet })],
  editCreature: [DMS, ({ hero }) => ({ creature: hero, changes: { name: "Mei" } })],
  "editCreature that is a foe": [SIGHTED, ({ foe }) => ({ creature: foe, changes: { name: "Mei" } })],
  removeCreatures: [DMS, ofHeroes],
  place: [SIGHTED, ({ hero }) => ({ creature: hero, to: at })],
  setHidden: [SIGHTED, ({ foe }) => ({ creatures: [foe], hidden: true })],
  setNumber: [DMS, ({ hero }) => ({ creature: hero, number: "hp", value: 1 })],
  addEffect: [DMS, ({ hero }) => ({ creature: hero, power: "prone" })],
  removeEffect: [DMS, ({ hero }) => ({ creature: hero, effect: "some" })],
  defineContent: [SIGHTED, { powers: [{ id: "itch", name: "Itch", kind: "condition", text: "" }] }],
  removeContent: [SIGHTED, { power: "itch" }],
  setOptions: [DMS, { options: { realDice: false } }],
  "setOptions to real dice": [SIGHTED, { options: { realDice: true } }],
  setTable: [DMS, { table: "damage" }],
  pause: [DMS, { paused: true }],
  randomEncounter: [DMS, { danger: "easy" }, atPeace],
  takeSpoils: [DMS, {}],

  rollHoards: [SIGHTED, {}],
  setHoard: [SIGHTED, { pile: "open", coins }],
  revealHoard: [SIGHTED, {}],
  splitHoard: [DMS, {}],
  awardXp: [SIGHTED, {}],
  grantXp: [DMS, { xp: 10, what: "Wit" }],
  forgoSpoils: [SIGHTED, {}],
  grantCoins: [DMS, fromPurse],
  recoverBribe: [DMS, { bribe: "some" }],
  giveCoins: [OWNERS, (scene) => ({ ...fromPurse(scene), to: scene.friend }), atPeace],
  changeMoney: [OWNERS, (scene) => ({ ...fromPurse(scene), changer: { at: "city" } }), atPeace],
  spendCoins: [OWNERS, fromPurse, atPeace],
  tendTorch: [OWNERS, ({ hero }) => ({ creature: hero, lit: true })],

  keepMonsters: [SIGHTED, { monsters: [{ block: LURKER }] }],
  forgetMonsters: [SIGHTED, { monsters: ["some"] }],
  saveEncounter: [SIGHTED, { name: "Ambush", groups: [{ block: LURKER, count: 1, side: "foes" }] }],
  forgetEncounter: [SIGHTED, { encounter: "some" }],
  placeEncounter: [SIGHTED, { encounter: "some" }],

  buildHero: [
    SEATED,
    ({ sheet: { race, traits, powers, armour, shield, weapons } }) => ({
      ...{ name: "Mei", rolls, order, class: "thief", tough: false, level: 1 },
      ...{ race, traits, powers, armour, shield, weapons },
    }),
  ],
  enterHero: [SEATED, ({ sheet }) => ({ name: "Mei", sheet })],
  "enterHero against the rules": [DMS, ({ sheet }) => ({ name: "Mei", sheet, overrule: true })],
  setGear: [OWNERS, ({ hero }) => ({ creature: hero, armour: "none" }), atPeace],
  "setGear in a fight": [DMS, ({ hero }) => ({ creature: hero, armour: "none" })],
  restock: [OWNERS, ofHeroes, atPeace],
  rollLevel: [OWNERS, ofHero, atPeace],
  levelUp: [OWNERS, ({ hero }) => ({ creature: hero, class: "thief", order, powers: [] }), atPeace],

  addScene: [SIGHTED, { name: "Vault" }],
  editScene: [SIGHTED, ({ scene }) => ({ scene, changes: { name: "Vault" } })],
  removeScene: [SIGHTED, ({ scene }) => ({ scene })],
  showScene: [SIGHTED, ({ scene }) => ({ scene })],
  drawWalls: [SIGHTED, ({ scene }) => ({ scene, points })],
  drawRoom: [SIGHTED, ({ scene }) => ({ scene, from: at, to: at })],
  eraseWalls: [SIGHTED, ({ scene }) => ({ scene, from: { x: 0, y: 0 }, to: { x: 9, y: 9 } })],
  addDoor: [SIGHTED, ({ scene }) => ({ scene, at: [5, 5, 6, 5] })],
  setDoor: [SEATED, ({ scene, door }) => ({ scene, door, open: true })],
  paint: [SIGHTED, ({ scene }) => ({ scene, layer: "explored", on: true, where: "all" })],
  sketch: [SEATED, ({ scene }) => ({ scene, points, colour: "#ff0000" })],
  writeNote: [SIGHTED, ({ scene }) => ({ scene, at, text: "A trap" })],
  erase: [SEATED, ({ scene }) => ({ scene, features: ["some"] })],
  setHandout: [SIGHTED, { changes: { title: "Letter" } }],
  removeHandout: [SIGHTED, { handout: "some" }],
};
