/** A game's lessons, and which of them this browser has finished. */

import { ask } from "../../net/api.js";
import { recall, remember } from "../../ui/storage.js";
import { noteThingsChanged } from "../person/changed.js";

/**
 * @typedef {import("../../net/wire.js").LessonListed} Lesson
 * @typedef {import("../../net/wire.js").Course} Course
 */

/** @param {string} game @returns {Promise<Course>} */
export function loadCourse(game) {
  return ask(`/room/lessons/${game}`);
}

/** @param {Course} course */
export function finishedOf({ game, lessons }) {
  const names = finishedNames(game);
  return lessons.filter(({ name }) => names.includes(name));
}

/** @param {Course} course */
export function progressOf(course) {
  return { done: finishedOf(course).length, count: course.lessons.length };
}

/** @param {Course} course @param {Lesson} lesson */
export function noteFinished({ game }, { name }) {
  remember(`lessons:${game}`, [...new Set([...finishedNames(game), name])]);
  noteThingsChanged();
}

/** The address of a lesson or, with none, of the list. @param {Course} course @param {Lesson} [lesson] */
export function addressOf({ game }, lesson) {
  return lesson ? `/learn/${game}/${lesson.name}` : `/learn/${game}`;
}

/** @param {string} game @returns {string[]} */
function finishedNames(game) {
  const names = recall(`lessons:${game}`, /** @type {string[]} */ ([]));
  return Array.isArray(names) ? names : [];
}
