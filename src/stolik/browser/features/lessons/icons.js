/** The lessons' line drawings. */

export const ICONS = {
  back: "M11 5l-7 7 7 7M4 12h16",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M7 7l10 10M17 7L7 17",
  again: "M4 4v5h5M4.5 9A8 8 0 114 13",
  about: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 7.5v.5",
  show: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
};
