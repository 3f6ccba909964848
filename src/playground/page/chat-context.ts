import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ActAnswer, ActRequest, Setup } from "../protocol.ts";

type Unplaced<T> = T extends unknown ? Omit<T, "person" | "channelId"> : never;
/** Something done by the present person, in the open channel. */
export type Deed = Unplaced<ActRequest>;

export interface Shown {
  url: string;
  alt: string;
}

export interface Chat {
  setup: Setup;
  /** Opens the modal or shows the error that comes back. */
  act(deed: Deed): Promise<ActAnswer>;
  /** Leaves the answer to the caller. */
  ask(deed: Deed): Promise<ActAnswer>;
  open(channelId: string): void;
  enlarge(picture: Shown): void;
}

export const ChatContext = createContext<Chat | undefined>(undefined);

export function useChat(): Chat {
  const chat = useContext(ChatContext);
  if (!chat) throw new Error("This part of the page belongs inside the chat.");
  return chat;
}
