import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

/** The jars that the wits command has built for itself, unless WITS_CLASS_PATH names others. */
const LIBRARIES = process.env.WITS_CLASS_PATH ?? join(ROOT, "target/launcher/wits-cli/*");

/** Has the real reader read every file in a folder. Returns a function that gives a file's nodes, one to a line. */
export function outline(folder) {
  const classPath = [join(ROOT, "wits-editor/target/test-classes"), LIBRARIES].join(delimiter);
  execFileSync("java", ["-XX:TieredStopAtLevel=1", "-cp", classPath, "dev.wits.editor.Outlines", folder]);
  return (name) => readFileSync(join(folder, `${name}.txt`), "utf8");
}
