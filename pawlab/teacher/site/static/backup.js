// The backup of a notebook's page. Unlike the front page's, it has what could not be stored too.

import { readStored, workIn } from "./belongings.js";
import { SITE } from "./site.js";
import { download, packed } from "./moving.js";
import { Learners, readLearners } from "./seat.js";
import { folder, learner, openNotebook } from "./tab.js";

export async function workHere() {
  const learners = await readLearners("").catch(() => new Learners(new Map()));
  for (const [place, record] of folder.unsaved ?? []) learners.put(place, record);
  if (!learners.current.id) learners.sit(learner);
  const stored = await readStored(SITE.notebooks).catch(() => undefined);
  const { id } = learners.current;
  const { notebooks = [], claimed = [] } = stored?.id === id ? stored : {};
  const context = id === learner && openNotebook();
  const shown = context ? [{ path: context.path, content: context.model.toJSON() }] : [];
  return { ...workIn(learners), claimed, notebooks: [...notebooks.filter(({ path }) => path !== context?.path), ...shown] };
}

export const packBackup = async () => packed(await workHere());

export const downloadBackup = async () => download((await packBackup()).file);
