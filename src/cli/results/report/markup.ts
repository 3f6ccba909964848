import { html } from "hono/html";

/** Made only by the `html` tag, which escapes all else that is put in it. */
export type Markup = ReturnType<typeof html>;

/** An entrant's name, which cannot turn the text around it. */
export const named = (name: string): Markup => html`<bdi>${name}</bdi>`;

export const section = (title: string, ...parts: (Markup | false)[]): Markup =>
  html`<section><h2>${title}</h2>${parts}</section>`;

export const aside = (text: string | Markup): Markup => html`<p class="aside">${text}</p>`;

export const facts = (rows: readonly (readonly [label: string | Markup, value: string | Markup])[]): Markup =>
  html`<dl>${rows.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
