import type { TemperName } from "./temper.ts";

type Lines = Partial<Record<TemperName, string[]>> & { anyone: string[] };

/**
 * `{mine}` and `{theirs}` are the regions where writer and reader meet, `{foe}` is a third player, `{place}` is the region that the terms name, and `{lair}` is where
 * the writer meets that one. A line is used only when all that it names is known, and `{scene}`, of a betrayal, always is.
 */
export const LINES = {
  peace: {
    knight: [
      "Good soldiers need not die between {mine} and {theirs}. You have my word, if I have yours.",
      "I would rather salute the banners of {theirs} than burn them.",
    ],
    fox: [
      "Such a handsome garrison you keep in {theirs}. It would be a pity to tire it out on me.",
      "You are the only one here I would trust near {mine}. Do not tell the others.",
    ],
    warlord: [
      "I have other people to hit. Stay out of {mine} and you will not be one of them.",
      "{theirs} can wait. Take this before I change my mind.",
    ],
    merchant: [
      "Guarding {mine} costs me a fortune, and {theirs} cannot be cheap either. Shall we both save?",
      "I have done the sums on a war over {theirs}. We both lose money.",
    ],
    anyone: [
      "I am off to take {frontier}, and would like not to look over my shoulder.",
      "Every troop we park at {mine} and {theirs} is a gift to someone else.",
      "We each have better enemies than one another.",
    ],
  },
  renew: {
    knight: ["You have kept faith at {theirs}. I would gladly go on as we are."],
    fox: ["How the time flies when nobody is stabbing anybody. Again?"],
    warlord: ["Our truce is running out. I am still busy. Extend it."],
    merchant: ["Our contract is nearly up, and {mine} has never been so profitable. Renew?"],
    anyone: [
      "Grass is growing on the road from {mine} to {theirs}. Let it grow.",
      "The quiet has suited us both. More of it?",
    ],
  },
  league: {
    knight: [
      "{foe} holds {count} regions and will not stop there. I ride for {lair}. Ride with me.",
      "No one crown should hold {count} regions. Stand with me against {foe}.",
    ],
    fox: [
      "Have you counted {foe}'s regions lately? I make it {count}. One of us is dessert.",
      "I hear {foe} has already picked a governor for {theirs}. I only mention it.",
    ],
    warlord: [
      "I do not like you. I like {foe} less. Meet me past {lair}.",
      "{foe} has got fat. I take {lair}, you take whatever you can reach.",
    ],
    merchant: [
      "My books say {foe} owns us both in a few turns. I propose a merger, starting at {lair}.",
      "{count} regions is a monopoly, and monopolies are bad for trade. Shall we break up {foe}?",
    ],
    anyone: [
      "If we go on squabbling, {foe} wins. I will press at {lair}; open a second front.",
      "{foe} can beat either of us, but not both in the same turn.",
      "The leader is getting away. Together, then?",
    ],
  },
  revenge: {
    anyone: [
      "{foe} swore peace to me, then marched. You would be next. I start at {lair}.",
      "Ask me what {foe}'s word is worth. Better still, help me collect.",
      "I have an oath-breaker to punish, and there will be land left over.",
    ],
  },
  raid: {
    anyone: [
      "{foe} and I have a bill to settle at {lair}. There is enough there for two.",
      "I have a quarrel in hand, and you are welcome to the spoils.",
    ],
  },
  demand: {
    fox: ["My captains in {mine} keep asking about {theirs}. A small present would help me distract them."],
    warlord: [
      "I can see {theirs} from {mine}. I can count, too. Pay.",
      "Your gold or {theirs}. I am not fussy.",
      "The wall at {theirs} is very low. My price is lower.",
    ],
    merchant: ["May I interest you in insurance for {theirs}? I happen to know the risk is high."],
    anyone: ["Pay, and my army finds somewhere else to be."],
  },
  acceptPeace: {
    knight: [
      "Agreed, on my honour. {theirs} has nothing to fear from me.",
      "You have my word, and I have never needed it back.",
    ],
    fox: [
      "But of course! Send the guards of {theirs} home for a rest.",
      "Delighted. When have I ever let anyone down?",
    ],
    warlord: ["Fine. One boot in {mine} and it is off.", "Agreed. Do not mistake it for friendship."],
    merchant: ["Signed, sealed, and cheaper than soldiers.", "Done! The market at {mine} is open to you."],
    anyone: ["Agreed. I keep to {mine}, you keep to {theirs}.", "Peace it is. I will remember how you keep it."],
  },
  declinePeace: {
    knight: ["I will not swear what I do not mean to keep. Look to {theirs}."],
    fox: ["Tempting! But I have grown so fond of the view of {theirs}."],
    warlord: ["No. I want {theirs}.", "People only write to me when they are frightened."],
    merchant: ["I have had {theirs} valued, and it is worth more than your offer."],
    anyone: ["And where would my army go, if not to {theirs}? No.", "Not now. You are in my way."],
  },
  tooLong: { anyone: ["That is a long time to trust a stranger. Ask me for six turns or fewer."] },
  spurnLeader: {
    knight: [
      "I will not stand aside while you take the whole map.",
      "You are too strong for me to be your friend with honour.",
    ],
    fox: [
      "How sweet: the wolf would like the sheep to stand still.",
      "Help the one who is winning? You flatter my stupidity.",
    ],
    warlord: ["You have too much land. I mean to fix that."],
    merchant: ["At your size, any deal is a takeover. No, thank you."],
    anyone: ["Write again when you are losing.", "You lead, and that would only help you stay there."],
  },
  distrust: {
    anyone: [
      "I know what your word is worth. The guard at {mine} stays.",
      "After what you have done? No.",
      "Your letter made good kindling.",
    ],
  },
  acceptAttack: {
    knight: [
      "A just cause. Look for my banners at {lair}.",
      "I had hoped you would ask. {foe} shall find me at the gates of {lair}.",
    ],
    fox: [
      "What a wicked idea. I wish {lair} had been mine to suggest.",
      "Poor {foe}. I shall send flowers to {lair}, with an escort.",
    ],
    warlord: ["Good. My army was getting soft. {lair} first.", "At last, a sensible letter. {lair} is mine."],
    merchant: ["Half the cost, and {lair} as my dividend. Done.", "A joint venture! I will take my share in {lair}."],
    anyone: [
      "Agreed. I will lean on {lair}; do not leave me there alone.",
      "{foe} has had it coming. I am in.",
      "Count me in.",
    ],
  },
  grudgingAttack: {
    anyone: [
      "I do not trust you, but {foe} frightens me more. I will take {lair}.",
      "Very well: first {foe}, then you.",
      "Agreed, and you march in front, where I can see you.",
    ],
  },
  declineAttack: {
    knight: ["I have no just quarrel with {foe}."],
    fox: ["You go first. I shall be right behind you, in spirit."],
    warlord: ["I pick my own wars."],
    merchant: ["I see my costs in this, and your profits."],
    anyone: ["It suits me to leave {lair} alone for now.", "That war is yours, not mine."],
  },
  outOfReach: {
    anyone: [
      "No road of mine leads to {foe}. I can only cheer.",
      "I could not reach them from {home} if I tried.",
      "They are out of my reach.",
    ],
  },
  pay: {
    fox: ["Take it, with my love. I keep very careful accounts."],
    merchant: ["Robbery, but cheaper than rebuilding {mine}. Accept my trade to collect."],
    anyone: ["It is yours, by trade. Now keep away from {mine}.", "I will pay. This once."],
  },
  defy: {
    knight: ["{mine} pays in steel, and only to those who call in person."],
    fox: ["Alas, I left my purse in my other castle."],
    warlord: ["Ha! Come to {mine} and ask again."],
    merchant: ["I find no record of this debt."],
    anyone: ["Not one coin. You know the road to {mine}.", "No. Come and take it."],
  },
  outrage: {
    knight: [
      "You gave your word, and broke it at {scene}. Everyone shall hear of it.",
      "I left {scene} lightly held because I believed you. I shall not be so foolish twice.",
    ],
    fox: ["{scene}! And I had not even got round to betraying you. I shall tell everyone."],
    warlord: ["{scene} was a mistake. I am going to explain it to you, region by region."],
    merchant: ["Your attack on {scene} is a breach of contract. I collect with interest."],
    anyone: [
      "The ink was hardly dry, and there you were at {scene}. The others will hear of this.",
      "So that is what your peace looks like from {scene}. I have a long memory.",
    ],
  },
  gloat: {
    fox: [
      "About {scene}: my troops got lost. Several of them. In formation.",
      "I did say peace. I do not recall saying it about {scene}.",
    ],
    warlord: ["I got bored. {scene} was close.", "Paper does not guard {scene}. Troops do."],
    merchant: ["Nothing personal about {scene}. It was simply worth more than the contract."],
    anyone: ["It was a good peace, but {scene} looked better."],
  },
  bothGuilty: {
    anyone: [
      "We appear to have had the same idea. Shall we not mention {scene}?",
      "You were going to betray me? While I was busy betraying you? Shameless.",
      "Our armies must have waved to each other on the road to {scene}.",
      "Two knives, two backs. At least we understand each other now.",
    ],
  },
  prose: {
    knight: ["I will not pretend: I am a computer, and cannot read prose. I do understand proposals, such as this."],
    fox: ["Beautifully put, I expect: I am a computer, and cannot read prose. Proposals I do understand. Like so."],
    warlord: ["I am a computer. I cannot read prose. Send proposals, like this one."],
    merchant: ["Being a computer, I cannot read prose, only terms. Here are some."],
    anyone: [
      "I am a computer and cannot read prose, but I understand peace, a joint attack or a demand. Here is mine.",
    ],
  },
  callToAttack: {
    knight: ["I mean to storm {place}, and cannot do it alone. Will you stand with me?"],
    fox: ["{place} is ripe, and my ladder is a little short. Hold it for me?"],
    warlord: ["I hit {place}. You push from your side. Nobody asks you to think."],
    merchant: ["A short loan of troops at {place}, repaid in kind when you need it."],
    anyone: [
      "With your troops beside mine, {place} falls. I will remember it.",
      "I am short of men for an attack. Lend me yours.",
    ],
  },
  callToDefend: {
    knight: ["{place} cannot hold without you. Ride to its relief."],
    merchant: ["If {place} falls, you get a worse neighbour than me. Insure it."],
    anyone: ["There is an army at the gates of {place}. Help me hold it.", "I cannot hold alone. Send what you can."],
  },
  acceptSupport: {
    knight: ["You will see my banners at {place}."],
    fox: ["But of course. Look for me at {place}."],
    warlord: ["{place}. Fine. Do not waste my men."],
    anyone: ["My troops will be at {place}. You owe me one.", "Count on me."],
  },
  declineSupport: { anyone: ["{place} would cost me more than it is worth to me.", "I need those troops at home."] },
  cannotSupport: {
    anyone: ["I have no such force free to send to {place}.", "I cannot have that many there in time."],
  },
  acceptKeepOut: { anyone: ["Agreed. No boot of mine in {place}, and none of yours.", "Agreed. I will keep out."] },
  declineKeepOut: { anyone: ["No. I have plans for {place}.", "I will not tie my hands there."] },
  maps: {
    anyone: [
      "We keep the peace, so why keep secrets? Show me your maps, and see mine.",
      "Two pairs of eyes see more than one.",
    ],
  },
  acceptMaps: { anyone: ["My maps are yours, for as long as we are friends.", "Agreed. Look all you like."] },
  declineMaps: { anyone: ["Show my garrisons to a neighbour who may attack them? Peace first."] },
  closeMaps: { anyone: ["With no peace between us, I am rolling up my maps.", "You have seen enough of my land."] },
  reproach: {
    anyone: [
      "We had an agreement about {scene}, and you broke it. The others will hear of this.",
      "I took you at your word about {scene}. Never again.",
    ],
  },
  shrug: { anyone: ["About {scene}: something came up.", "I know what I said about {scene}. I changed my mind."] },
  teamProse: {
    anyone: [
      "I am a computer and cannot read prose. I do see your marches, and plan around them whenever you write. Propose a joint attack to name a target, or a demand for gold or iron.",
    ],
  },
  share: { anyone: ["It is yours: accept my trade to collect.", "What is mine is ours. Accept my trade."] },
  cannotShare: { anyone: ["Not this turn: I have too little, or we have already talked of a trade."] },
  sworn: { anyone: ["That would break my word to someone else."] },
  proseAgain: { anyone: ["I am a computer and cannot read prose. My proposal of this turn is all I have to say."] },
} satisfies Record<string, Lines>;

export type Occasion = keyof typeof LINES;

const rotated = (lines: readonly string[], by: number): string[] =>
  lines.map((_, place) => lines[(place + by) % lines.length] ?? "");

/** `voice` turns the lists and chooses which leads, so that two players seldom say the same thing. */
export function linesFor(occasion: Occasion, temper: TemperName, voice: number): string[] {
  const { [temper]: own = [], anyone }: Lines = LINES[occasion];
  const [mine, common] = [rotated(own, voice), rotated(anyone, voice)];
  return own.length > 0 && voice % 4 >= Math.max(2, own.length) ? [...common, ...mine] : [...mine, ...common];
}
