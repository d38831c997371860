/** A game's lessons, with the finished ones ticked. */

import { el, fill, icon } from "../../ui/dom.js";
import { languageSwitch } from "../../ui/language-switch.js";
import { t } from "../../ui/words.js";
import { addressOf, finishedOf, progressOf } from "./course.js";
import { firstGameButton } from "./first-game.js";
import { ICONS } from "./icons.js";

/** @param {HTMLElement} root @param {import("./course.js").Course} course */
export function showList(root, course) {
  const { lessons } = course;
  const finished = finishedOf(course);
  const next = lessons.find((lesson) => !finished.includes(lesson));
  const rows = lessons.map((lesson, index) => {
    const done = finished.includes(lesson);
    const link = el(
      "a",
      { href: addressOf(course, lesson), "aria-current": lesson === next && "step" },
      el(
        "span",
        { class: "lesson-mark", "data-done": done, "aria-hidden": "true" },
        done ? icon(ICONS.tick) : index + 1,
      ),
      lesson.title,
      done && el("span", { class: "unseen" }, ` (${t("lessons-finished")})`),
    );
    return el("li", {}, link);
  });
  const title = t("lessons-title", { game: course.title });
  const home = { class: "button bare", href: "/", "aria-label": t("entry-home") };
  const onward =
    next &&
    el(
      "a",
      { class: "button primary", href: addressOf(course, next) },
      t(finished.length ? "lessons-go-on" : "lessons-start"),
    );
  document.title = `${title} · Stolik`;
  fill(
    root,
    el(
      "div",
      { class: "course" },
      el("header", {}, el("a", home, icon(ICONS.back)), el("h1", {}, title), languageSwitch()),
      el(
        "main",
        { class: "paper" },
        el("p", {}, t(next ? "lessons-progress" : "lessons-all-finished", progressOf(course))),
        el("ol", {}, rows),
      ),
      el("footer", {}, firstGameButton(course, next ? "" : "primary"), onward),
    ),
  );
}
