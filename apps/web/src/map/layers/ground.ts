import { Container, Graphics, Matrix, TilingSprite } from "pixi.js";
import { clamp, SQUARE } from "../squares.ts";
import { painted } from "../surface/paint.ts";
import { type Layer, traceBox, traceLine, traceRegion } from "./layer.ts";

/** Flecks and fibres in white, to be tinted. */
const paintGrain = () =>
  painted(512, 256, (brush) => {
    brush.fillStyle = "#fff";
    for (let fleck = 0; fleck < 9000; fleck++) {
      const [x, y] = [Math.random() * 512 - 256, Math.random() * 512 - 256];
      brush.globalAlpha = Math.random() ** 2;
      brush.fillRect(x, y, 1 + Math.random() ** 6 * 7, 1 + Math.random() ** 6 * 4);
    }
  });

/** A sheet of paper with a ruled border. */
export const floor: Layer = ({ frames, signal }) => {
  const sheet = new Graphics();
  const grain = new TilingSprite({ texture: paintGrain(), alpha: 0.09, tileScale: { x: 1.5, y: 1.5 } });
  const { texture } = grain;
  signal.addEventListener("abort", () => texture.destroy(true));
  frames.watch(
    ({ scene, viewer }) => [scene.columns, scene.rows, scene.fog, viewer.sight],
    ({ scene, viewer, palette }) => {
      const box = (out: number) => ({ x: -out, y: -out, width: scene.columns + 2 * out, height: scene.rows + 2 * out });
      traceBox(sheet.clear(), box(0)).fill(palette.floor);
      if (viewer.sight === "dm" || scene.fog === "off") {
        traceBox(sheet, box(0.04)).stroke({ color: palette.wall, alpha: 0.5, width: 5 });
        traceBox(sheet, box(0.16)).stroke({ color: palette.wall, alpha: 0.25, width: 2 });
      }
      grain.tint = palette.grid;
      grain.setSize(scene.columns * SQUARE, scene.rows * SQUARE);
    },
  );
  return new Container({ children: [sheet, grain] });
};

export const grid: Layer = ({ frames, camera }) => {
  const pen = new Graphics();
  frames.watch(
    ({ scene }) => [scene.columns, scene.rows],
    ({ scene: { columns, rows }, palette }) => {
      pen.clear();
      for (let x = 1; x < columns; x++)
        traceLine(pen, [
          { x, y: 0 },
          { x, y: rows },
        ]);
      for (let y = 1; y < rows; y++)
        traceLine(pen, [
          { x: 0, y },
          { x: columns, y },
        ]);
      pen.stroke({ color: palette.grid, pixelLine: true });
    },
  );
  // From far off the lines would drown the map. They are one device pixel wide, so a dense screen needs them stronger.
  camera.viewport.on("frame-end", () => {
    pen.alpha = clamp((camera.zoom - 5) / 25, 0, 1) * (devicePixelRatio > 1.5 ? 0.26 : 0.15);
  });
  return pen;
};

/** x, y and radius, in hundredths of a square from its middle. */
const STONES = [
  [-24, -22, 10],
  [19, -28, 6],
  [4, 2, 8],
  [30, 18, 10],
  [-25, 24, 7],
  [-2, 33, 4],
  [-37, 1, 3],
  [36, -9, 3],
] as const;

const paintRubble = () =>
  painted(128, 50, (brush) => {
    brush.fillStyle = "#ffffff30";
    brush.fillRect(-50, -50, 100, 100);
    Object.assign(brush, { strokeStyle: "#fff", lineWidth: 2.2, lineJoin: "round" });
    for (const [x, y, radius] of STONES) {
      brush.beginPath();
      for (const turn of [0, 1.1, 2.5, 3.6, 5.1])
        brush.lineTo(x + radius * Math.cos(turn + x), y + radius * 0.8 * Math.sin(turn + x));
      brush.closePath();
      brush.fill();
      brush.stroke();
    }
  });

export const terrain: Layer = ({ frames, signal }) => {
  const pen = new Graphics({ alpha: 0.55 });
  const texture = paintRubble();
  const matrix = new Matrix().scale(SQUARE / texture.width, SQUARE / texture.width);
  signal.addEventListener("abort", () => texture.destroy(true));
  frames.watch(
    ({ scene }) => [scene.difficult],
    ({ scene, palette }) => {
      traceRegion(pen.clear(), scene.difficult).fill({ texture, matrix, textureSpace: "global", color: palette.muted });
    },
  );
  return pen;
};
