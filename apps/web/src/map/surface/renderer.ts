// Swaps Pixi's generated functions for plain ones, which the page's content security policy allows.
import "pixi.js/unsafe-eval";
// Of the parts that Pixi would fetch for itself, the map needs only this.
import "pixi.js/events";
import { ExtensionType, extensions, Ticker, WebGLRenderer } from "pixi.js";

// Otherwise it wakes the page sixty times a second for housekeeping. Layers free the textures that they replace.
Ticker.system.autoStart = false;

/**
 * Pixi's shaders choose among as many textures as the card can hold. Without a card those are slow to compile and to
 * run, and with one a draw call for each token costs little.
 */
class OneTextureAtATime {
  static readonly extension = { type: ExtensionType.WebGLSystem, name: "oneTextureAtATime" };

  constructor(private readonly renderer: WebGLRenderer) {}

  contextChange(): void {
    this.renderer.limits.maxBatchableTextures = 1;
  }
}
extensions.add(OneTextureAtATime);

/** Rejects if the browser has no WebGL. */
export async function startRenderer(width: number, height: number): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  await renderer.init({
    width,
    height,
    skipExtensionImports: true,
    // Multisampling would double the cost of a frame without a graphics card. Lines use SmoothGraphics instead.
    antialias: false,
    autoDensity: true,
    resolution: Math.min(devicePixelRatio, 2),
  });
  return renderer;
}
