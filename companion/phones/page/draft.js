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
    const fresh = { seat, aloud: game.aloud, form: null, boxed: null, words: {}, picked: {}, unanswered: null, mended: null };
    Object.assign(this, kept?.seat === seat ? kept : fresh);
  }

  keep() {
    keep("draft", this);
  }

  // Words that were in the box when their form closed move to the next form that has one.
  carry(forms, to) {
    const from = this.boxed;
    this.boxed = to;
    if (!this.words[from] || this.unanswered?.form === from || forms.some(({ key }) => key === from)) return;
    this.add(to, this.words[from]);
    delete this.words[from];
  }

  // Above anything that is there already.
  add(key, text) {
    this.words[key] = [text, this.words[key]].filter(Boolean).join("\n");
  }

  // The picks that are being asked now, each with the list of options that are chosen.
  picks(form, round) {
    const asked = JSON.stringify([round, form.picks]);
    if (this.picked[form.key]?.asked !== asked) {
      this.picked[form.key] = { asked, chosen: form.picks.map(({ start }) => (start === null ? [] : [start])) };
    }
    const shown = [];
    form.picks.forEach((pick, at) => {
      const before = shown.at(-1);
      if (pick.only === (this.aloud ? "typed" : "aloud")) return;
      if (pick.follows && !before?.options[before.chosen[0]]?.leads_on) return;
      shown.push({ ...pick, chosen: this.picked[form.key].chosen[at] });
    });
    return shown;
  }

  // The move so far, and whether a pick is still owed.
  move(form, round) {
    const picks = this.picks(form, round);
    const words = form.box === null ? {} : { text: (this.words[form.key] ?? "").trim(), spoken: this.aloud };
    const adds = picks.flatMap(({ chosen, options }) => chosen.map((at) => options[at].adds));
    return { move: adds.reduce(merged, { ...form.move, ...words }), whole: picks.every(({ chosen, count }) => chosen.length === count) };
  }
}

export function toggle({ chosen, count }, at) {
  if (count > 1 && chosen.includes(at)) chosen.splice(chosen.indexOf(at), 1);
  else if (chosen.push(at) > count) chosen.shift();
}
