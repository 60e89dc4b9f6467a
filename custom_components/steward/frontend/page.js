import { ask, Listing, session } from "./api.js";
import { render } from "./dom.js";

/** One page. It gives `view()`, and the `topics` whose changes it shows. */
export class Page extends HTMLElement {
  topics = [];
  #listings = [];

  draw = () => render(this, this.view());

  listing(name, limit, filter) {
    const listing = new Listing(name, limit, this.draw, filter);
    this.#listings.push(listing);
    return listing;
  }

  refresh = () => Promise.all(this.#listings.map((listing) => listing.load()));

  /** Send a command, show its outcome, and say that it is done. */
  async act(name, fields, done) {
    const answer = await ask(name, fields);
    await this.refresh();
    if (done) session.notify(done);
    return answer;
  }
}
