import { carryOut, startUpload, titleOf } from "../pictures/uploads.ts";

export const addHandoutFrom = (file: File): void =>
  startUpload(file, async (send) =>
    carryOut({ type: "setHandout", changes: { title: titleOf(file), picture: await send(file) } }),
  );
