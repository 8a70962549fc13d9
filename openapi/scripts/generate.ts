import { bundle } from "./redocly.ts";

bundle("generated/openapi.json");
