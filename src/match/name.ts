import { pick, streamFor } from "../games/random.ts";

const FIRST = `Amber Ashen Bitter Bold Brass Bright Broken Cold Copper Crooked Dusky Distant Drowned Elder Fallen Frozen
  Gilded Glass Hidden High Hollow Idle Iron Ivory Last Lone Lost Low Misty Mossy Narrow Old Pale Proud Quiet Restless
  Salt Silent Silver Stony Sunken Swift Thorny Velvet Wild Windy Winter Wry`.split(/\s+/);
const SECOND = `Anchor Anvil Arrow Banner Beacon Bell Bridge Cairn Candle Cape Compass Crown Dagger Drum Falcon Ferry
  Ford Forge Gate Harbour Hearth Helm Heron Horn Keep Lantern Marsh Mill Moor Oak Otter Pass Quarry Raven Reef Saddle
  Shield Shore Spire Stag Tide Torch Tower Vale Wall Well Wharf Wolf`.split(/\s+/);

/** A short name to say aloud. It comes from the public id, never from the seed. */
export function nameFor(matchId: string): string {
  const random = streamFor(matchId, "name");
  return `${pick(random, FIRST)} ${pick(random, SECOND)}`;
}
