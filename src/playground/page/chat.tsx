import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message, Modal } from "../protocol.ts";
import type { Shown } from "./chat-context.ts";
import { type Chat, ChatContext } from "./chat-context.ts";
import { Composer } from "./composer.tsx";
import { Enlarged } from "./dialog.tsx";
import { Feed } from "./feed.tsx";
import { useKept } from "./kept.ts";
import { ModalForm } from "./modal.tsx";
import { Navigation } from "./navigation.tsx";
import { type Sight, sendAct } from "./server.ts";
import type { Spot } from "./spot.ts";

export function ChatView({ sight, place, go }: { sight: Sight; place: string; go(spot: Spot): void }): JSX.Element {
  const { setup, person } = sight;
  const channel = setup.channels.find((it) => it.id === place);
  const channelId = channel?.id ?? person.dmId;
  return (
    <div class="chat">
      <Navigation sight={sight} openId={channelId} go={go} />
      <Room key={`${person.id} ${channelId}`} sight={sight} channelId={channelId} name={channel?.name} go={go} />
    </div>
  );
}

interface Props {
  sight: Sight;
  channelId: string;
  /** A DM has none. */
  name?: string;
  go(spot: Spot): void;
}

function Room({ sight: { setup, person, messages }, channelId, name, go }: Props): JSX.Element {
  const room = `${person.id} ${channelId}`;
  const [modal, setModal] = useKept<Modal>(`form ${room}`);
  const [picture, setPicture] = useState<Shown>();
  const [error, setError] = useState<string>();
  const [replyTo, setReplyTo] = useKept<Message>(`reply ${room}`);
  const [sent, setSent] = useState(0);
  const title = name ? `#${name}` : `@${setup.bot.name}`;

  const chat: Chat = {
    setup,
    ask: (deed) => sendAct({ ...deed, person: person.id, channelId }),
    async act(deed) {
      if (deed.type === "command" || deed.type === "say") setSent(sent + 1);
      const answer = await chat.ask(deed);
      setError(answer.error);
      if (answer.modal) setModal(answer.modal);
      return answer;
    },
    open: (id) => go({ place: id }),
    enlarge: setPicture,
  };

  return (
    <ChatContext.Provider value={chat}>
      <main class="room">
        <header>
          <h1>{title}</h1>
          <span>{name ? "Everyone here can read this channel" : `Only ${person.name} can read this`}</span>
        </header>
        <Feed
          messages={messages[channelId] ?? []}
          title={title}
          inDm={!name}
          sent={sent}
          onReply={name ? undefined : setReplyTo}
        />
        {error && (
          <p class="notice" role="alert">
            <span>{error}</span>
            <button type="button" class="close" aria-label="Hide the error" onClick={() => setError(undefined)}>
              ×
            </button>
          </p>
        )}
        <Composer room={room} title={title} inDm={!name} replyTo={replyTo} endReply={() => setReplyTo(undefined)} />
      </main>
      {modal && <ModalForm modal={modal} onClose={() => setModal(undefined)} />}
      {picture && <Enlarged {...picture} onClose={() => setPicture(undefined)} />}
    </ChatContext.Provider>
  );
}
