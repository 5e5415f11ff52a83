// Questions to the kernel, over a comm that pawlab/notebook/page_channel.py answers.

const PATIENCE = 2000;

export class Channel {
  /** @type {any} */
  #comm;
  #asked = 0;
  /** @type {((reply?: any) => void) | undefined} */
  #settle;

  /** @param {any} session
   * @param {string} target
   * @param {() => void} onNews */
  constructor(session, target, onNews) {
    this.session = session;
    this.target = target;
    this.onNews = onNews;
    /** Whether this kernel is known to have started a lesson. Any other would log an error. */
    this.isAnswered = false;
    const reset = () => {
      this.isAnswered = false;
      this.#drop();
    };
    session.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => /restarting|dead/.test(status) && reset());
    session.kernelChanged.connect(() => (reset(), this.#findEarlierPage()));
    this.#findEarlierPage();
  }

  get #kernel() {
    return this.session.session?.kernel;
  }

  #drop() {
    this.#comm = undefined;
    this.#settle?.();
  }

  /** After a reload, the kernel still has the comm of the page before. */
  async #findEarlierPage() {
    const reply = await this.#kernel?.requestCommInfo({ target_name: this.target }).catch(() => undefined);
    if (!Object.keys(reply?.content.comms ?? {}).length) return;
    this.isAnswered = true;
    this.onNews();
  }

  #open() {
    const comm = this.#kernel.createComm(this.target);
    // In step with the cells, and not on a thread beside them.
    if ("commsOverSubshells" in comm) comm.commsOverSubshells = "disabled";
    comm.onMsg = (/** @type {any} */ { content: { data } }) => {
      if (data.number === this.#asked) this.#settle?.(JSON.parse(data.json));
      else if (!data.number) this.onNews();
    };
    comm.onClose = () => {
      if (this.#comm !== comm) return;
      this.isAnswered = false;
      this.#settle?.({ state: "off" });
      this.#drop();
    };
    comm.open({});
    return comm;
  }

  /** One at a time. It gives nothing if there is no kernel to answer, and null if the question was lost.
   * @param {object} question
   * @returns {Promise<any>} */
  ask(question) {
    if (!this.isAnswered || !this.#kernel?.handleComms) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      // As text, since the site's kernel drops a null.
      (this.#comm ??= this.#open()).send({ number: ++this.#asked, json: JSON.stringify(question) });
      let heard = Date.now();
      const hear = () => (heard = Date.now());
      // A busy kernel has not come to it yet. A quiet one never will.
      const watch = setInterval(() => {
        if (this.#kernel?.status === "busy") hear();
        if (Date.now() - heard < 2 * PATIENCE) return;
        this.#comm = undefined;
        this.#settle?.(null);
      }, PATIENCE);
      this.session.statusChanged.connect(hear);
      this.#settle = (reply) => {
        this.#settle = undefined;
        clearInterval(watch);
        this.session.statusChanged.disconnect(hear);
        resolve(reply);
      };
    });
  }
}
