import type { Picture } from "@scarlet/events";
import { checkPictureSize, HEAD_BYTES, kindOfPicture } from "@scarlet/formats";
import { session } from "../table/session.ts";

const STATUS_TOO_LARGE = 413;

function problemOf({ status, response }: XMLHttpRequest): string {
  if (response?.message) return response.message;
  if (status === STATUS_TOO_LARGE) return "A proxy in front of the server does not allow an upload this large.";
  return status ? `The server answered with error ${status}.` : "The connection was lost during the upload.";
}

/** Uploads a picture to this table. `fetch` cannot report its progress. */
export async function sendPicture(file: Blob, signal: AbortSignal, onProgress: (share: number) => void) {
  checkPictureSize(file.size);
  kindOfPicture(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  signal.throwIfAborted();
  const { origin, table, key } = session().connection.link;
  return new Promise<Picture>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", new URL(`/api/tables/${encodeURIComponent(table)}/pictures`, origin));
    request.setRequestHeader("authorization", `Bearer ${key}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }) => onProgress(loaded / file.size);
    request.onloadend = () =>
      request.status === 201 ? resolve(request.response) : reject(new Error(problemOf(request)));
    signal.addEventListener("abort", () => request.abort());
    onProgress(0);
    request.send(file);
  });
}
