import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { create, type Font } from "fontkit";

export interface Face {
  family: string;
  font: Font;
}

function load(family: string, file: string): Face {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(file));
  GlobalFonts.register(bytes, family);
  return { family, font: create(bytes) as Font };
}

export const SERIF = load("Fogbound Serif", "@expo-google-fonts/alegreya/800ExtraBold/Alegreya_800ExtraBold.ttf");
export const SANS = load(
  "Fogbound Sans",
  "@expo-google-fonts/fira-sans-condensed/700Bold/FiraSansCondensed_700Bold.ttf",
);
