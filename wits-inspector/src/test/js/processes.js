import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const WITS = process.env.WITS ?? join(ROOT, "wits");
const CLASSES = ["wits-core/target/classes", "wits-inspector/target/classes", "wits-inspector/target/test-classes"];

/** A frozen recording. */
export function sample(name) {
  return join(ROOT, "wits-inspector/src/test/resources", name);
}

/** These programs end too soon to repay the optimising compiler, which would take a core from the browser. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const env = { ...process.env, JAVA_OPTS: QUICK_START.join(" ") };

const children = [];
const folder = mkdtempSync(join(tmpdir(), "wits-browser-"));
after(() => {
  children.forEach((child) => child.kill());
  rmSync(folder, { recursive: true });
});

export function temporary(name) {
  return join(folder, name);
}

/** Runs the wits command to its end. */
export function wits(...args) {
  return execFileSync(WITS, args, { encoding: "utf8", stdio: "pipe", env });
}

/** Starts the wits command, and waits for the address that it prints. */
export function serve(...args) {
  return start(WITS, [...args, "--no-open"]);
}

/** Starts a scene of Yard.java, a small game that stands for a user's own. */
export function yard(...args) {
  return startClass("Yard", args);
}

/** Starts Zoo.java, which has an agent for each way of building a brain. */
export function zoo(...args) {
  return startClass("Zoo", args);
}

function startClass(name, args) {
  const classPath = CLASSES.map((each) => join(ROOT, each)).join(delimiter);
  return start("java", [...QUICK_START, "-cp", classPath, `dev.wits.inspector.${name}`, ...args]);
}

function start(command, args) {
  const child = spawn(command, args, { env });
  children.push(child);
  return new Promise((resolve, reject) => {
    let printed = "";
    const hear = (chunk) => {
      printed += chunk;
      const address = /(http:\/\/127\S+)\s/.exec(printed)?.[1];
      if (address) resolve({ address, child });
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("error", reject);
    child.on("exit", (status) => reject(new Error(`${command} ended with status ${status}:\n${printed}`)));
  });
}
