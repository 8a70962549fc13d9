import { addLimitsAndInputs } from "@threat-intel/conformance/limits-and-inputs";
import type { Command } from "commander";
import { type ServiceFlags, withServiceOptions } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CliCommand } from "../flags.ts";

function learnCommand(context: Context): Command {
  const command = new CliCommand("learn")
    .description("Work out how your server fills the specification's gaps, and save that as a profile")
    .argument("<file>", "The profile to write. If it exists, all that it says is kept")
    .option("--allow-writes", "Also try request bodies, in a test group that is then removed")
    .examples("profile learn profile.json --allow-writes");
  const limitsAndInputs = addLimitsAndInputs(withServiceOptions(command), context.model);
  return command.action(async (file: string, flags: ServiceFlags & { allowWrites?: boolean }) => {
    const { learnProfile } = await import("../profile/learn.ts");
    await learnProfile(file, flags, { ...limitsAndInputs(), allowWrites: flags.allowWrites }, context);
  });
}

function importCommand(context: Context): Command {
  return new CliCommand("import")
    .description("Make a profile from a provider's OpenAPI document")
    .argument("<openapi>", "An OpenAPI 3.0, 3.1 or 3.2 document, as JSON or YAML")
    .requiredOption("--out <file>", "The profile to write. If it exists, all that it says is kept")
    .examples("profile import provider.yaml --out profile.json")
    .action(async (file: string, { out }: { out: string }) => {
      const { importProfile } = await import("../profile/import.ts");
      await importProfile(file, out, context);
    });
}

function typesCommand(context: Context): Command {
  return new CliCommand("types")
    .description("Write TypeScript types for the records that a profile describes")
    .argument("<profile>", "The profile's file")
    .requiredOption("--out <file>", "The declaration file to write, inside your project")
    .examples("profile types profile.json --out src/threat-intel.d.ts")
    .action(async (file: string, { out }: { out: string }) => {
      const { writeProfileTypes } = await import("../profile/types.ts");
      await writeProfileTypes(file, out, context);
    });
}

function openapiCommand(context: Context): Command {
  return new CliCommand("openapi")
    .description("Write the API as your server speaks it, as OpenAPI 3.1 for any code generator")
    .argument("<profile>", "The profile's file")
    .requiredOption("--out <file>", "The document to write: a .json, .yaml or .yml file")
    .examples("profile openapi profile.json --out openapi.yaml")
    .action(async (file: string, { out }: { out: string }) => {
      const { writeProfileDocument } = await import("../profile/openapi.ts");
      await writeProfileDocument(file, out, context);
    });
}

export const profileCommand = (context: Context): Command =>
  new CliCommand("profile")
    .description(
      "Fit the toolkit to your server: learn or import a profile, or make types or a document from one",
    )
    .addCommand(learnCommand(context))
    .addCommand(importCommand(context))
    .addCommand(typesCommand(context))
    .addCommand(openapiCommand(context));
