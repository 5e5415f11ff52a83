// A notebook's copy holds its learner's code and answers, so each member's are put away while
// someone else is signed in. They stay in JupyterLite's store, under names that it does not list.

import { result } from "../pawlab/database.mjs";
import { tellOtherTabs, withNotebooks } from "../pawlab/notebooks.mjs";

const AWAY = ".pawlab-class-1/";
const OWNER = `${AWAY}owner`;
const GUESTS = "guests";

// With `mayMove` false it only says whether the notebooks that are out may stay.
export async function bringOutNotebooks({ member }, mayMove = true) {
  const next = member?.class_code ?? GUESTS;
  const replaced = await withNotebooks(async (store) => {
    const owner = (await result(store.get(OWNER)))?.owner ?? GUESTS;
    if (owner === next) return [];
    const keys = await result(store.getAllKeys());
    const theirs = keys.filter((key) => key.startsWith(`${AWAY}${next}/`));
    const out = keys.filter((key) => !key.startsWith(AWAY));
    // What was done here before joining comes along.
    const areAdopted = owner === GUESTS && !theirs.length && (member.is_bringing || member.earlier.name || !mayMove);
    if (!areAdopted && !mayMove) return null;
    store.put({ owner: next }, OWNER);
    if (areAdopted) return [];
    for (const key of out) {
      store.put({ away: await result(store.get(key)) }, `${AWAY}${owner}/${key}`);
      store.delete(key);
    }
    const back = theirs.map((key) => key.slice(`${AWAY}${next}/`.length));
    for (const [place, key] of theirs.entries()) {
      store.put((await result(store.get(key))).away, back[place]);
      store.delete(key);
    }
    return [...out, ...back];
  });
  if (replaced?.length) tellOtherTabs({ replaced });
  return replaced !== null;
}
