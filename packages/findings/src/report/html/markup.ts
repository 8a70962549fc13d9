import { htmlTemplate } from "@threat-intel/text/html";
import { shortened } from "../../shortened.ts";

/** With the limits on each list, this bounds the size of the page. */
const MAX_TEXT_LENGTH = 300;

export const html = htmlTemplate((text) => shortened(text, MAX_TEXT_LENGTH));
