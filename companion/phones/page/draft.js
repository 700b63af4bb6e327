// What a player has typed and picked, kept on the phone through a lock, a reload or a restart of the host.

import { keep, recall } from "./storage.js";

function merged(into, adds) {
  if (Array.isArray(into) && Array.isArray(adds)) return [...into, ...adds];
  if (!into || !adds || typeof adds !== "object") return adds;
  return { ...into, ...Object.fromEntries(Object.entries(adds).map(([name, value]) => [name, merged(into[name], value)])) };
}

export class Draft {
  constructor(game, place) {
    const seat = `${game.id}/${place}`;
    const kept = recall("draft");
    const fresh = { seat, aloud: game.aloud, action: null, form: null, boxed: null, words: {}, picked: {}, unanswered: null, mended: null };
    Object.assign(this, fresh, kept?.seat === seat && kept);
  }

  keep() {
    keep("draft", this);
  }

  // The action to show: one that was opened, or one that has closed on half-written words, or else the usual one.
  choose({ actions, why_not }, usual, waiting) {
    const open = (key) => actions.find((each) => each.key === key);
    const written = this.form && !this.unanswered && this.words[this.form.key]?.trim();
    if (written && !open(this.form.key)) this.action = this.form.key;
    if (!open(this.action) && !(written && this.form.key === this.action)) this.action = null;
    if (!this.action || open(this.action)) return (this.form = open(this.action) ?? usual ?? null);
    return { ...this.form, due: false, ahead: false, why_not: why_not[this.action] || waiting };
  }

  // Above anything that is there already.
  add(key, text) {
    this.words[key] = [text, this.words[key]].filter(Boolean).join("\n");
  }

  // The fields that are being asked now, following the options that are chosen. Each pick has its list of those.
  fields(action, round) {
    const asked = JSON.stringify([round, action.fields.map(({ kind, start, options }) => [kind, start, options?.map(({ label }) => label)])]);
    if (this.picked[action.key]?.asked !== asked) this.picked[action.key] = { asked, chosen: {} };
    const { chosen } = this.picked[action.key];
    const walk = (fields, path) => fields.flatMap((field, at) => {
      if (field.kind !== "pick") return [field];
      if (field.only === (this.aloud ? "typed" : "aloud")) return [];
      const mine = (chosen[`${path}/${at}`] ??= field.start === null ? [] : [field.start]);
      return [{ ...field, chosen: mine }, ...mine.flatMap((option) => walk(field.options[option].then, `${path}/${at}.${option}`))];
    });
    return walk(action.fields, "");
  }

  // The box that the action shows now, with the key that its words are kept under.
  box(action, round) {
    const words = this.fields(action, round).find(({ kind }) => kind === "words");
    return words && { ...words, key: words.number ? `${action.key}.${words.name}` : action.key, spoken: Boolean(this.aloud && words.speech) };
  }

  // The move so far, and whether every field has been given.
  move(action, round) {
    const picks = this.fields(action, round).filter(({ kind }) => kind === "pick");
    const box = this.box(action, round);
    const text = box && (this.words[box.key] ?? "").trim();
    const adds = picks.flatMap(({ chosen, options }) => chosen.map((at) => options[at].adds));
    return {
      move: adds.reduce(merged, { move: action.key, ...action.adds, ...(box && { [box.name]: text, spoken: box.spoken }) }),
      picked: picks.every(({ chosen, count }) => chosen.length === count),
      worded: Boolean(!box || text || box.optional || box.spoken),
    };
  }
}

export function toggle({ chosen, count }, at) {
  if (count > 1 && chosen.includes(at)) chosen.splice(chosen.indexOf(at), 1);
  else if (chosen.push(at) > count) chosen.shift();
}
