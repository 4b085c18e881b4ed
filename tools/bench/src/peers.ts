import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "@tdroc/findings";
import { binaryFile, columnsOf, type DataSet } from "./data.js";
import type { Timing } from "./timing.js";

const FOLDER = join(process.env.TDROC_PEERS ?? join(homedir(), ".cache", "tdroc-peers"), "bin");
const SERVERS = { R: ["Rscript", "peers.R"], python: ["python", "peers.py"] } as const;

type Language = keyof typeof SERVERS;
type Session = ReturnType<typeof startSession>;

const sessions = new Map<Language, Session>();

/** Whether peers/install.sh has been run. */
export function hasPeers(): boolean {
  return existsSync(join(FOLDER, "Rscript"));
}

/** The command line that runs a script of the peers folder. */
export function peerCommand(program: string, script: string): string[] {
  return [join(FOLDER, program), fromRoot(`tools/bench/peers/${script}`)];
}

/** One run of a peer on data in memory. R and Python each start once, and keep the data they last read. */
export function askPeer(language: Language, task: string, peer: string, data: DataSet): Promise<Timing> {
  const session = sessions.get(language) ?? startSession(language);
  sessions.set(language, session);
  return session.ask([task, peer, binaryFile(data), columnsOf(data).join()].join("\t"));
}

/** Lets R and Python end. */
export function closePeers(): void {
  for (const session of sessions.values()) session.close();
  sessions.clear();
}

function startSession(language: Language) {
  const [program, script] = SERVERS[language];
  const [command, ...rest] = peerCommand(program, script);
  const child = spawn(command, rest);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  child.on("error", (error) => (complaints += error.message));
  child.stdin.on("error", (error) => (complaints += error.message));
  return {
    close: () => child.stdin.end(),
    async ask(request: string): Promise<Timing> {
      child.stdin.write(`${request}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const [mark, seconds, value] = line.value.split(" ");
        if (mark === "=") return { seconds: Number(seconds), value: Number(value) };
      }
      sessions.delete(language);
      throw new Error(`${script} stopped: ${complaints}`);
    },
  };
}
