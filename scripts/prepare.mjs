// Builds the CLI when npm installs this repository from git. pnpm runs `prepare` on every install, so it is skipped there.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  execSync("npx --yes pnpm@10.34.11 run build:cli", { stdio: "inherit" });
}
