import { aldous } from "./aldous.ts";
import { brannoch } from "./brannoch.ts";
import { corvina } from "./corvina.ts";
import { dunstan } from "./dunstan.ts";
import { elspeth } from "./elspeth.ts";
import { fenwick } from "./fenwick.ts";
import { gudrun } from "./gudrun.ts";
import { hollis } from "./hollis.ts";
import { isaura } from "./isaura.ts";
import { jasper } from "./jasper.ts";
import { kestrel } from "./kestrel.ts";
import { marrow } from "./marrow.ts";

export const VOICES = {
  aldous,
  brannoch,
  corvina,
  dunstan,
  elspeth,
  fenwick,
  gudrun,
  hollis,
  isaura,
  jasper,
  kestrel,
  marrow,
};
