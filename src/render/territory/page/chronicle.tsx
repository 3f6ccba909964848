import type { ComponentChildren, VNode } from "preact";
import type { Colour } from "../../../games/territory/rules.ts";
import { SIDES } from "../sides.ts";
import type { Correspondent, Frame, Happening, OpenedLetter, Plan, Rank, Shot, Story, Viewer } from "../story/story.ts";
import { Icon, SideName, Words } from "./words.tsx";

const Section = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul>{children}</ul>
  </section>
);

const Standing = ({ rank, name, of }: { rank: Rank; name?: string; of: number }): VNode => (
  <li class="standing">
    <SideName colour={rank.colour} />
    <bdi class="name">{name}</bdi>
    <b>{rank.points}</b>
    <small>
      {rank.won && <b>Winner · </b>}
      {rank.holdings}
    </small>
    <span class="share" style={{ width: `${(100 * rank.regions) / of}%`, background: SIDES[rank.colour].hex }} />
  </li>
);

const Event = ({ kind, headline, details = [] }: Happening): VNode => (
  <li class={`happening ${kind}`}>
    <Icon name={kind} />
    <div>
      <Words phrase={headline} />
      {details.map((detail, index) => (
        <small key={index}>
          <Words phrase={detail} />
        </small>
      ))}
    </div>
  </li>
);

const Orders = ({ colour, orders, by, reason, fallback }: Plan): VNode => (
  <li class="plan">
    <SideName colour={colour} />
    <div>
      {orders.length === 0 && <small>No orders</small>}
      {orders.map((order, index) => (
        <code key={index}>{order}</code>
      ))}
      {by && <small>Played by {by}</small>}
      {reason && <q dir="auto">{reason}</q>}
      {fallback && <small>A built-in player stood in for its language model ({fallback})</small>}
    </div>
  </li>
);

const Who = ({ colour, former }: Correspondent): VNode => (
  <>
    <SideName colour={colour} />
    {former && (
      <>
        {" "}
        (<bdi>{former}</bdi>)
      </>
    )}
  </>
);

const Letter = ({ from, to, text, enclosure }: OpenedLetter): VNode => (
  <li class="letter">
    <Who {...from} /> to {to.map((reader, index) => [index > 0 && ", ", <Who key={reader.colour} {...reader} />])}
    {text && <blockquote dir="auto">{text}</blockquote>}
    {enclosure && (
      <small>
        <Words phrase={enclosure} />
      </small>
    )}
  </li>
);

interface Props {
  story: Story;
  frame: Frame;
  shot: Shot;
}

function Standings({ story, frame, shot: { ranks, teams } }: Props): VNode {
  const rows = (some: readonly Rank[]): VNode[] =>
    some.map((rank) => (
      <Standing key={rank.colour} rank={rank} name={frame.names[rank.colour]} of={story.board.length} />
    ));
  const byTeam = teams.flatMap(({ name, members, total }) => [
    <li class="team" key={name}>
      <b>{name}</b> <b>{total}</b>
    </li>,
    ...rows(ranks.filter(({ colour }) => members.includes(colour))),
  ]);
  return <Section title="Standings">{teams.length > 0 ? byTeam : rows(ranks)}</Section>;
}

/** What lies beside the map: only what this viewer knew. */
export function Chronicle({ story, frame, shot, viewer }: Props & { viewer: Viewer }): VNode {
  const { happenings, asides } = shot;
  const privy = (...seats: Colour[]): boolean => viewer === "open" || seats.some((seat) => seat === viewer);
  const plans = frame.plans.filter(({ colour }) => privy(colour));
  const letters = frame.letters.filter(({ from, to }) => privy(from.colour, ...to.map(({ colour }) => colour)));
  return (
    <div class="chronicle">
      {frame.verdict && (
        <p class="verdict">
          <Words phrase={frame.verdict} />
        </p>
      )}
      <Standings story={story} frame={frame} shot={shot} />
      {frame.plans.length > 0 && (
        <Section title="What happened">
          {happenings.length === 0 && <Event kind="note" headline={["No battles were fought"]} />}
          {happenings.map((happening, index) => (
            <Event key={index} {...happening} />
          ))}
          {asides.length > 0 && (
            <li class="asides">
              <Words phrase={asides.flatMap((aside) => [...aside, ". "])} />
            </li>
          )}
        </Section>
      )}
      {plans.length > 0 && (
        <Section title="Orders">
          {plans.map((plan) => (
            <Orders key={plan.colour} {...plan} />
          ))}
        </Section>
      )}
      {letters.length > 0 && (
        <Section title="Letters">
          {letters.map((letter, index) => (
            <Letter key={index} {...letter} />
          ))}
        </Section>
      )}
    </div>
  );
}
