import sharp from "sharp";

/** A picture whose every pixel is `colourAt(x, y)`. */
export function paint(width, height, colourAt) {
  const data = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(colourAt(x, y), (y * width + x) * 3);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export const plain = (width, height, background = "#808080") =>
  sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });

/** Counts pixels by their colour as it is stored, so that transparency hides nothing. */
export async function countPixels(picture, test) {
  const data = await sharp(picture).ensureAlpha().raw().toBuffer();
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (test(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  return count;
}

export const [GREY, MAGENTA, GREEN] = [
  [128, 128, 128],
  [255, 0, 255],
  [0, 255, 0],
];

/** Even a faint tinge counts. */
export const isMagenta = (red, green, blue) => red > green + 24 && blue > green + 24;
export const isGreen = (red, green, blue) => green > red + 24 && green > blue + 24;

const points = (line) => [
  { x: line[0], y: line[1] },
  { x: line[2], y: line[3] },
];

export const universalVtt = ({ columns, rows, walls = [], doors = [], picture }) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: columns, y: rows } },
    line_of_sight: walls.map(points),
    portals: doors.map((line) => ({ bounds: points(line), closed: true })),
    image: picture?.toString("base64"),
  });
