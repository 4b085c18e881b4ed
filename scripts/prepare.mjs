// Builds the CLI when npm installs this repository from git. pnpm runs `prepare` on every install, so it is skipped there.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // Under `npm install -g`, npx would inherit the flag and look for pnpm in the wrong place.
  const env = { ...process.env, npm_config_global: "false" };
  execSync("npx --yes pnpm@10.34.11 run build:cli", { stdio: "inherit", env });
}
