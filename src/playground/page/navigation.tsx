import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Message, Named } from "../protocol.ts";
import { Avatar } from "./avatar.tsx";
import type { Sight } from "./server.ts";
import type { Spot } from "./spot.ts";

export function Navigation({ sight, openId, go }: { sight: Sight; openId: string; go(spot: Spot): void }): JSX.Element {
  const { setup, person, messages } = sight;
  const places = useRef<HTMLElement>(null);
  const markOf = (id: string): string => `read ${person.id} ${id}`;
  const newest = messages[openId]?.at(-1)?.id;
  useEffect(() => {
    if (newest) localStorage.setItem(markOf(openId), newest);
  }, [person.id, openId, newest]);
  useEffect(() => {
    places.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [openId]);

  const isUnread = (place: string, { id }: Message): boolean =>
    BigInt(id) > BigInt(localStorage.getItem(markOf(place)) ?? 0);
  const mentionsMe = ({ mentions }: Message): boolean => mentions.some(({ id }) => id === person.id);
  const callId = setup.channels.find(
    ({ id }) => id !== openId && messages[id]?.some((it) => mentionsMe(it) && isUnread(id, it)),
  )?.id;
  useEffect(() => {
    if (callId)
      places.current
        ?.querySelector(`[data-place="${callId}"]`)
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [callId]);
  const isMine = ({ id }: Named): number => Number(messages[id]?.some(mentionsMe) ?? false);
  // As in Discord, where a mention joins one to a thread, and the others are out of the way.
  const within = (parentId: string | undefined): Named[] =>
    setup.channels
      .filter((it) => it.parentId === parentId)
      .toReversed()
      .sort((a, b) => (parentId ? isMine(b) - isMine(a) : 0));

  function entry(id: string, place: string, sign: string, label: string): JSX.Element {
    const unseen = id === openId ? [] : (messages[id] ?? []).filter((it) => isUnread(id, it));
    const unread = unseen.length;
    return (
      <button key={place} type="button" data-place={id} aria-current={id === openId} onClick={() => go({ place })}>
        <i aria-hidden="true">{sign}</i>
        <span>{label}</span>
        {unread > 0 && (
          <b class="unread" role="img" aria-label={`${unread} unread`}>
            {unseen.some(mentionsMe) ? `@${unread}` : unread}
          </b>
        )}
      </button>
    );
  }

  return (
    <aside>
      <button type="button" class="home" onClick={() => go({ place: undefined })}>
        <img src="/page/icon.svg" alt="" width="32" height="32" />
        <span>
          <b>{setup.bot.name}</b>
          <small>Play or watch</small>
        </span>
      </button>
      <nav ref={places} aria-label="Channels">
        {entry(person.dmId, "dm", "@", "Your DM with the bot")}
        {within(undefined).flatMap(({ id, name }) => [
          entry(id, id, "#", name),
          ...within(id).map((thread) => entry(thread.id, thread.id, "↳", thread.name)),
        ])}
      </nav>
      <fieldset class="people">
        <legend>You are</legend>
        {setup.people.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-label={name}
            aria-pressed={id === person.id}
            onClick={() => go({ person: id })}
          >
            <Avatar id={id} setup={setup} />
            <span class="name">{name}</span>
          </button>
        ))}
      </fieldset>
    </aside>
  );
}
