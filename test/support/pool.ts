import { Pool } from "../../src/pool/pool.ts";

/** For every bot in this process. A new thread takes longer to load and warm up than most tests take to run. */
export const pool = new Pool();
