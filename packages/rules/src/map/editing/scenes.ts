import {
  byId,
  type Creature,
  type Line,
  MAP_LIMITS,
  overlap,
  rectangle,
  type Scene,
  type Square,
  squaresOf,
} from "@scarlet/events";
import { refuse } from "../../play/refusal.ts";
import type { Stage } from "../../play/stage.ts";
import { blankScene } from "../blank-scene.ts";
import { arrivalOf, placesNear } from "../placing.ts";
import { sortLines, within } from "../walls/lines.ts";
import { newDoor } from "./doors.ts";
import { changeScene, dmScene, type Handlers, requireAtMost, requireDm, requireOnMap } from "./edit.ts";
import { requireWallsFit } from "./walls.ts";

function gather(stage: Stage, scene: Scene, creatures: Creature[], at: Square): void {
  const standing = stage.game.creatures.filter((it) => it.scene === scene.id && !creatures.includes(it));
  const places = placesNear(
    scene,
    standing,
    at,
    creatures.map((it) => it.size),
  );
  for (const [index, creature] of creatures.entries()) {
    const place = places[index] ?? refuse(`There is no room for ${creature.name} there.`);
    // What it dropped has no scene of its own, so it comes along.
    const dropped = creature.dropped.map((object) => ({ ...object, at: place }));
    stage.emit({ type: "creatureChanged", creature: creature.id, changes: { scene: scene.id, at: place, dropped } });
  }
}

/** Where the party last was, if it has been here; otherwise the middle. */
function entranceOf({ game }: Stage, scene: Scene): Square {
  const seen = squaresOf(overlap(scene.inSight, rectangle(0, 0, scene.columns, scene.rows)));
  return seen[seen.length >> 1] ?? arrivalOf(game, scene, "party");
}

function requirePeace({ game }: Stage, doing: string): void {
  const { phase } = game.encounter;
  if (phase !== "exploring" && phase !== "setup" && phase !== "aftermath") refuse(`End the fight before ${doing}.`);
}

export const SCENES: Handlers<"addScene" | "editScene" | "removeScene" | "showScene"> = {
  addScene(stage, command, actor) {
    requireDm(actor);
    requireAtMost(stage.game.scenes.length + 1, MAP_LIMITS.scenes, "scenes");
    const blank = blankScene(stage.newId(), command.name);
    const { columns = blank.columns, rows = blank.rows, mapless = false, picture = null } = command;
    const cropped = (line: Line) => within(line, [0, 0, columns, rows]);
    const walls = sortLines((command.walls ?? []).map(cropped).filter((line) => line !== undefined));
    const doors = (command.doors ?? []).flatMap((door) => {
      const line = cropped(door.line);
      return line ? [newDoor(stage.newId(), line, door)] : [];
    });
    doors.sort((a, b) => (a.id < b.id ? -1 : 1));
    requireWallsFit(walls, doors);
    const fog = command.fog ?? (walls.length ? "sight" : "off");
    stage.emit({ type: "sceneSet", scene: { ...blank, columns, rows, mapless, picture, fog, walls, doors } });
  },

  editScene(stage, { scene: id, changes }, actor) {
    const scene = dmScene(stage, id, actor);
    const { columns = scene.columns, rows = scene.rows } = changes;
    changeScene(stage, scene, { settings: changes });
    // Walls past a new edge are kept, and come back if the scene grows again. Creatures step inside.
    for (const creature of stage.game.creatures) {
      const { at, size } = creature;
      if (creature.scene !== id || (at.x + size <= columns && at.y + size <= rows)) continue;
      gather(stage, byId(stage.game.scenes, id) ?? scene, [creature], at);
    }
  },

  removeScene(stage, { scene: id }, actor) {
    const scene = dmScene(stage, id, actor);
    if (id === stage.game.scene) refuse("Show another scene before removing this one.");
    const present = stage.game.creatures.filter((creature) => creature.scene === id);
    const stranded = present.find((creature) => creature.side === "party");
    if (stranded) refuse(`${stranded.name} is still in ${scene.name}. Bring the party out first.`);
    if (present.some((creature) => creature.initiative !== null)) requirePeace(stage, "removing its scene");
    for (const creature of present) stage.emit({ type: "creatureRemoved", creature: creature.id });
    stage.emit({ type: "sceneRemoved", scene: id });
  },

  showScene(stage, { scene: id, party, at }, actor) {
    const scene = dmScene(stage, id, actor);
    if (at) requireOnMap(scene, at);
    if (id !== stage.game.scene) requirePeace(stage, "showing another scene");
    stage.emit({ type: "sceneShown", scene: id });
    if (!party) return;
    const travellers = stage.game.creatures.filter((it) => it.side === "party" && (at || it.scene !== id));
    gather(stage, scene, travellers, at ?? entranceOf(stage, scene));
  },
};
