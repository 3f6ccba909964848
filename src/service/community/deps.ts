import type { Store } from "../../store/store.ts";
import type { Admission } from "../admission.ts";
import type { Committer } from "../committer.ts";
import type { Rivals } from "../rivals.ts";
import type { Editor } from "./editor.ts";

export interface CommunityDeps {
  store: Store;
  committer: Committer;
  admission: Admission;
  editor: Editor;
  rivals: Rivals;
  now(): number;
  newSeed(): string;
}
