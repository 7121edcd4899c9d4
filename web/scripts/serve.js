// Serves site/ to this machine alone, on the port that is given or the first free one from 8000.
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const [given] = process.argv.slice(2);
if (given !== undefined && !(/^\d+$/.test(given) && Number(given) < 65536)) {
  console.error(`A port is a number up to 65535, and ${JSON.stringify(given)} is not.`);
  process.exit(2);
}

const host = "127.0.0.1";
const servedir = fileURLToPath(new URL("../site", import.meta.url));
const server = await context({});
try {
  const { port } = await server.serve({ host, servedir, ...(given && { port: Number(given) }) });
  console.log(`Play at http://${host}:${port}/ (Ctrl-C stops)`);
} catch (error) {
  console.error(`The page can't be served: ${error.message}`);
  process.exit(1);
}
