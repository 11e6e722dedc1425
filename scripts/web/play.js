// Serves dist/ until it is interrupted.
import os from "node:os";
import { fileURLToPath } from "node:url";
import qrcode from "qrcode-terminal";
import { serve } from "./host.js";

const dist = fileURLToPath(new URL("../../dist", import.meta.url));
const lan = process.argv.includes("--lan");
const address = lan ? "0.0.0.0" : "127.0.0.1";
// A browser keeps saves by address, so the port is the same each time.
const port = Number(process.env.PORT ?? 8417);

const host = await serve(dist, { port, address }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${port} is taken, so this is another. A village saved there will not be seen here.`);
  return serve(dist, { address });
});
console.log(`Emberwire is at ${host.url}`);

if (lan) {
  const cards = Object.values(os.networkInterfaces()).flatMap((list) => list ?? []);
  const reachable = cards.filter((card) => card.family === "IPv4" && !card.internal);
  if (reachable.length === 0) console.log("This computer is on no network that a phone could join.");
  for (const card of reachable) {
    const url = host.url.replace("127.0.0.1", card.address);
    console.log(`\nOn a phone on the same network: ${url}`);
    qrcode.generate(url, { small: true });
  }
  console.log(
    "The game plays and saves over plain http. Installing it and playing offline need https: see docs/hosting.md.",
  );
}
