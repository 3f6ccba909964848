import { MessageFlags } from "discord.js";
import type { Act, ActAnswer } from "./protocol.ts";
import type { Answer, Message, Person, StandIn } from "./stand-in/stand-in.ts";

/** The stand-in refuses with a plain Error, whose first line is for the person. Any other kind is our bug. */
export async function orSentence<T>(work: Promise<T>): Promise<T | { error: string }> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "Error" || "code" in error) throw error;
    return { error: error.message.replace(/\n.*/s, "") };
  }
}

/** The reply itself reaches the page with all the other messages. */
const modalOf = ({ modal }: Answer): ActAnswer => ({ modal });

/** Does in the stand-in what the person did on the page. */
export async function perform(discord: StandIn, person: Person, act: Act): Promise<ActAnswer> {
  const place = { id: act.channelId };

  function seen(messageId: string): Message {
    const message = discord.messages(place, person).find(({ id }) => id === messageId);
    if (!message) throw new Error("That message is no longer there.");
    return message;
  }

  switch (act.type) {
    case "command":
      return modalOf(await person.command(place, act.name, act.options));
    case "suggest":
      return { choices: await person.suggest(place, act.name, act.options, act.focused) };
    case "press":
      return modalOf(await person.press(seen(act.messageId), act.customId));
    case "choose":
      return modalOf(await person.choose(seen(act.messageId), act.customId, act.values));
    case "submit":
      return modalOf(await person.submit(act.modal, act.values));
    case "say":
      await person.say(place, act.content, { replyTo: act.replyTo ? seen(act.replyTo) : undefined });
      return {};
    case "dismiss": {
      const message = seen(act.messageId);
      if (!(message.flags & MessageFlags.Ephemeral)) throw new Error("Only a private reply can be dismissed.");
      discord.deleteMessage(message);
      return {};
    }
  }
}
