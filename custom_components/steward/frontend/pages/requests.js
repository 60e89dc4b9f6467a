import { blockGroups } from "../blocks.js";
import { define, h } from "../dom.js";
import { count, duration, moment } from "../format.js";
import { teach } from "../forms/lesson.js";
import { Page } from "../page.js";
import { button, card, empty, facts, link, listed, pill, row } from "../parts.js";
import { routeWords } from "../words.js";

class Requests extends Page {
  topics = ["requests"];
  requests = this.listing("requests", 20);

  view() {
    const { hidden, kept, total } = this.requests;
    const nothing = empty(
      "No requests since Steward started",
      "Open Assist, choose Steward and say something. To see what would happen without doing it, use ",
      link("try", "Try it"),
      ".",
    );
    return card(
      "Recent requests",
      total > 0 && h("small", {}, `The last ${kept}, in memory only`),
      listed(this.requests, (request) => this.request(request), nothing),
      hidden > 0 && h("p.footnote", {}, `Not shown: ${count(hidden, "request")} involving someone else's personal lessons.`),
    );
  }

  request(request) {
    const { local, reason, tools, shown } = request;
    const route = local ? pill("Local", "good") : pill("Model", "note");
    return row(
      `${request.time} ${request.text}`,
      [
        h("p.title", { dir: "auto" }, request.text),
        request.reply && h("p.quoted", { dir: "auto" }, request.reply),
        h(
          "div.pills",
          {},
          route,
          !request.understood && pill("Not carried out", "warn"),
          request.private && pill("Only you see this"),
          facts(
            moment(request.time),
            `took ${duration(request.seconds)}`,
            local ? "nothing sent to a model" : count(request.chars, "character"),
            request.user,
            request.area,
            request.profile,
          ),
        ),
        h("p.quiet", {}, routeWords(reason), !local && (tools.length ? ` Tools called: ${tools.join(", ")}.` : " No tool was called.")),
        shown.length > 0 && h("details", {}, h("summary", {}, "What the model was shown"), blockGroups(shown)),
      ],
      button("Teach a correction", () => teach(this, { title: "Teach a correction", about: request.text, personal: request.private })),
    );
  }
}

define("steward-requests", Requests);
