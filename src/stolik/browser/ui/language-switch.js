/** Switching between Polish and English. */

import { button, icon } from "./dom.js";
import { changeSettings } from "./settings.js";
import { language } from "./words.js";

const GLOBE = "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18";

/** Offers the other language by its own name, which is what its readers look for. */
export function languageSwitch() {
  const [other, name] = language === "pl" ? ["en", "English"] : ["pl", "Polski"];
  const change = () => {
    changeSettings({ language: other });
    location.reload();
  };
  return button([icon(GLOBE), name], change, "bare", { lang: other });
}
