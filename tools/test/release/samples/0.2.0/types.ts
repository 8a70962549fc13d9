// Compiles only while today's types can stand in for those that version 0.2.0 added.
import type * as client from "@threat-intel/client";
import type * as conformance from "@threat-intel/conformance";
import type * as findings from "@threat-intel/findings";
import type * as mock from "@threat-intel/mock";
import type * as oldClient from "./declarations/client.js";
import type * as oldConformance from "./declarations/conformance.js";
import type * as oldFindings from "./declarations/findings.js";
import type * as oldMock from "./declarations/mock.js";

/** A set of words, such as the reasons for a gap, may grow. */
type Widened<T> = T extends string ? string : T extends Function ? T : T extends object ? { [Key in keyof T]: Widened<T[Key]> } : T;

type Fits<Given extends Wanted, Wanted> = [Given, Wanted];
/** What a program receives has all that it had. */
type Output<Now extends Widened<Old>, Old, _Keys extends keyof Now> = [Now, Old];
/** What a program passed is still accepted, and no option is gone. */
type Input<Now, Old extends Now, _Keys extends keyof Now> = [Now, Old];

export type Held = [
  Fits<oldClient.ErrorReason, client.ErrorReason>,
  Fits<oldFindings.EventType, findings.EventType>,
  Fits<oldFindings.OutputFormat, findings.OutputFormat>,
  Fits<oldFindings.Severity, findings.Severity>,
  Fits<oldFindings.RedactionWarning, findings.RedactionWarning>,
  Output<findings.DatasetSummary, oldFindings.DatasetSummary, keyof oldFindings.DatasetSummary>,
  Output<findings.ExportCounts, oldFindings.ExportCounts, keyof oldFindings.ExportCounts>,
  Output<findings.ExportFailure, oldFindings.ExportFailure, keyof oldFindings.ExportFailure>,
  Output<findings.ExportProgress, oldFindings.ExportProgress, keyof oldFindings.ExportProgress>,
  Output<findings.ExportSummary, oldFindings.ExportSummary, keyof oldFindings.ExportSummary>,
  Output<findings.Finding, oldFindings.Finding, keyof oldFindings.Finding>,
  Output<findings.FindingsError, oldFindings.FindingsError, keyof oldFindings.FindingsError>,
  Output<findings.Report, oldFindings.Report, keyof oldFindings.Report>,
  Output<findings.ReportData, oldFindings.ReportData, keyof oldFindings.ReportData>,
  Output<findings.ScopeSummary, oldFindings.ScopeSummary, keyof oldFindings.ScopeSummary>,
  Fits<keyof oldFindings.Redactor, keyof findings.Redactor>,
  Input<findings.ExportOptions, Omit<oldFindings.ExportOptions, "onDataset">, keyof oldFindings.ExportOptions>,
  Input<findings.FindingsFilter, oldFindings.FindingsFilter, keyof oldFindings.FindingsFilter>,
  Input<findings.RedactorOptions, oldFindings.RedactorOptions, keyof oldFindings.RedactorOptions>,
  Input<findings.ReportOptions, oldFindings.ReportOptions, keyof oldFindings.ReportOptions>,
  Input<conformance.ConformanceOptions, oldConformance.ConformanceOptions, keyof oldConformance.ConformanceOptions>,
  Output<conformance.CheckResult, oldConformance.CheckResult, keyof oldConformance.CheckResult>,
  Output<conformance.ConformanceReport, oldConformance.ConformanceReport, keyof oldConformance.ConformanceReport>,
  Input<mock.CreateMockOptions, oldMock.CreateMockOptions, keyof oldMock.CreateMockOptions>,
  Input<mock.Scenario, oldMock.Scenario, keyof oldMock.Scenario>,
  Input<mock.StartMockOptions, oldMock.StartMockOptions, keyof oldMock.StartMockOptions>,
  Output<mock.DayChanges, oldMock.DayChanges, keyof oldMock.DayChanges>,
  Output<mock.InProcessMock, oldMock.InProcessMock, keyof oldMock.InProcessMock>,
  Output<mock.RunningMock, oldMock.RunningMock, keyof oldMock.RunningMock>,
];
