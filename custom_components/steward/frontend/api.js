// The way to Home Assistant. The panel sets `hass` and `notify`.

export const session = { hass: null, prefix: "/steward", notify: () => {} };

/** Send one of Steward's commands; a failure is an Error with a message for people. */
export async function ask(name, fields = {}) {
  try {
    return await session.hass.callWS({ ...fields, type: `steward/${name}` });
  } catch (error) {
    const lost = "Home Assistant cannot be reached. Try again once it is back.";
    throw new Error(typeof error?.code === "string" ? error.message : lost);
  }
}

/** Wrap a command so that an answer overtaken by a later one never arrives. */
export function latestOnly(name) {
  let sent = 0;
  return (fields) => {
    const mine = ++sent;
    return new Promise((resolve, reject) =>
      ask(name, fields).then(
        (answer) => mine === sent && resolve(answer),
        (error) => mine === sent && reject(error),
      ),
    );
  };
}

/** One page of a list that the server keeps; `changed` is called when it has news. */
export class Listing {
  items = null;
  total = 0;
  offset = 0;
  error = null;
  #loading = null;
  #stale = false;

  constructor(name, limit, changed, filter = {}) {
    Object.assign(this, { name, limit, changed, filter });
  }

  /** Fetch the page. Calls that come meanwhile share one more fetch. */
  load() {
    this.#stale = true;
    this.#loading ??= this.#catchUp().finally(() => (this.#loading = null));
    return this.#loading;
  }

  show(offset, filter = {}) {
    this.offset = offset;
    Object.assign(this.filter, filter);
    return this.load();
  }

  async #catchUp() {
    while (this.#stale) {
      this.#stale = false;
      const { offset, limit } = this;
      try {
        const answer = await ask(this.name, { ...this.filter, offset, limit });
        if (offset && offset >= answer.total) {
          this.offset = Math.max(0, Math.ceil(answer.total / limit) - 1) * limit;
          this.#stale = true;
          continue;
        }
        Object.assign(this, answer, { error: null });
      } catch (error) {
        this.error = error.message;
      }
      this.changed();
    }
  }
}
