import { ecsFormat } from "./ecs.ts";
import type { Format } from "./format.ts";
import type { OutputFormat } from "./names.ts";
import { ocsfFormat } from "./ocsf/format.ts";
import { rawFormat } from "./raw.ts";

export const FORMATS: Record<OutputFormat, Format> = { raw: rawFormat, ecs: ecsFormat, ocsf: ocsfFormat };
