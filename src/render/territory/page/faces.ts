// In a browser the style sheet holds the fonts. package.json's `browser` puts this in the place of render/faces.ts.

export const SERIF = { family: "Fogbound Serif" };
export const SANS = { family: "Fogbound Sans" };
