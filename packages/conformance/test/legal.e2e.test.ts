import { isInQuickSample, testLegalServers } from "./support/legal/test-each.ts";

testLegalServers((index) => !isInQuickSample(index));
