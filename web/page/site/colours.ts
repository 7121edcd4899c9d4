/** Makes the page's palette from a publisher's two colours, each moved only as far as it must be for text to be readable. */

type Colour = number[];

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
/** WCAG's AA asks for 4.5. */
const READABLE = 4.6;

/** By the names that styles/base.css gives them. `standard` gives the colour that one has there. */
export function paletteOf(isDark: boolean, standard: (name: string) => string, accent = standard("accent"), background?: string): Record<string, string> {
  const [paper, ink] = isDark ? [BLACK, WHITE] : [WHITE, BLACK];
  const surfaces = background ? surfacesOf(moved(parsed(background), paper, (page) => contrast(page, paper) < 1.2), isDark) : null;
  // Of the surfaces that text stands on, this is the nearest to it.
  const well = surfaces?.well ?? parsed(standard("well"));
  const readable = (text: string) => moved(parsed(text), ink, (colour) => contrast(colour, well) >= READABLE);
  const palette = { ...surfaces, accent: readable(accent), quiet: readable(standard("quiet")), refusal: readable(standard("refusal")) };
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [name, `rgb(${colour})`]));
}

function surfacesOf(page: Colour, isDark: boolean): Record<"page" | "card" | "tile" | "well" | "line", Colour> {
  const [lighter, darker] = [(share: number) => mixed(page, WHITE, share), (share: number) => mixed(page, BLACK, share)];
  if (isDark) return { page, card: lighter(0.05), tile: lighter(0.1), well: lighter(0.13), line: lighter(0.24) };
  return { page, card: lighter(0.8), tile: WHITE, well: darker(0.04), line: darker(0.14) };
}

function moved(colour: Colour, towards: Colour, isEnough: (colour: Colour) => boolean): Colour {
  return Array.from({ length: 100 }, (_, step) => mixed(colour, towards, step / 100)).find(isEnough) ?? towards;
}

function mixed(colour: Colour, other: Colour, share: number): Colour {
  return colour.map((part, at) => Math.round(part + ((other[at] ?? 0) - part) * share));
}

function parsed(hex: string): Colour {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

function contrast(...pair: [Colour, Colour]): number {
  const levels = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
