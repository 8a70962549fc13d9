import { test } from "vitest";
import { needsCurl, pagesWithCommands, runCommands } from "./support/manual.ts";

test.each(pagesWithCommands.filter(needsCurl))("the commands of $page run, in order", runCommands);
