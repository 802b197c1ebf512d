// Serves the sample adventure on a throwaway data folder and prints its links: npm run sample
import { startTable } from "./table.ts";

const server = await startTable({ env: { PORT: process.env.PORT } });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, server.stop);
const { links } = await server.createTable({ name: "Sample adventure", sample: true });
for (const [role, link] of Object.entries({ host: server.link, ...links })) console.log(role.padEnd(10), link);
